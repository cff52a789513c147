#pragma once

#include <cstdint>

#include "grid/bit_grid.hpp"

// What is asked of, or done to, a whole grid, a word of cells at a time.
namespace mapgen {

// For each of the 64 cells from `first` rightwards, whether any of its 8 neighbours is set.
Word neighbours_at(const BitGrid& grid, Point first);

// Keeps the cells, laid at `corner`, that have a neighbour set in `grid`; or those that have none.
void keep_near(BitGrid& cells, const BitGrid& grid, Point corner, bool is_wanted);

// Keeps the cells at which a box of this size has its corner and lies wholly on set cells.
void keep_corners(BitGrid& cells, Size size);

// Makes `image` the cells, mirrored from left to right, from top to bottom, or both.
void draw_flipped(BitGrid& image, const BitGrid& cells, bool across, bool down);

// The smallest box that holds the set cells, or an empty one.
Box bounds_of(const BitGrid& cells);

// The set cell with `rank` others before it in reading order.
Point nth_cell(const BitGrid& cells, std::int64_t rank);

}  // namespace mapgen
