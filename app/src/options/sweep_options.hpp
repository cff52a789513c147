#pragma once

#include <optional>
#include <span>
#include <string>

#include "audit/seeds.hpp"
#include "options/options.hpp"
#include "terminal/console.hpp"

namespace mapgen {

// --seeds and -j.
class SweepOptions {
 public:
  // `fallback` is the range without --seeds, if there is one.
  void declare(Options& options, const std::string& fallback = "");

  bool has_seeds() const { return text_.has_value(); }
  // Reads them, which only one of the seeds and the `other_inputs` may do from standard input.
  SeedRange seeds(std::span<const std::string> other_inputs, Console& console) const;
  int threads() const { return threads_; }  // 0 for one on each core

 private:
  std::optional<std::string> text_;
  int threads_ = 0;
};

// Throws an Error if more than one is "-".
void check_one_reads_standard_input(std::span<const std::string> inputs);

// A count of `least` or more, or UINT64_MAX for "all". Throws an Error.
std::uint64_t parse_count_or_all(const std::string& word, int least);

}  // namespace mapgen
