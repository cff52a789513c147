#include "layouts/graph/corridor.hpp"

#include <algorithm>
#include <cstdlib>

namespace mapgen {
namespace {

// The cells in front of a door, from `nearest` to `farthest` cells away.
Box in_front_of(const DoorWall& door, int nearest, int farthest) {
  const Point out = steps[door.out];
  return door.cells.moved(out * nearest).joined(door.cells.moved(out * farthest));
}

// From a door to the far side of `turn`. Empty unless all of that lies in front of the door.
Box leg_to(const DoorWall& door, Box turn) {
  const Box leg = in_front_of(door, 1, 1).joined(turn);
  return leg.clipped(door.cells).empty() ? leg : Box{};
}

bool add_one_bend(Corridor& corridor) {
  const auto& [first, second] = corridor.doors;
  const Box across = (is_sideways(first.out) ? second : first).cells;
  const Box upright = (is_sideways(first.out) ? first : second).cells;
  const Box turn{across.x, upright.y, across.width, upright.height};
  corridor.leg_boxes = {leg_to(first, turn), leg_to(second, turn)};
  corridor.leg_count = 2;
  return !corridor.leg_boxes[0].empty() && !corridor.leg_boxes[1].empty();
}

bool add_two_bends(Corridor& corridor, int stub, int headroom) {
  const auto& [first, second] = corridor.doors;
  // The legs from the doors keep a wall between them, or else they would be one wide leg.
  if (first.out == second.out && first.start() <= second.end() && second.start() <= first.end()) {
    return false;
  }
  if (first.out == second.out) stub += std::max(distance_in_front(first, second), 0);
  const int breadth =
      std::max(std::min(first.length(), second.length()), is_sideways(first.out) ? 1 : headroom);
  const Box turn = in_front_of(first, stub + 1, stub + breadth);
  const Box other = is_sideways(first.out)
                        ? Box{turn.x, second.start(), turn.width, second.length()}
                        : Box{second.start(), turn.y, second.length(), turn.height};
  corridor.leg_boxes = {leg_to(first, turn), turn.joined(other), leg_to(second, other)};
  corridor.leg_count = 3;
  return !corridor.leg_boxes[2].empty();
}

}  // namespace

std::array<Point, 4> Corridor::points() const {
  const Point start = doors[0].cells.centre();
  const Point end = doors[1].cells.centre();
  if (leg_count < 2) return {start, start, end, end};
  const Point turn = leg_count == 2 ? end : leg_boxes[1].centre();
  if (is_sideways(doors[0].out)) return {start, {turn.x, start.y}, {turn.x, end.y}, end};
  return {start, {start.x, turn.y}, {end.x, turn.y}, end};
}

void Corridor::reverse() {
  std::swap(doors[0], doors[1]);
  std::reverse(leg_boxes.begin(), leg_boxes.begin() + leg_count);
}

void Corridor::move(Point by) {
  for (DoorWall& door : doors) door = door.moved(by);
  for (Box& leg : leg_boxes) leg = leg.moved(by);
}

std::optional<Corridor> corridor_between(const DoorWall& first, const DoorWall& second, int stub,
                                         int headroom) {
  Corridor corridor{{first, second}, {}};
  const bool do_face = second.out == opposite(first.out);
  if (do_face && first.cells == second.cells) return corridor;
  if (!first.cells.grown(1).clipped(second.cells).empty()) return std::nullopt;
  if (do_face && first.start() == second.start() && first.length() == second.length()) {
    corridor.length = distance_in_front(first, second) - 1;
    if (corridor.length < 1) return std::nullopt;
    corridor.leg_boxes[corridor.leg_count++] = in_front_of(first, 1, corridor.length);
    return corridor;
  }
  const bool are_parallel = is_sideways(first.out) == is_sideways(second.out);
  if (!(are_parallel ? add_two_bends(corridor, stub, headroom) : add_one_bend(corridor)))
    return std::nullopt;
  const std::array<Point, 4> points = corridor.points();
  corridor.length = -1;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point step = points[index] - points[index - 1];
    corridor.length += std::abs(step.x) + std::abs(step.y);
  }
  return corridor;
}

}  // namespace mapgen
