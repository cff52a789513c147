#include "generate/generator.hpp"

#include "base/limits.hpp"
#include "drawing/replay.hpp"
#include "generate/cells/computed_data.hpp"
#include "generate/level_maker.hpp"

namespace mapgen {

struct Generator::State {
  State(const Plan& checked, Profiler* given) : plan(checked), profiler(given) { add_level(); }

  void add_level() {
    selected = makers.emplace_back(std::make_unique<LevelMaker>(plan)).get();
    selected->workspace.profiler = profiler;
    views.push_back(&selected->view);
  }
  bool make_stack(LevelMaker::Setting setting);
  bool make_levels(LevelMaker::Setting setting, std::uint64_t stream);
  std::optional<Miss> find_unmet_ensure();

  const Plan& plan;
  Profiler* profiler;
  std::vector<std::unique_ptr<LevelMaker>> makers;  // kept from seed to seed
  std::vector<MapView*> views;
  int count = 1;  // of the latest seed's levels
  LevelMaker* selected = nullptr;
  std::int64_t stack_work = 0;
  Measures measures;
  Ending stack_ending;  // only tallies the stack's own `ensure` lines
};

// A level's random stream comes from its number, so adding levels changes no earlier one.
bool Generator::State::make_levels(LevelMaker::Setting setting, std::uint64_t stream) {
  count = 0;
  do {
    if (count == std::ssize(makers)) add_level();
    selected = makers[count].get();
    setting.above = std::span(views).first(count);
    setting.level = ++count;
    setting.stream = derive(stream, setting.level);
    const bool is_made = selected->make(setting);
    const Workspace& workspace = selected->workspace;
    stack_work += workspace.work_done() - setting.work_owed;
    if (!is_made) return false;
    // The work limit is a base plus an amount per cell. Each level has its own amount, but all
    // share one base.
    setting.work_owed = std::max<std::int64_t>(
        0, workspace.work_done() - limits::work_per_cell * workspace.drawing.size.area());
  } while (count < selected->workspace.drawing.levels);
  return true;
}

std::optional<Miss> Generator::State::find_unmet_ensure() {
  for (const Check& check : plan.stack_ensures) {
    for (int level = 0; level < (is_of_whole_stack(check.expression) ? 1 : count); ++level) {
      measures.reset(*views[level], std::span(views).first(count));
      const bool is_met = holds(check.expression.evaluate(measures));
      const std::int64_t work = measures.take_work() + makers[level]->workspace.drawing.size.area();
      stack_work += work;
      if (profiler != nullptr) {
        const std::uint64_t failed = is_met ? 0 : 1;
        profiler->cost_of(check.origin, "ensure") += {std::uint64_t(work), 1, failed, failed};
      }
      if (is_met) continue;
      return Miss{.reason = Miss::Reason::ensure,
                  .type = plan.root.type,
                  .check = &check,
                  .part = check.expression.failed_part(measures)};
    }
  }
  return std::nullopt;
}

bool Generator::State::make_stack(LevelMaker::Setting setting) {
  stack_work = 0;
  stack_ending.tallies.clear();
  for (std::int64_t attempt = 1;; ++attempt) {
    setting.work_owed = stack_work;
    if (!make_levels(setting, derive(derive(setting.param_stream, fnv1a("stack")), attempt))) {
      return false;
    }
    const std::optional<Miss> unmet = find_unmet_ensure();
    if (!unmet) break;
    stack_ending.miss = *unmet;
    stack_ending.tally();
    Workspace& workspace = selected->workspace;
    Random random(setting.param_stream);
    const Value& attempts = plan.blueprints[plan.root.type].attempts;
    const bool is_spent = stack_work > workspace.ending.work_allowed;
    if (!is_spent && attempt < attempts.draw(random, workspace.variables(), standard_attempts))
      continue;
    workspace.ending.tallies = stack_ending.tallies;
    workspace.ending.choose_commonest_miss();
    if (is_spent) workspace.ending.limit.emplace();
    workspace.drawing.attempts = attempt;
    return false;
  }
  selected = makers.front().get();
  return true;
}

Generator::Generator(const Plan& plan, Profiler* profiler)
    : state_(std::make_unique<State>(plan, profiler)) {}
Generator::~Generator() = default;

bool Generator::generate(std::uint64_t seed) {
  const std::uint64_t stream = scramble(seed + golden_gamma);
  const LevelMaker::Setting setting{seed, stream, stream};
  return is_stack() ? state_->make_stack(setting) : state_->selected->make(setting);
}

bool Generator::is_stack() const { return !state_->plan.catalog.levels.empty(); }
int Generator::level_count() const { return state_->count; }
void Generator::select_level(int index) { state_->selected = state_->makers[index].get(); }

std::span<MapView* const> Generator::stack() {
  return std::span(state_->views).first(is_stack() ? state_->count : 0);
}

const Drawing& Generator::drawing() const { return state_->selected->workspace.drawing; }
const Drawing& Generator::drawing(int index) const {
  return state_->makers[index]->workspace.drawing;
}
MapView& Generator::view() { return state_->selected->view; }

void Generator::replay(Map& map, MapParts parts) {
  LevelMaker& maker = *state_->selected;
  mapgen::replay(drawing(), map, parts);
  map.level_params.clear();
  for (const Entry& param : drawing().catalog.params) {
    if (param.drawn.empty()) continue;
    const auto value_on = [&](int level) {
      return param.drawn.spans[0].low.in(drawing(level).variables);
    };
    int level = 1;
    while (level < level_count() && value_on(level) == value_on(0)) ++level;
    if (level < level_count()) map.level_params.push_back(param.key);
  }
  if (parts.structures) add_computed_data(maker.workspace, maker.builder.tools().cell_values, map);
}

std::int64_t Generator::work() const {
  return is_stack() ? state_->stack_work : state_->selected->workspace.work_done();
}

Failure Generator::failure() const {
  const Workspace& workspace = state_->makers[state_->count - 1]->workspace;
  return describe_failure(workspace.ending, workspace.plan, workspace.drawing);
}

bool is_of_whole_stack(const Expression& expression) {
  bool plays_quest = false;
  for (const Instruction& instruction : expression.instructions) {
    if (instruction.operation == Operation::param) return false;
    if (instruction.operation != Operation::measure) continue;
    if (measure_table()[instruction.operand].walker != Walker::plays_quest) return false;
    plays_quest = true;
  }
  return plays_quest;
}

}  // namespace mapgen
