#include "grid/solvers.hpp"

#include "grid/distances.hpp"

namespace mapgen {
namespace {

// Moves `cell` if nothing is in the way.
bool try_step(const BitGrid& walkable, Topology topology, Point& cell, int direction) {
  Point next = cell;
  if (!topology.step(next, direction, walkable.size()) || !walkable.test(next)) return false;
  cell = next;
  return true;
}

// The direction in which to begin at `cell` with a hand on a wall; -1 if none is within reach.
int facing_a_wall(const BitGrid& walkable, Topology topology, Point cell) {
  for (const Direction direction : {north, east, south, west}) {
    if (Point next = cell; !try_step(walkable, topology, next, direction)) return direction;
  }
  // At a crossing, the walls are at the corners.
  for (const Direction direction : {north, east, south, west}) {
    Point next = cell;
    try_step(walkable, topology, next, direction);
    if (!try_step(walkable, topology, next, (direction + 1) % 4)) return direction;
  }
  return -1;
}

}  // namespace

Trail walk_shortest(const BitGrid& walkable, Topology topology, Point from, Point to) {
  Distances distances;
  distances.spread(walkable, topology, {&to, 1});
  Trail walk{distances.at(from) != Distances::unreached, {from}};
  for (int left = distances.at(from); left > 0; --left) {
    for (int direction = 0; direction < topology.moves; ++direction) {
      Point next = walk.cells.back();
      if (!try_step(walkable, topology, next, direction) || distances.at(next) != left - 1)
        continue;
      walk.cells.push_back(next);
      break;
    }
  }
  return walk;
}

Trail walk_right_hand(const BitGrid& walkable, Topology topology, Point from, Point to) {
  Trail walk{false, {from}};
  Point cell = from;
  // In the open, the rule would only spin on the spot.
  while (cell != to && facing_a_wall(walkable, topology, cell) < 0) {
    try_step(walkable, topology, cell, north);
    walk.cells.push_back(cell);
    if (cell == from) return walk;
  }
  // Each state follows from exactly one other, so the first to come again is the first of all.
  const Point first_cell = cell;
  const int first_facing = facing_a_wall(walkable, topology, cell);
  for (int facing = first_facing; cell != to;) {
    const bool moved = try_step(walkable, topology, cell, facing);
    if (moved) walk.cells.push_back(cell);
    facing = (facing + (moved ? 1 : 3)) % 4;
    if (cell == first_cell && facing == first_facing) return walk;
  }
  walk.arrived = true;
  return walk;
}

}  // namespace mapgen
