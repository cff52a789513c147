#pragma once

#include <optional>
#include <span>
#include <string>

#include "map/map.hpp"

namespace mapgen {

// A map to be crossed: where one may walk, and from where to where.
struct Crossing {
  BitGrid walkable;
  Point from;
  Point to;
};

// An end that is not given is `entrance` and `exit`, or `start` and `stairs`, or else the first
// walkable cell and the farthest from it. Nothing if no cell is walkable. Throws an Error for a
// given end that is outside the map or not walkable.
std::optional<Crossing> find_crossing(const Map& map, std::optional<Point> from,
                                      std::optional<Point> to);

// A tile named "way", with a glyph that the map does not show.
Tile way_tile(const Map& map);
// Paints `cells` with that tile, but for those of the four named ends.
void draw_way(Map& map, std::span<const Point> cells);

}  // namespace mapgen
