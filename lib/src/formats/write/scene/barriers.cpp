#include "formats/write/scene/barriers.hpp"

#include <algorithm>

namespace mapgen {
namespace {

const Tile& ground_of(const Map& map, Point cell) {
  const Tile& tile = map.tile_at(cell);
  const bool is_bare = !tile.is_thing || tile.physics != Physics::none || map.under.empty();
  return is_bare ? tile : map.legend[map.under[map.index_of(cell)]];
}

bool is_platform(Physics physics) {
  return physics == Physics::platform || physics == Physics::soft_platform;
}

}  // namespace

Barrier barrier_of(const Map& map, const Tile& tile) {
  if (!tile.walkable()) return Barrier::solid;
  return map.gravity && is_platform(tile.physics) ? Barrier::one_way : Barrier::none;
}

Barrier barrier_at(const Map& map, Point cell) {
  if (cell.x < 0 || cell.x >= map.size.width) {
    return map.topology.wrap_x ? Barrier::none : Barrier::solid;
  }
  if (cell.y < 0 || cell.y >= map.size.height) {
    return map.topology.wrap_y || map.gravity ? Barrier::none : Barrier::solid;
  }
  if (!map.tile_at(cell).walkable()) return Barrier::solid;
  if (!map.gravity) return Barrier::none;
  const Physics physics = ground_of(map, cell).physics;
  const bool is_ladder_top =
      physics == Physics::ladder &&
      (cell.y == 0 || ground_of(map, cell + Point{0, -1}).physics != Physics::ladder);
  return is_ladder_top || is_platform(physics) ? Barrier::one_way : Barrier::none;
}

Box barrier_bounds(const Map& map) {
  int above = 1;
  if (map.gravity) {
    int jump = map.gravity->power.jump;
    for (const Tile& tile : map.legend) jump = std::max(jump, tile.grants ? tile.grants->jump : 0);
    above += jump + map.gravity->body;
  }
  return {-1, -above, map.size.width + 2, map.size.height + above + 1};
}

}  // namespace mapgen
