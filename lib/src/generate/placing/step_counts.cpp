#include "generate/placing/step_counts.hpp"

namespace mapgen {

bool StepCounts::measure(Workspace& workspace, std::span<const InstanceId> sources, Box area) {
  const BitGrid& walkable = workspace.layers.cells_of(walkable_set);
  const auto add = [&](Point cell) { starts_.push_back(cell); };
  starts_.clear();
  area_ = area;
  for (const InstanceId source : sources) {
    const Shape shape = workspace.drawing.instances[source].walled_shape();
    workspace.spend(shape.box.area());
    if (!area.contains(shape.box)) area_ = workspace.map_box();
    if (workspace.is_bare_tile(source)) {
      workspace.layers.for_each_shown(source, add);
    } else if (shape.meets(walkable)) {
      // A walk from a room must not start in its walls.
      shape.for_each_cell([&](Point cell) {
        if (walkable.test(cell)) add(cell);
      });
    } else {
      shape.for_each_cell(add);
    }
  }
  if (starts_.empty()) return false;

  workspace.spend(area_.area());
  const bool is_whole = area_ == workspace.map_box();
  if (!is_whole) walkable_.crop(walkable, area_);
  for (Point& start : starts_) start = start - area_.corner();
  distances_.spread(is_whole ? walkable : walkable_, workspace.topology_in(area_), starts_);
  return true;
}

int StepCounts::steps_to(const Shape& shape) const {
  // As unsigned, `unreached` is the greatest of all.
  constexpr auto unreached = static_cast<unsigned>(Distances::unreached);
  unsigned least = unreached;
  const auto consider = [&](Point cell) {
    least = std::min(least, static_cast<unsigned>(steps_at(cell)));
  };
  if (shape.box.area() == 1) {
    consider(shape.box.corner());
  } else {
    shape.for_each_cell(consider);
  }
  if (least != unreached) return static_cast<int>(least);
  shape.for_each_cell([&](Point cell) {
    for (int direction = north; direction <= west; ++direction) consider(cell + steps[direction]);
  });
  return least == unreached ? Distances::unreached : static_cast<int>(least) + 1;
}

}  // namespace mapgen
