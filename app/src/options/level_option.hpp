#pragma once

#include <string>

#include "generate/generator.hpp"
#include "options/options.hpp"

namespace mapgen {

// --level.
class LevelOption {
 public:
  void declare(Options& options, const std::string& help);
  // Throws an Error if it was given, and the definition has no levels.
  void check(const Plan& plan) const;

  int number() const { return number_; }  // from 1; 0 if it was not given
  bool wants(int index) const { return number_ == 0 || number_ == index + 1; }
  // Why the generator's latest seed, which gave maps, does not have that level; or "".
  std::string why_missing(const Generator& generator) const;

 private:
  int number_ = 0;
};

}  // namespace mapgen
