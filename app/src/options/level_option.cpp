#include "options/level_option.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "drawing/drawing.hpp"

namespace mapgen {

void LevelOption::declare(Options& options, const std::string& help) {
  options.number({"--level", "N", help}, 1, limits::levels, number_);
}

void LevelOption::check(const Plan& plan) const {
  if (number_ == 0 || !plan.catalog.levels.empty()) return;
  throw Error("--level is for a definition with `levels`, and " + in_quotes(plan.name) +
              " has none");
}

std::string LevelOption::why_missing(const Generator& generator) const {
  if (number_ <= generator.level_count()) return "";
  return "seed " + std::to_string(generator.drawing().seed) + " has no level " +
         std::to_string(number_) + ": its last is " + std::to_string(generator.level_count());
}

}  // namespace mapgen
