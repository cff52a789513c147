#include "generate/placing/culler.hpp"

namespace mapgen {

void Culler::keep_small_regions(const Shape& shape, std::optional<std::int64_t> below,
                                BitGrid& cells) {
  shape.copy_to(open_, shape.box);
  open_.keep(workspace_.layers.cells_of(walkable_set), shape.box.corner());
  workspace_.spend(shape.box.area() / 4);
  regions_.label(open_, workspace_.topology_in(shape.box));
  const int largest = regions_.largest();
  open_.reset(open_.size());
  for (const Run& run : regions_.runs()) {
    if (below ? regions_.sizes()[run.region] < *below : run.region != largest)
      open_.fill(run.box());
  }
  cells.keep(open_);
}

void Culler::keep_dead_ends(const Shape& shape, BitGrid& cells) {
  // An alley that leads out of the shape is not blind, so the cells around it count too.
  const Box area = shape.box.grown(1).clipped(workspace_.map_box());
  const Topology topology = workspace_.topology_in(area);
  const Point shift = area.corner() - shape.box.corner();
  open_.crop(workspace_.layers.cells_of(walkable_set), area);
  cells.keep(open_, Point{} - shift);
  workspace_.spend(area.area());

  const auto follow = [&](Point cell) {
    while (cells.has(cell + shift) && open_.test(cell)) {
      int ways = 0;
      Point onward = cell;
      for (int direction = 0; direction < topology.moves && ways < 2; ++direction) {
        Point next = cell;
        if (!topology.step(next, direction, area.size()) || !open_.test(next) || next == cell ||
            next == onward) {
          continue;
        }
        ++ways;
        onward = next;
      }
      if (ways > 1) return;
      open_.clear(cell);
      cell = onward;
    }
  };
  cells.for_each([&](Point cell) { follow(cell - shift); });
  cells.remove(open_, Point{} - shift);
}

void Culler::add_stranded_things(const Shape& shape, BitGrid& cells) {
  const BitGrid& walkable = workspace_.layers.cells_of(walkable_set);
  const Point corner = shape.box.corner();
  shape.copy_to(open_, shape.box);
  open_.keep(workspace_.layers.cells_of(thing_set), corner);
  open_.remove(walkable, corner);
  workspace_.spend(shape.words());
  open_.for_each([&](Point thing) {
    bool is_in_pocket = false;
    bool is_reached = false;
    for (const Point step : std::span(steps).first(workspace_.plan.catalog.topology.moves)) {
      const bool is_covered = cells.has(thing + step);
      is_in_pocket |= is_covered;
      is_reached |= !is_covered && walkable.has(corner + thing + step);
    }
    if (!is_in_pocket || is_reached) open_.clear(thing);
  });
  cells.fill(open_, {});
}

}  // namespace mapgen
