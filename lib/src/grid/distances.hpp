#pragma once

#include <span>
#include <utility>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/portals.hpp"

namespace mapgen {

// Walking distances by breadth-first search. Reuse one, and it allocates nothing.
class Distances {
 public:
  static constexpr int unreached = -1;

  // Measures from the nearest of `sources`, which are at 0 whether walkable or not.
  void spread(const BitGrid& walkable, Topology topology, std::span<const Point> sources);
  // The same, with each portal as one more step. Slower, unless there are none.
  void spread(const BitGrid& walkable, Topology topology, std::span<const Point> sources,
              const Portals& portals);
  // The same, where step(Point&, direction) says whether a step is allowed, and takes it.
  template <typename Step>
  void spread(const BitGrid& walkable, Step step, std::span<const Point> sources,
              const Portals& portals);

  // Steps to a cell of the grid, or `unreached`.
  int at(Point cell) const { return std::max(steps_[index_of(cell)], unreached); }
  // The steps to a cell and those to its right, with some negative number for `unreached`. The rim
  // of cells just outside the grid can be read too.
  const int* row_from(Point cell) const { return &steps_[index_of(cell)]; }
  // A reached cell with the greatest distance. Needs a source.
  Point farthest() const { return cell_of(last_); }

 private:
  int index_of(Point cell) const { return (cell.y + 1) * pitch_ + cell.x + 1; }
  Point cell_of(int index) const { return {index % pitch_ - 1, index / pitch_ - 1}; }
  void mark_cells(const BitGrid& walkable);
  template <int Moves, typename Neighbour>
  void search(int waiting, Neighbour neighbour);

  // The grid inside a blocked rim, which spares the search all bounds checks.
  std::vector<int> steps_;
  int pitch_ = 0;
  std::vector<int> queue_;
  int last_ = 0;
  std::vector<bool> is_portal_used_;
};

template <typename Step>
void Distances::spread(const BitGrid& walkable, Step step, std::span<const Point> sources,
                       const Portals& portals) {
  mark_cells(walkable);
  is_portal_used_.assign(portals.size(), false);
  queue_.clear();
  for (const Point source : sources) {
    if (std::exchange(steps_[index_of(source)], 0) != 0) queue_.push_back(index_of(source));
  }
  const auto reach = [&](Point cell) {
    if (steps_[index_of(cell)] != unreached) return;
    steps_[index_of(cell)] = steps_[last_] + 1;
    queue_.push_back(index_of(cell));
  };
  for (std::size_t head = 0; head < queue_.size();) {
    last_ = queue_[head++];
    const Point cell = cell_of(last_);
    for (int direction = 0; direction < std::ssize(steps); ++direction) {
      if (Point next = cell; step(next, direction)) reach(next);
    }
    for (const Portals::End& entrance : portals.entrances_at(cell)) {
      if (is_portal_used_[entrance.portal]) continue;
      is_portal_used_[entrance.portal] = true;
      for (const Portals::End& exit : portals.exits(entrance.portal)) reach(exit.cell);
    }
  }
}

}  // namespace mapgen
