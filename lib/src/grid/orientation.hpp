#pragma once

#include <cstdint>

#include "grid/geometry.hpp"

namespace mapgen {

// One of the eight ways to lay a drawn piece: mirrored left to right or not, and then turned
// clockwise.
class Orientation {
 public:
  static constexpr int count = 8;

  constexpr Orientation() = default;
  constexpr Orientation(int quarter_turns, bool is_mirrored)
      : index_(static_cast<std::uint8_t>(quarter_turns + (is_mirrored ? 4 : 0))) {}
  static constexpr Orientation at(int index) { return {index % 4, index >= 4}; }

  constexpr int index() const { return index_; }
  constexpr int quarter_turns() const { return index_ % 4; }
  constexpr int degrees() const { return 90 * quarter_turns(); }
  constexpr bool is_mirrored() const { return index_ >= 4; }
  constexpr bool swaps_sides() const { return index_ % 2 == 1; }

  constexpr Size turned(Size size) const {
    return swaps_sides() ? Size{size.height, size.width} : size;
  }
  constexpr Direction turned(Direction side) const {
    return Direction(((is_mirrored() ? 4 - side : side) + quarter_turns()) % 4);
  }
  // Where a cell goes, in a piece that has this size as drawn.
  constexpr Point turned(Point cell, Size size) const {
    if (is_mirrored()) cell.x = size.width - 1 - cell.x;
    for (int turn = 0; turn < quarter_turns(); ++turn) {
      cell = {(turn % 2 == 0 ? size.height : size.width) - 1 - cell.y, cell.x};
    }
    return cell;
  }

  friend constexpr bool operator==(Orientation, Orientation) = default;

 private:
  std::uint8_t index_ = 0;
};

// The orientations that the flags ROTATE and MIRROR allow.
struct Orientations {
  bool rotates = false;
  bool mirrors = false;

  constexpr int count() const { return (rotates ? 4 : 1) * (mirrors ? 2 : 1); }
  // A rank past the last starts again from the first.
  constexpr Orientation operator[](int rank) const {
    rank %= count();
    return Orientation::at(rotates ? rank : rank * 4);
  }
};

}  // namespace mapgen
