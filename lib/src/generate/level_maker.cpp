#include "generate/level_maker.hpp"

#include "base/limits.hpp"

namespace mapgen {

bool LevelMaker::draw_variables(const Setting& setting) {
  std::vector<std::int64_t>& numbers = workspace.drawing.variables;
  numbers.clear();
  bool is_sound = true;
  if (workspace.plan.has_level_variable) numbers.push_back(std::max(setting.level, 1));
  for (const Variable& variable : std::span(workspace.plan.variables).subspan(numbers.size())) {
    if (!variable.drawn.empty()) {
      Random random(derive(setting.param_stream, variable.label));
      numbers.push_back(variable.drawn.draw(random, numbers));
      continue;
    }
    const Quantity number = variable.formula.evaluate(numbers);
    numbers.push_back(std::clamp(number.value_or(0), variable.least, variable.most));
    if (is_sound && variable.is_used && number != numbers.back()) {
      workspace.ending.miss = {.reason = Miss::Reason::variable,
                               .origin = variable.origin,
                               .type = workspace.plan.root.type,
                               .variable = &variable};
      is_sound = false;
    }
  }
  return is_sound;
}

Outcome LevelMaker::attempt(Copy& root) {
  const Placement& placement = root.choice.placement;
  const Stamp* stamp = workspace.plan.blueprints[root.choice.type].stamp.get();
  Random random(root.stream);
  const auto draw_side = [&](const Value& side) {
    return static_cast<int>(std::clamp<std::int64_t>(side.draw(random, workspace.variables()), 0,
                                                     limits::map_side + 1));
  };
  Size size;
  size.width = draw_side(*placement.size_x);
  size.height = draw_side(*placement.size_y);
  const BoxRequest request{placement, stamp};
  const Orientation orientation = request.draw_orientation(random);
  if (stamp != nullptr) size = stamp->size_in(orientation);
  if (size.area() == 0 || size.area() > limits::map_cells ||
      std::max(size.width, size.height) > limits::map_side) {
    workspace.start_attempt({1, 1});
    workspace.ending.miss = {.reason = Miss::Reason::map_size,
                             .origin = root.origin,
                             .type = root.choice.type,
                             .size = size};
    return Outcome::failed;
  }

  workspace.start_attempt(size);
  Shape shape{Box::of(size)};
  if (stamp != nullptr) {
    shape = stamp->shape_at({}, orientation);
  } else if (placement.flags.has(Flag::circle)) {
    draw_ellipse(ellipse_, size);
    shape.mask = &ellipse_;
  }
  return builder.build(root, no_instance, shape, orientation);
}

bool LevelMaker::make_map(const Setting& setting) {
  const std::uint64_t stream = setting.stream;
  if (!draw_variables(setting)) {
    workspace.start_attempt({1, 1});
    return false;
  }
  if (setting.level > 0) {
    Random counting(derive(setting.param_stream, fnv1a("levels")));
    workspace.drawing.levels =
        static_cast<int>(workspace.plan.catalog.levels.draw(counting, workspace.variables()));
  }
  Random random(stream);
  const Subject& choice = workspace.pick(workspace.plan.root, random);
  const Blueprint& blueprint = workspace.plan.blueprints[choice.type];
  const std::int64_t allowed =
      blueprint.attempts.draw(random, workspace.variables(), standard_attempts);
  for (std::int64_t& attempts = workspace.drawing.attempts; attempts < allowed;) {
    // Clearing the map is work too.
    if (attempts > 0) workspace.spend(32 + Shape{workspace.map_box()}.words());
    Copy root{choice, derive(stream, attempts), attempts + 1, blueprint.origin,
              choice.placement.flags.has(Flag::replace)};
    ++attempts;
    if (attempt(root) == Outcome::done) return true;
    workspace.ending.tally();
    workspace.profile_ended_attempt();
  }
  return false;
}

bool LevelMaker::make_profiled_map(const Setting& setting) {
  const Plan& plan = workspace.plan;
  const Profiler::Scope scope =
      workspace.profile(plan.catalog.origins[plan.blueprints[plan.root.type].origin],
                        plan.catalog.types[plan.root.type].name);
  return scope.count_run(make_map(setting));
}

bool LevelMaker::make(const Setting& setting) {
  workspace.start_seed(setting.seed, setting.work_owed);
  workspace.levels_above = setting.above;
  workspace.drawing.level = workspace.drawing.levels = setting.level;
  bool is_made = false;
  try {
    is_made = workspace.profiler == nullptr ? make_map(setting) : make_profiled_map(setting);
  } catch (const PastLimit& limit) {
    workspace.ending.limit = limit;
  }
  // With no miss at hand, a limit is blamed on the statement that was running.
  if (!is_made && workspace.ending.miss.reason != Miss::Reason::none)
    workspace.ending.choose_commonest_miss();
  view.look_at(root_instance, workspace.drawing.attempts);
  return is_made;
}

}  // namespace mapgen
