#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>

#include "map/map.hpp"

namespace mapgen {

// Where `solve` and `play` begin and end on a map that has no quest.
struct WalkEnds {
  Point from;
  Point to;
  // An end that was neither given nor named in the map, so that a way to it proves little.
  bool chose_from = false;
  bool chose_to = false;
};

// An end as it was given: a cell, or else a character or the name of a tile or a structure. Where
// that fits several cells, the start is the first and the goal is the nearest to it.
using GivenEnd = std::optional<std::variant<Point, std::string>>;

// An end that is not given is `entrance` and `exit`, or `start` and `stairs`, or else the first
// walkable cell and the farthest from it. Nothing if no cell is walkable. Throws an Error for a
// given end that is not in the map, or not walkable.
std::optional<WalkEnds> find_walk_ends(const Map& map, const GivenEnd& given_from,
                                       const GivenEnd& given_to);

// A tile named "way", with a glyph that the map does not show.
Tile way_tile(const Map& map);
// Paints `cells` with that tile, but for those of the four named ends.
void draw_way(Map& map, std::span<const Point> cells);

}  // namespace mapgen
