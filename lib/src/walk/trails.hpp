#pragma once

#include <span>
#include <vector>

#include "walk/top_down.hpp"

// Ways between open cells, on a map that has no rules of play.
namespace mapgen {

struct Trail {
  bool arrived = false;
  std::vector<Point> cells;  // from the start, as far as the walker went

  int step_count() const { return static_cast<int>(cells.size()) - 1; }
};

// To the nearest of the goals.
Trail walk_shortest(TopDownMoves& moves, Point from, std::span<const Point> goals);

// Tries a step; after striking a wall turns left, and otherwise right. Gives up when it is back
// where it began and facing the same way. Takes no diagonal steps.
Trail walk_right_hand(const TopDownMoves& moves, Point from, Point to);

}  // namespace mapgen
