#include "options/sweep_options.hpp"

#include <algorithm>
#include <iostream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/overwrite_guard.hpp"

namespace mapgen {

void SweepOptions::declare(Options& options, const std::string& fallback) {
  if (!fallback.empty()) text_ = fallback;
  const std::string help = "Such as 0..99 or 1,5,8-9; - reads standard input";
  options.text(
      {"--seeds", "RANGE", fallback.empty() ? help : help + " (default: " + fallback + ')'}, text_);
  options.number({"-j,--jobs", "N", "Threads (default: one for each core that may be used)"}, 1,
                 1024, threads_);
}

SeedRange SweepOptions::seeds(std::span<const std::string> other_inputs, Console& console) const {
  std::vector<std::string> inputs(other_inputs.begin(), other_inputs.end());
  inputs.push_back(*text_);
  check_one_reads_standard_input(inputs);
  if (text_ != "-") return SeedRange::parse(*text_);
  note_input("-");
  return SeedRange::read(std::cin, "standard input", [&](std::string_view text, auto seed) {
    console.note(in_quotes(text) + " is seed " + std::to_string(seed));
  });
}

void check_one_reads_standard_input(std::span<const std::string> inputs) {
  if (std::ranges::count(inputs, "-") > 1) {
    throw Error("'-' is given twice, but standard input can be read only once");
  }
}

std::uint64_t parse_count_or_all(const std::string& word, int least) {
  if (lower_case(word) == "all") return UINT64_MAX;
  const std::int64_t count = parse_integer(word).value_or(-1);
  if (count < least) {
    throw Error(in_quotes(word) + " is not 'all' or a whole number from " + std::to_string(least) +
                " up");
  }
  return count;
}

}  // namespace mapgen
