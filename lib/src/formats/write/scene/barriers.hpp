#pragma once

#include <cstdint>

#include "map/map.hpp"

// Where a game must stop its player, for the map's proof to hold there. Locks are the game's own
// business, and count as open.
namespace mapgen {

// In rising order. One way is a floor at the cell's top, which is passed from below.
enum class Barrier : std::uint8_t { none, one_way, solid };

// Of a tile wherever it stands, which leaves out the top of a ladder.
Barrier barrier_of(const Map& map, const Tile& tile);
// Of any cell, also one beyond the map.
Barrier barrier_at(const Map& map, Point cell);
// The map's cells, and as many around them as a walker could touch.
Box barrier_bounds(const Map& map);

}  // namespace mapgen
