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

}  // namespace mapgen
