#include "grid/shape.hpp"

#include <algorithm>
#include <utility>

namespace mapgen {
namespace {

// Whether the grid differs from `expected` in some cell of a shape.
bool has_cell_unlike(const Shape& shape, const BitGrid& grid, Word expected) {
  Word unlike = 0;
  const Box box = shape.box;
  // Most masks lie in one word of each row.
  if (const int shift = box.x & 63; shape.mask != nullptr && shift + box.width <= 64) {
    std::ptrdiff_t index = box.y * grid.stride() + (box.x >> 6);
    for (const Word bits : shape.mask->words()) {
      unlike |= (bits << shift) & (grid.words()[index] ^ expected);
      index += grid.stride();
    }
  } else {
    shape.for_each_word(
        [&](int y, int index, Word bits) { unlike |= bits & (grid.row(y)[index] ^ expected); });
  }
  return unlike != 0;
}

}  // namespace

bool Shape::meets(const BitGrid& grid) const {
  return is_box() ? grid.any(box) : has_cell_unlike(*this, grid, 0);
}

bool Shape::lies_on(const BitGrid& grid) const {
  return is_box() ? grid.all(box) : !has_cell_unlike(*this, grid, all_bits);
}

bool Shape::contains(const Shape& inner) const {
  if (!box.contains(inner.box)) return false;
  if (is_box()) return true;
  if (mask != nullptr) {
    return Shape{inner.box.moved(Point{} - box.corner()), inner.mask, inner.sides}.lies_on(*mask);
  }
  bool inside = true;
  inner.for_each_cell([&](Point cell) { inside = inside && contains(cell); });
  return inside;
}

void Shape::copy_to(BitGrid& cells, Box area) const {
  const Box local = box.moved(Point{} - area.corner());
  if (mask != nullptr) {
    cells.crop(*mask, area.moved(Point{} - box.corner()));
    return;
  }
  const bool is_covered = sides == 0 && box.contains(area);
  cells.reset(area.size(), is_covered);
  if (is_covered) return;
  if (sides == 0) cells.fill(local.clipped(cells.box()));
  for (int side = north; side <= west; ++side) {
    if (has_side(sides, side)) cells.fill(sides_of(local, 1 << side).box.clipped(cells.box()));
  }
}

void draw_ellipse(BitGrid& cells, Size size) {
  cells.reset(size);
  const std::int64_t width = size.width;
  const std::int64_t height = size.height;
  // Measured in half cells, from the centre of the box to that of a cell.
  const auto inside = [&](int x, int y) {
    const std::int64_t across = (width - 2 * x - 1) * height;
    const std::int64_t down = (height - 2 * y - 1) * width;
    return across * across + down * down <= size.area() * size.area();
  };
  int margin = (size.width - 1) / 2;
  const int middle = (size.height - 1) / 2;
  for (int y = 0; y <= middle; ++y) {
    while (margin > 0 && (y == middle || inside(margin - 1, y))) --margin;
    cells.fill({margin, y, size.width - 2 * margin, 1});
    cells.fill({margin, size.height - 1 - y, size.width - 2 * margin, 1});
  }
}

void draw_outline(BitGrid& outline, const BitGrid& shape, Sides sides) {
  outline.reset(shape.size());
  for (int y = 0; y < shape.height(); ++y) {
    for (int index = 0; index < shape.stride(); ++index) {
      const auto inside = [&](int step) {
        return shape.bits_at(Point{index * 64, y} + steps[step]);
      };
      Word exposed = 0;
      for (int side = north; side <= west; ++side) {
        const int next = (side + 1) % 4;
        if (has_side(sides, side)) exposed |= ~inside(side);
        if (has_side(sides, side) || has_side(sides, next)) {
          exposed |= inside(side) & inside(next) & ~inside(side + 4);
        }
      }
      outline.row(y)[index] = shape.row(y)[index] & exposed;
    }
  }
}

}  // namespace mapgen
