// What a Drawing's log of strokes can tell that its finished cells cannot: all that was painted on
// a cell, and what no longer shows. Each answer is one pass over the log, and holds no map.
#pragma once

#include <string>
#include <vector>

#include "drawing/catalog.hpp"

namespace mapgen {

class Drawing;

// Each instance's index in Map::structures. A route is not listed there, and gets its parent's.
std::vector<int> structure_indexes(const Drawing& drawing);

// A structure that a stroke was made in.
struct Enclosure {
  int structure = 0;  // indexes Map::structures
  std::string name;
  Box box;
};

struct CellStroke {
  int stroke = 0;  // a later one has a higher number
  Tile tile;
  Origin origin;
  bool is_route = false;
  std::vector<Enclosure> enclosures;  // the innermost first, and the root last
};

// Every stroke on a cell, the top one first. None for a cell that is unpainted, or off the map.
std::vector<CellStroke> strokes_at(const Drawing& drawing, Point cell);

// For each instance, whether it is a tile that painted something, of which nothing shows.
std::vector<bool> covered_instances(const Drawing& drawing);

}  // namespace mapgen
