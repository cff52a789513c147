#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "options/options.hpp"
#include "terminal/console.hpp"

namespace mapgen {

// --seed.
class SeedOption {
 public:
  void declare(Options& options);
  // Tells the number if it is hashed from text, or chosen because none was given.
  std::uint64_t number(Console& console) const;

 private:
  std::optional<std::string> text_;
};

}  // namespace mapgen
