#include "generate/placing/cell_tests.hpp"

namespace mapgen {

bool CellTests::touches(const Shape& shape, const BitGrid& cells) {
  const Box around = shape.box.grown(1);
  if (shape.mask == nullptr) {
    for (int side = north; side <= west; ++side) {
      if (cells.any(sides_of(around, 1 << side).box.clipped(cells.box()))) return true;
    }
    return false;
  }
  for (int y = around.y; y < around.bottom(); ++y) {
    for (int x = around.x; x < around.right(); x += 64) {
      const Point local = Point{x, y} - shape.box.corner();
      const Word ring = neighbours_at(*shape.mask, local) & ~shape.mask->bits_at(local);
      if ((ring & cells.bits_at({x, y})) != 0) return true;
    }
  }
  return false;
}

void CellTests::keep_ground(BitGrid& cells, Point corner) const {
  if (on_ != nullptr) cells.keep(*on_, corner);
  if (taken_ != nullptr) taken_->remove_from(cells, corner);
}

void CellTests::keep_passing(BitGrid& cells, Point corner) const {
  keep_ground(cells, corner);
  if (near_ != nullptr) keep_near(cells, *near_, corner, true);
  if (not_near_ != nullptr) keep_near(cells, *not_near_, corner, false);
}

}  // namespace mapgen
