#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"

namespace mapgen {

// A maze being carved: one byte for each cell, with a margin of empty bytes all round.
//
// Bit d of a byte is a *way*: a passage could lead in Direction d. Bit 4 + d is a passage that
// does, and is recorded at either of its ends. Carvers may clear the ways of a cell that they have
// reached.
class MazeCells {
 public:
  static constexpr unsigned all_ways = 0x0f;
  static constexpr std::uint8_t passage(int direction) { return 0x10 << direction; }

  // The cells of a box of this size. `lattice` holds the cells and the ways between them, as they
  // would be drawn; null for all that fit.
  void reset(Size size, const BitGrid* lattice);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  int count() const { return static_cast<int>(bytes_.size()); }  // with the margin
  int index(int column, int row) const { return (row + 1) * stride_ + column + 1; }
  // What a step in each Direction adds to an index.
  std::array<int, 4> offsets() const { return {-stride_, 1, stride_, -1}; }
  std::uint8_t* bytes() { return bytes_.data(); }

  // Makes `floor` every cell, whether in the lattice or not, and every passage.
  void draw(BitGrid& floor) const;

 private:
  Size size_;
  int columns_ = 0;
  int rows_ = 0;
  int stride_ = 0;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace mapgen
