// A Shape is the cells that a structure or a stroke covers.
//
// Most are whole boxes, so a shape is a box and only perhaps a pointer to a mask, which it does not
// own. It is cheap to copy, and is painted and tested a word of cells at a time.
#pragma once

#include "grid/bit_grid.hpp"

namespace mapgen {

// A bit for each Direction.
using Sides = std::uint8_t;
constexpr Sides all_sides = 15;
constexpr bool has_side(Sides sides, int direction) { return ((sides >> direction) & 1) != 0; }

// Some cells of a map: a whole box, the cells of a mask laid on it, or some of its sides.
struct Shape {
  Shape() = default;
  Shape(Box bounds, const BitGrid* cells = nullptr, Sides kept = 0)
      : box(bounds), sides(kept), mask(cells) {}

  // In this order a copy is two whole moves, which a processor can read back at once.
  Box box;
  Sides sides = 0;                // of a hollow box
  const BitGrid* mask = nullptr;  // of the box's size, and owned elsewhere

  bool is_box() const { return mask == nullptr && sides == 0; }

  bool contains(Point cell) const {
    if (!box.contains(cell)) return false;
    if (mask != nullptr) return mask->test(cell - box.corner());
    return sides == 0 || is_full_row(cell.y) || (cell.x == box.x && has_side(sides, west)) ||
           (cell.x == box.right() - 1 && has_side(sides, east));
  }

  // Calls visit(y, word index, bits) over the shape, as it lies in a grid that holds its box. A
  // word may come twice.
  template <typename Visit>
  void for_each_word(Visit visit) const {
    const int last = box.right() - 1;
    const Word left = has_side(sides, west) ? Word{1} << (box.x & 63) : 0;
    const Word right = has_side(sides, east) ? Word{1} << (last & 63) : 0;
    for (int y = box.y; y < box.bottom(); ++y) {
      if (mask != nullptr) {
        for (int index = box.x >> 6; index <= last >> 6; ++index) {
          visit(y, index, mask->bits_at({index * 64 - box.x, y - box.y}));
        }
      } else if (sides == 0 || is_full_row(y)) {
        mapgen::for_each_word(box.x, last + 1,
                              [&](int index, Word bits) { visit(y, index, bits); });
      } else {
        visit(y, box.x >> 6, left);
        visit(y, last >> 6, right);
      }
    }
  }

  template <typename Visit>
  void for_each_cell(Visit visit) const {
    for_each_word([&](int y, int index, Word bits) {
      for (; bits != 0; bits &= bits - 1) visit(Point{index * 64 + std::countr_zero(bits), y});
    });
  }

  // These need a grid that holds the box.
  bool meets(const BitGrid& grid) const;
  bool lies_on(const BitGrid& grid) const;

  bool contains(const Shape& inner) const;
  // Makes `cells` the part of the shape under `area`, counted from the area's corner.
  void copy_to(BitGrid& cells, Box area) const;
  // How many words painting it takes, about.
  std::int64_t words() const { return std::int64_t{box.height} * ((box.width >> 6) + 1); }

 private:
  bool is_full_row(int y) const {
    return (y == box.y && has_side(sides, north)) ||
           (y == box.bottom() - 1 && has_side(sides, south));
  }
};

// Those sides of the box, in the smallest box that holds them. No cell of it is visited twice.
inline Shape sides_of(Box box, Sides sides) {
  if (sides == 1 << north) return {{box.x, box.y, box.width, 1}};
  if (sides == 1 << south) return {{box.x, box.bottom() - 1, box.width, 1}};
  if (sides == 1 << west) return {{box.x, box.y, 1, box.height}};
  if (sides == 1 << east) return {{box.right() - 1, box.y, 1, box.height}};
  const bool upright = has_side(sides, west) || has_side(sides, east);
  return {box, nullptr, box.width == 1 && upright ? Sides{0} : sides};
}

// Makes `cells` the ellipse that touches all four sides of a box.
void draw_ellipse(BitGrid& cells, Size size);

// Makes `outline` the cells of `shape` that have a neighbour outside it, diagonals included, so
// that no step leads through. `sides` keeps those that face, or turn a corner towards, those ways.
void draw_outline(BitGrid& outline, const BitGrid& shape, Sides sides = all_sides);

}  // namespace mapgen
