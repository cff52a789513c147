#pragma once

#include <span>
#include <vector>

#include "map/map.hpp"

// Which rooms each door joins, so that a game has the graph of rooms.
//
// A room is a structure that has walls or a floor of its own, and a cell belongs to the innermost.
// A door joins the rooms of the walkable cells beside it. A passage is no structure, so where a
// door opens on one, the room that the passage leads to counts in place of what lies around it.
namespace mapgen {

class Drawing;

// Fills in MapStructure::joins. `listed_as` gives each instance's place in the map's structures.
void find_joins(const Drawing& drawing, std::span<const int> listed_as, Map& map);
// The room of each cell, row by row, as an index of the structures. It is the root where none is.
std::vector<int> find_room_cells(const Drawing& drawing, std::span<const int> listed_as,
                                 const Map& map);

}  // namespace mapgen
