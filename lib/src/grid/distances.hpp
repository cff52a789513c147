#pragma once

#include <span>
#include <vector>

#include "grid/bit_grid.hpp"

namespace mapgen {

class Jumps;

// Walking distances by breadth-first search. Reuse one, and it allocates nothing.
class Distances {
 public:
  static constexpr int unreached = -1;

  // Measures from the nearest of `sources`, which are at 0 whether walkable or not.
  void spread(const BitGrid& walkable, Topology topology, std::span<const Point> sources);
  // The same, with each jump as one more step. Slower, unless there are none.
  void spread(const BitGrid& walkable, Topology topology, std::span<const Point> sources,
              const Jumps& jumps);

  // Steps to a cell of the grid, or `unreached`.
  int at(Point cell) const { return std::max(steps_[index_of(cell)], unreached); }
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
  std::vector<bool> is_side_reached_;
};

}  // namespace mapgen
