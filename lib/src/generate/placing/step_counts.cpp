#include "generate/placing/step_counts.hpp"

namespace mapgen {

const Portals& StepCounts::find_portals(Workspace& workspace, const BitGrid& open, Box area) {
  const Catalog& catalog = workspace.plan.catalog;
  const auto tile_of = [&](int tile) -> const Tile& { return catalog.tiles[catalog.legend[tile]]; };
  const auto add_cells = [&](int tile, bool /*is_exit*/, std::vector<Point>& cells) {
    workspace.spend(Shape{workspace.map_box()}.words());
    workspace.layers.showing(catalog.legend[tile]).for_each([&](Point cell) {
      if (open.has(cell - area.corner())) cells.push_back(cell - area.corner());
    });
  };
  return finder_.find(static_cast<int>(catalog.legend.size()), tile_of, add_cells, true);
}

bool StepCounts::measure(Workspace& workspace, std::span<const InstanceId> sources, Box area,
                         const BitGrid* blocked) {
  const BitGrid& walkable = workspace.layers.cells_of(walkable_set);
  const auto add = [&](Point cell) { starts_.push_back(cell); };
  starts_.clear();
  const Box frame = area;
  for (const InstanceId source : sources) {
    const Shape shape = workspace.drawing.instances[source].walled_shape();
    workspace.spend(shape.box.area());
    if (!frame.contains(shape.box)) area = workspace.map_box();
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
  if (blocked != nullptr) std::erase_if(starts_, [&](Point cell) { return blocked->test(cell); });
  if (starts_.empty()) return false;

  const bool is_whole = area == workspace.map_box() && blocked == nullptr;
  if (!is_whole) walkable_.crop(walkable, area);
  if (blocked != nullptr) walkable_.remove(*blocked, area.corner());
  const BitGrid& open = is_whole ? walkable : walkable_;
  for (Point& start : starts_) start = start - area.corner();
  const bool had_portals = !finder_.portals().empty();
  const Portals& portals = find_portals(workspace, open, area);
  // The work charged must owe nothing to earlier seeds.
  if (!had_portals && portals.empty() && attempt_ == workspace.attempts_started() &&
      area == area_ && starts_ == flooded_starts_ && open == flooded_) {
    workspace.spend(Shape{area}.words() / 4);
    return true;
  }
  const Profiler::Scope weighed = workspace.weigh(weight::flood);
  workspace.spend(area.area());
  distances_.spread(open, workspace.topology_in(area), starts_, portals);
  area_ = area;
  flooded_ = open;
  flooded_starts_ = starts_;
  attempt_ = workspace.attempts_started();
  ++floods_;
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
  } else if (shape.is_box() && area_.contains(shape.box)) {
    for (int y = shape.box.y; y < shape.box.bottom(); ++y) {
      for (const int count : std::span(row_from({shape.box.x, y}), shape.box.width))
        least = std::min(least, static_cast<unsigned>(std::max(count, Distances::unreached)));
    }
  } else {
    shape.for_each_cell(consider);
  }
  if (least != unreached) return static_cast<int>(least);
  shape.for_each_cell([&](Point cell) {
    for (int side = north; side <= west; ++side) consider(cell + steps[side]);
  });
  return least == unreached ? Distances::unreached : static_cast<int>(least) + 1;
}

}  // namespace mapgen
