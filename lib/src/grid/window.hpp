#pragma once

#include "grid/bit_grid.hpp"

namespace mapgen {

// A cell of a grid and its eight neighbours, as nine bits in reading order.
using Window = unsigned;
constexpr Window whole_window = 0777;

constexpr Window window_bit(Point offset) { return 1U << (4 + 3 * offset.y + offset.x); }
constexpr Window window_centre = window_bit({});
constexpr Window window_cross = 0252;  // the four neighbours that share a side
constexpr std::array<Point, 9> window_offsets = {
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// The three cells on one side.
inline constexpr std::array<Window, 4> window_sides = {0007, 0444, 0700, 0111};
constexpr Window window_side(Direction side) { return window_sides[side]; }

// The one neighbour on that side.
inline constexpr std::array<Window, 4> window_neighbours = {0002, 0040, 0200, 0010};
constexpr Window window_beside(Direction side) { return window_neighbours[side]; }

[[gnu::noinline]] inline Window window_anywhere(const BitGrid& grid, Point cell) {
  const auto row = [&](int down) { return grid.bits_at(cell + Point{-1, down}) & 7; };
  return static_cast<Window>(row(-1) | (row(0) << 3) | (row(1) << 6));
}

// Needs a cell inside the grid. Neighbours outside it read as clear.
[[gnu::always_inline]] inline Window window_at(const BitGrid& grid, Point cell) {
  const int bit = (cell.x - 1) & 63;
  if (bit <= 61 && cell.y > 0 && cell.y + 1 < grid.height()) {
    const Word* word = grid.row(cell.y) + (cell.x >> 6);
    return static_cast<Window>(((word[-grid.stride()] >> bit) & 7) | (((*word >> bit) & 7) << 3) |
                               (((word[grid.stride()] >> bit) & 7) << 6));
  }
  return window_anywhere(grid, cell);
}

// Whether any of the 8 neighbours of a cell inside the grid is set.
[[gnu::always_inline]] inline bool touches(const BitGrid& cells, Point cell) {
  return (window_at(cells, cell) & ~window_centre) != 0;
}

}  // namespace mapgen
