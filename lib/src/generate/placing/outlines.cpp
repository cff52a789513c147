#include "generate/placing/outlines.hpp"

namespace mapgen {

Shape Outlines::rounded(const Shape& shape) {
  workspace_.spend(shape.words());
  draw_ellipse(ellipse_, shape.box.size());
  if (!shape.is_box()) {
    shape.copy_to(outline_, shape.box);
    ellipse_.keep(outline_);
  }
  return {shape.box, &ellipse_};
}

Shape Outlines::border_of(const Shape& shape, Sides sides) {
  if (shape.mask == nullptr) return sides_of(shape.box, shape.sides == 0 ? sides : shape.sides);
  workspace_.spend(4 * shape.words());
  draw_outline(outline_, *shape.mask, sides);
  return {shape.box, &outline_};
}

}  // namespace mapgen
