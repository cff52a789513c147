#pragma once

#include <vector>

#include "map/map.hpp"

namespace mapgen {

// A cell that shows a thing, with what a game needs to put it there.
struct PlacedThing {
  Point cell;
  const Tile* tile = nullptr;
  const Tile* ground = nullptr;  // null if the map does not say
  int structure = -1;            // indexes Map::structures; -1 if none is listed
};

// In reading order. They point into the map's legend.
std::vector<PlacedThing> find_things(const Map& map);
// Fills in `structure`, for any tiles in reading order.
void find_painters(const Map& map, std::vector<PlacedThing>& things);

}  // namespace mapgen
