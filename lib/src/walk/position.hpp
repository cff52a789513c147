#pragma once

#include <string>

#include "grid/geometry.hpp"

namespace mapgen {

// A cell of a stack of maps.
struct Position {
  int level = 0;  // indexes the stack
  Point cell;

  friend bool operator==(Position, Position) = default;
};

// "3,1", or in a stack "3,1 on level 2".
inline std::string position_text(Position at, bool is_stack) {
  return point_text(at.cell) + (is_stack ? " on level " + std::to_string(at.level + 1) : "");
}

}  // namespace mapgen
