#include "walk/trails.hpp"

namespace mapgen {
namespace {

// The direction in which to begin at `cell` with a hand on a wall; -1 if none is within reach.
int facing_a_wall(const TopDownMoves& moves, Point cell) {
  for (const Direction direction : {north, east, south, west}) {
    if (Point next = cell; !moves.step(next, direction)) return direction;
  }
  // Where four ways meet, the walls are at the corners.
  for (const Direction direction : {north, east, south, west}) {
    Point next = cell;
    moves.step(next, direction);
    if (!moves.step(next, (direction + 1) % 4)) return direction;
  }
  return -1;
}

}  // namespace

// With no rules every step can be taken back, so the distances from the goals lead to them.
Trail walk_shortest(TopDownMoves& moves, Point from, std::span<const Point> goals) {
  moves.spread(goals);
  Trail walk{moves.steps_to(from) >= 0, {from}};
  for (int left = moves.steps_to(from); left > 0; --left) {
    for (int direction = 0; direction < moves.topology().moves; ++direction) {
      Point next = walk.cells.back();
      if (!moves.step(next, direction) || moves.steps_to(next) != left - 1) continue;
      walk.cells.push_back(next);
      break;
    }
  }
  return walk;
}

Trail walk_right_hand(const TopDownMoves& moves, Point from, Point to) {
  Trail walk{false, {from}};
  Point cell = from;
  // In the open, the rule would only spin on the spot.
  while (cell != to && facing_a_wall(moves, cell) < 0) {
    moves.step(cell, north);
    walk.cells.push_back(cell);
    if (cell == from) return walk;
  }
  // The rule is reversible, so a walk that circles comes back to its first cell and facing.
  const Point first_cell = cell;
  const int first_facing = facing_a_wall(moves, cell);
  for (int facing = first_facing; cell != to;) {
    const bool moved = moves.step(cell, facing);
    if (moved) walk.cells.push_back(cell);
    facing = (facing + (moved ? 1 : 3)) % 4;
    if (cell == first_cell && facing == first_facing) return walk;
  }
  walk.arrived = true;
  return walk;
}

}  // namespace mapgen
