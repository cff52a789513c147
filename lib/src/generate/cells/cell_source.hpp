#pragma once

#include <cstdint>

#include "grid/random.hpp"

namespace mapgen {

// Where one term of a cell expression has its values. Cells count from the corner of the area that
// is asked about.
struct CellSource {
  enum class Form : std::uint8_t { none, field, grid, x, y, roll };

  // In a grid, a cell without a value. A blocked cell beside a reached one has one step more, which
  // beside() encodes and decodes as a lower number still: a match uses it only if none of its own
  // cells is reached.
  static constexpr int no_value = -1;
  static constexpr int beside(int value) { return -value - 1; }

  Form form = Form::none;
  int lowest = 0;  // no value lies outside these
  int highest = 0;
  bool has_gaps = false;  // some cell of the grid may have no value
  int pitch = 0;
  const std::uint8_t* ranks = nullptr;
  const int* grid = nullptr;
  int first = 0;  // the `x`, the `y`, or for `roll` the number on the map, of the first cell
  std::uint64_t stream = 0;

  int index_of(Point cell) const { return cell.y * pitch + cell.x; }
  int roll_at(Point cell) const {
    return static_cast<int>(((derive(stream, first + index_of(cell)) >> 32) * 100) >> 32);
  }
};

}  // namespace mapgen
