// A small drawn grid: a stamp, a sample, or one side of a rule.
//
// Its cells are symbols, which are positions in a list that its owner keeps, so the code that turns
// and compares patterns need not know whether a symbol is a tile, a choice or a whole kind.
#pragma once

#include <vector>

#include "grid/orientation.hpp"
#include "map/tile.hpp"

namespace mapgen {

// A bit for each Kind, where a character stands for any tile of some kinds.
using KindSet = std::uint8_t;
constexpr bool has_kind(KindSet kinds, Kind kind) {
  return ((kinds >> static_cast<int>(kind)) & 1) != 0;
}

struct Pattern {
  static constexpr int blank = -1;

  Pattern() = default;
  explicit Pattern(Size sides) : size(sides), symbols(sides.area(), blank) {}

  int& at(Point cell) { return symbols[cell.y * size.width + cell.x]; }
  int at(Point cell) const { return symbols[cell.y * size.width + cell.x]; }
  Pattern turned(Orientation orientation) const;

  // Calls visit(Point, symbol) for each cell, blank or not, row by row.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) visit(Point{x, y}, at({x, y}));
    }
  }

  friend bool operator==(const Pattern&, const Pattern&) = default;

  Size size;
  std::vector<int> symbols;  // row by row
};

// The allowed orientations, less those in which the pattern looks as it does in an earlier one.
std::vector<Orientation> distinct_orientations(const Pattern& pattern, Orientations allowed);

}  // namespace mapgen
