#pragma once

#include "map/map.hpp"

// A map that was typed or drawn has blanks around it, which look just like the blanks that it has
// for floor. Those that reach the map's edge are its outside.
namespace mapgen {

// Spaces, and an editor's empty cells.
inline bool is_walkable_blank(const Tile& tile) { return tile.glyph == " " && tile.walkable(); }

// Whether some region is nothing but outside.
bool has_region_outside(const Map& map);
void make_outside_void(Map& map);
// A margin is a region at the edge that has no floor but `blanks`.
void make_margins_void(Map& map, const BitGrid& blanks);

}  // namespace mapgen
