#include "generate/placing/cell_tests.hpp"

#include "grid/grid_operations.hpp"

namespace mapgen {

bool CellTests::touches(const Shape& shape, const BitGrid& cells) {
  if (shape.box.area() == 1 && shape.mask == nullptr)
    return mapgen::touches(cells, shape.box.corner());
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

bool CellTests::covers_a_place(const Shape& shape) const {
  const bool needs_inside = covers_inside_ && shape.box.area() > 1;
  const Box part = shape.box.grown(needs_inside ? -1 : 0).clipped(covered_->bounds);
  if (part.empty() || !covered_->cells.any(part)) return false;
  bool covers = shape.is_box();
  if (covers) return true;
  shape.for_each_cell([&](Point cell) {
    covers = covers || (covered_->cells.has(cell) &&
                        (!needs_inside || shape.contains(Shape{Box::at(cell).grown(1)})));
  });
  return covers;
}

bool CellTests::is_allowed(const Shape& shape) const {
  const Box area = allowed_->area;
  return area.contains(shape.box) &&
         Shape{shape.box.moved(Point{} - area.corner()), shape.mask, shape.sides}.lies_on(
             allowed_->cells);
}

bool CellTests::backs_on(Box box, Sides backs) const {
  for (int side = north; side <= west; ++side) {
    const Box beyond = sides_of(box, 1 << side).box.moved(steps[side]);
    if (has_side(backs, side) && against_->box().contains(beyond) && against_->all(beyond))
      return true;
  }
  return false;
}

void CellTests::keep_free(BitGrid& cells, Point corner) const {
  if (taken_ != nullptr) taken_->remove_from(cells, corner);
  if (kept_ != nullptr) kept_->remove_from(cells, corner);
  if (things_ != nullptr) cells.remove(*things_, corner);
  if (allowed_ != nullptr) cells.keep(allowed_->cells, corner - allowed_->area.corner());
}

void CellTests::keep_ground(BitGrid& cells, Point corner) const {
  if (on_ != nullptr) cells.keep(*on_, corner);
  keep_free(cells, corner);
}

void CellTests::keep_passing(BitGrid& cells, Point corner) const {
  keep_ground(cells, corner);
  if (near_ != nullptr) keep_near(cells, *near_, corner, true);
  if (not_near_ != nullptr) keep_near(cells, *not_near_, corner, false);
  if (covered_ != nullptr) cells.keep(covered_->cells, corner);
  if (against_ == nullptr) return;
  Shape{cells.box(), &cells}.for_each_word([&](int y, int index, Word bits) {
    Word beside = 0;
    for (int side = north; side <= west && bits != 0; ++side)
      beside |= against_->bits_at(corner + Point{index * 64, y} + steps[side]);
    cells.row(y)[index] &= beside;
  });
}

}  // namespace mapgen
