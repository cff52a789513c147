#pragma once

#include <vector>

#include "grid/bit_grid.hpp"

// Ways between two walkable cells.
namespace mapgen {

struct Trail {
  bool arrived = false;
  std::vector<Point> cells;  // from the start, as far as the walker went

  int step_count() const { return static_cast<int>(cells.size()) - 1; }
};

Trail walk_shortest(const BitGrid& walkable, Topology topology, Point from, Point to);

// Tries a step; after striking a wall turns left, and otherwise right. Gives up when it is back
// where it began and facing the same way. Takes no diagonal steps.
Trail walk_right_hand(const BitGrid& walkable, Topology topology, Point from, Point to);

}  // namespace mapgen
