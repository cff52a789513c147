#include "generate/placing/culler.hpp"

#include "grid/window.hpp"
#include "measures/neighbour_counts.hpp"

namespace mapgen {
namespace {

// Keeps the cells with at most one open neighbour.
void keep_blind(BitGrid& cells, const BitGrid& open, int moves) {
  for (int y = 0; y < cells.height(); ++y) {
    for (int index = 0; index < cells.stride(); ++index) {
      OpenNeighbours neighbours;
      for (const Point step : std::span(steps).first(moves))
        neighbours.add(open.bits_at(Point{index * 64, y} + step));
      cells.row(y)[index] &= ~neighbours.several;
    }
  }
}

// Counts open neighbours, up to two, and sets `onward` to the last. On a narrow map that wraps, two
// steps may lead to one cell.
int count_ways(const BitGrid& open, Topology topology, Point cell, Point& onward) {
  int ways = 0;
  for (int direction = 0; direction < topology.moves && ways < 2; ++direction) {
    Point next = cell;
    if (!topology.step(next, direction, open.size()) || !open.test(next)) continue;
    if (next == cell || next == onward) continue;
    ++ways;
    onward = next;
  }
  return ways;
}

}  // namespace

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

  // Each cell that goes may leave its one neighbour blind. In whatever order, the same cells go.
  candidates_.crop(cells, Box::of(area.size()).moved(shift));
  dead_ends_ = candidates_;
  const bool wraps = topology.wrap_x || topology.wrap_y;
  if (!wraps) keep_blind(dead_ends_, open_, topology.moves);
  waiting_.clear();
  dead_ends_.for_each([&](Point cell) { waiting_.push_back(cell); });
  const Window neighbours = topology.moves == 8 ? whole_window & ~window_centre : window_cross;
  for (std::ptrdiff_t next = 0; next < waiting_.size(); ++next) {
    const Point cell = waiting_[next];
    if (!candidates_.test(cell)) continue;
    Point onward = cell;
    if (wraps) {
      if (count_ways(open_, topology, cell, onward) > 1) continue;
    } else {
      const Window ways = window_at(open_, cell) & neighbours;
      if ((ways & (ways - 1)) != 0) continue;
      if (ways != 0) onward = cell + window_offsets[std::countr_zero(ways)];
    }
    candidates_.clear(cell);
    open_.clear(cell);
    waiting_.push_back(onward);
  }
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
