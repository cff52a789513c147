#pragma once

#include <array>
#include <optional>
#include <span>

#include "layouts/graph/room_form.hpp"

namespace mapgen {

// How an edge is laid: a door in each room, and up to three straight legs between them. In a shared
// wall the two doors are the same cells, and there is no leg. With at most two bends, a corridor
// cannot wrap round a room.
struct Corridor {
  std::array<DoorWall, 2> doors;
  std::array<Box, 3> leg_boxes;
  int leg_count = 0;
  int length = 0;  // in cells along it, without the doors

  std::span<const Box> legs() const { return std::span(leg_boxes).first(leg_count); }
  // Its ends and turns, from the first door to the second. Some may repeat.
  std::array<Point, 4> points() const;
  void reverse();
  void move(Point by);
};

// The corridor with the fewest bends between two doors, whatever lies in its way. There is none if
// it would need three, or the doors touch. A corridor with two bends runs its middle leg `stub`
// cells in front of the first door, or of both where they face the same way. If that leg runs
// sideways, it is at least `headroom` high.
std::optional<Corridor> corridor_between(const DoorWall& first, const DoorWall& second,
                                         int stub = 0, int headroom = 1);

// How far a wall lies in front of `wall`, which it is parallel to.
inline int distance_in_front(const DoorWall& wall, const DoorWall& other) {
  return wall.out == east || wall.out == south ? other.line() - wall.line()
                                               : wall.line() - other.line();
}

}  // namespace mapgen
