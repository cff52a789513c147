#include "generate/generator.hpp"

#include "base/limits.hpp"
#include "drawing/replay.hpp"
#include "generate/builder.hpp"
#include "generate/cells/computed_data.hpp"

namespace mapgen {

struct Generator::State {
  explicit State(const Plan& plan)
      : workspace(plan), builder(workspace), view(workspace.drawing, workspace.layers) {}

  bool settle_variables(std::uint64_t stream);
  bool make_map(std::uint64_t stream);
  Outcome attempt(Copy& root);

  Workspace workspace;
  Builder builder;
  DrawingView view;
  BitGrid ellipse;
};

bool Generator::State::settle_variables(std::uint64_t stream) {
  std::vector<std::int64_t>& numbers = workspace.drawing.variables;
  numbers.clear();
  bool is_sound = true;
  for (const Variable& variable : workspace.plan.variables) {
    if (!variable.drawn.empty()) {
      Random random(derive(stream, variable.label));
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

Outcome Generator::State::attempt(Copy& root) {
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
    draw_ellipse(ellipse, size);
    shape.mask = &ellipse;
  }
  return builder.build(root, no_instance, shape, orientation);
}

bool Generator::State::make_map(std::uint64_t stream) {
  if (!settle_variables(stream)) {
    workspace.start_attempt({1, 1});
    return false;
  }
  Random random(stream);
  const Subject& choice = pick_choice(workspace.plan.root, random, workspace.variables());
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
  }
  return false;
}

Generator::Generator(const Plan& plan) : state_(std::make_unique<State>(plan)) {}
Generator::~Generator() = default;

bool Generator::generate(std::uint64_t seed) {
  Workspace& workspace = state_->workspace;
  workspace.start_seed(seed);
  bool is_made = false;
  try {
    is_made = state_->make_map(scramble(seed + golden_gamma));
  } catch (const PastLimit& limit) {
    workspace.ending.limit = limit;
  }
  state_->view.look_at(root_instance, workspace.drawing.attempts);
  return is_made;
}

const Drawing& Generator::drawing() const { return state_->workspace.drawing; }
MapView& Generator::view() { return state_->view; }

void Generator::replay(Map& map, MapParts parts) {
  mapgen::replay(drawing(), map, parts);
  if (parts.structures)
    add_computed_data(state_->workspace, state_->builder.tools().cell_values, map);
}

std::int64_t Generator::work() const { return state_->workspace.work_done(); }

Failure Generator::failure() const {
  const Workspace& workspace = state_->workspace;
  return describe_failure(workspace.ending, workspace.plan, workspace.drawing);
}

}  // namespace mapgen
