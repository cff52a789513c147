// The route between two rooms that share a wall: one door in it.
#include "generate/routing/route_line.hpp"

namespace mapgen {

bool find_shared_wall(const RouteEnd& from, const RouteEnd& to, Random& random, RouteLine& line) {
  const Box own = from.shape().box;
  const Box wall = own.clipped(to.shape().box);
  if (wall.empty() || (wall.width > 1) == (wall.height > 1)) return false;
  const Direction out =
      wall.width == 1 ? (wall.x == own.x ? west : east) : (wall.y == own.y ? north : south);
  int sites = 0;
  Point door;
  Shape{wall}.for_each_cell([&](Point cell) {
    if (!from.opens_at({cell, out}) || !to.opens_at({cell, opposite(out)})) return;
    if (random.below(++sites) == 0) door = cell;
  });
  if (sites == 0) return false;
  line.clear();
  line.add(door);
  line.openings.push_back({door, from.instance(), out});
  return true;
}

}  // namespace mapgen
