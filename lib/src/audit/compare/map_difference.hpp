#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "map/map.hpp"

namespace mapgen {

// Tiles are compared by all that they are, and not by their place in the legend, which shifts when
// a definition gains one.

// What differs between two maps, by the name of its field in JSON: the first of "tiles", "under",
// "id_1", "id_2", "structures", "routes", "quest" and "moves or wrap". Empty if they are the same.
std::string_view first_difference(const Map& old_map, const Map& new_map);

// Two maps, or one window on each, with the cells that show different tiles.
struct PairPicture {
  std::int64_t changed_count = 0;  // in the whole maps, with the cells that only one of them has
  Box window;
  std::vector<std::string> old_rows;
  std::vector<std::string> new_rows;
  std::vector<Point> changed;  // in the window
};

PairPicture picture_of_pair(const Map& old_map, const Map& new_map);

}  // namespace mapgen
