#include "generate/verdict.hpp"

#include <algorithm>

namespace mapgen {

Checklist::Checklist(bool allow_disconnected) : allows_disconnected_(allow_disconnected) {
  add(Check{{std::string(generated_name), {{Operation::number, 1}}}});
  if (!allow_disconnected) connected_ = add_measure("connected");
}

Checklist::Checklist(const Plan& plan, bool allow_disconnected)
    : Checklist(allow_disconnected || plan.catalog.allow.disconnected) {
  if (plan.has_graphs) add_measure("graph_kept");
  if (plan.catalog.quest)
    add_quest(*plan.catalog.quest,
              plan.catalog.allow.under_gravity(plan.catalog.gravity.has_value()));
  for (const Check& check : plan.expectations) add(check);
}

int Checklist::add_measure(const char* name) {
  const std::size_t before = checks_.size();
  add(Check{{name, {{Operation::measure, measure_row(name)}}}});
  return checks_.size() > before ? static_cast<int>(before) : -1;
}

void Checklist::add_quest(const Quest& quest, const Waivers& waivers) {
  if (winnable_ < 0) winnable_ = add_measure("winnable");
  if (never_stuck_ < 0 && !quest.allow_stuck) never_stuck_ = add_measure("never_stuck");
  if (explorable_ < 0 && !allows_disconnected_ && !waivers.excuses_exploring()) {
    explorable_ = add_measure("explorable");
  }
}

void Checklist::add(const Check& check) {
  // Once it is expected in so many words, no map can waive it.
  if (check.expression.text == "connected") connected_ = -1;
  const auto is_same = [&](const Check& other) {
    return other.expression.text == check.expression.text;
  };
  if (std::ranges::none_of(checks_, is_same)) checks_.push_back(check);
}

std::span<const int> Judge::judge(MapView& map) {
  has_map_ = true;
  measures_.reset(map);
  failed_.clear();
  failed_levels_.clear();
  stack_ = {};
  level_index_ = 0;
  const std::span<const Check> checks = checklist_.checks();
  for (int index = Checklist::generated + 1; index < std::ssize(checks); ++index) {
    if (!checklist_.applies(index, map)) continue;
    if (!holds(checks[index].expression.evaluate(measures_))) failed_.push_back(index);
  }
  return failed_;
}

std::span<const int> Judge::judge(std::span<MapView* const> stack) {
  has_map_ = true;
  stack_ = stack;
  failed_.clear();
  failed_levels_.clear();
  const std::span<const Check> checks = checklist_.checks();
  int first_failed = -1;
  for (int level = 0; level < level_count(); ++level) {
    look_at_level(level);
    for (int index = Checklist::generated + 1; index < std::ssize(checks); ++index) {
      const Expression& check = checks[index].expression;
      const bool is_whole = is_of_whole_stack(check);
      const auto place = std::ranges::lower_bound(failed_, index);
      if ((is_whole && level > 0) || (place != failed_.end() && *place == index)) continue;
      if (!checklist_.applies(index, *stack[level]) || holds(check.evaluate(measures_))) continue;
      failed_levels_.insert(failed_levels_.begin() + (place - failed_.begin()),
                            is_whole ? 0 : level + 1);
      failed_.insert(place, index);
      if (!is_whole && first_failed < 0) first_failed = level;
    }
  }
  look_at_level(std::max(first_failed, 0));
  return failed_;
}

void Judge::look_at_level(int index) {
  level_index_ = index;
  measures_.reset(*stack_[index], stack_);
}

std::span<const int> Judge::judge(Generator& generator) {
  return generator.is_stack() ? judge(generator.stack()) : judge(generator.view());
}

std::span<const int> Judge::judge(Generator& generator, std::uint64_t seed) {
  if (generator.generate(seed)) return judge(generator);
  has_map_ = false;
  stack_ = {};
  failed_levels_.clear();
  failed_.assign(1, Checklist::generated);
  return failed_;
}

}  // namespace mapgen
