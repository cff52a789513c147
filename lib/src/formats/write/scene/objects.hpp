#pragma once

#include <vector>

#include "formats/write/things.hpp"

// The parts of a map that a game gives a life of their own, where the rest is only drawn.
namespace mapgen {

// Each cell that shows a thing, a door, a key or a tile with a rule of play, in reading order. Such
// a tile counts beneath a thing too, and comes before it.
std::vector<PlacedThing> find_cell_objects(const Map& map);

// The structures that have walls or a floor of their own, or that a door joins, rising.
std::vector<int> find_rooms(const Map& map);
inline Box room_box(const MapStructure& room) { return room.bounds.value_or(room.box); }

}  // namespace mapgen
