#include "audit/check_profiler.hpp"

#include <algorithm>

namespace mapgen {

std::uint64_t CheckProfiler::work_of(const Expression& expression) {
  expression.evaluate(measures_);
  // A step of the top-down prover takes about twice as long as one under gravity.
  std::int64_t work = measures_.take_work() * (measures_.view().gravity() == nullptr ? 2 : 1);
  const BitGrid& walkable = measures_.view().walkable();
  for (const Instruction& instruction : expression.instructions) {
    ++work;
    if (instruction.operation != Operation::measure) continue;
    // Each measure passes over the bit grids, and one that walks then visits the walkable cells.
    constexpr int steps_for_each_word = 4;
    work += steps_for_each_word * std::ssize(walkable.words());
    const MeasureInfo& measure = measure_table()[instruction.operand];
    // In one region, `reachable` seldom has to search.
    const bool is_spared =
        measure.name == "reachable" && instruction.without_count == 0 && measures_.regions() == 1;
    if (measure.walker == Walker::ignores_rules && !is_spared) work += walkable.count();
  }
  return work;
}

void CheckProfiler::add(const Questions& questions, Generator& generator,
                        std::span<const int> failed, LineTable& profile) {
  const std::span<const Check> checks = questions.checklist().checks();
  for (int level = 0; level < generator.level_count(); ++level) {
    const std::span<MapView* const> stack = generator.stack();
    measures_.reset(stack.empty() ? generator.view() : *stack[level], stack);
    for (int index = Checklist::generated + 1; index < std::ssize(checks); ++index) {
      const Check& check = checks[index];
      if (level > 0 && is_of_whole_stack(check.expression)) continue;
      LineCost cost{work_of(check.expression)};
      cost.runs = level == 0 ? 1 : 0;
      cost.failed_runs = level == 0 ? std::ranges::count(failed, index) : 0;
      profile.add(check.origin, check.expression.text, cost);
    }
    for (const Expression& stat : questions.stats()) {
      profile.add({}, "--stat " + stat.text, {.work = work_of(stat), .runs = 1});
    }
  }
}

}  // namespace mapgen
