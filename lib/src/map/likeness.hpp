#pragma once

#include "map/map.hpp"

namespace mapgen {

// Whether no walk or quest on the map can tell the two tiles apart. Only then may a file give both
// one number or one character.
bool play_alike(const Tile& one, const Tile& other, const Map& map);

// Whether `map` is the level after `above`, from the same definition, seed and params.
bool is_next_level(const Map& above, const Map& map);

}  // namespace mapgen
