#include "generate/marks.hpp"

#include "drawing/layer_painter.hpp"

namespace mapgen {

std::int64_t Marks::mark(const Shape& shape) {
  std::int64_t words = shape.words();
  if (empty()) {
    area_ = likely_.joined(shape.box).clipped(Box::of(map_));
    cells_.reset(area_.size());
    words += Shape{area_}.words();
  } else if (!area_.contains(shape.box)) {
    // Growing by half keeps the copying in proportion to the final size.
    Box wider = area_.joined(shape.box);
    wider = wider.grown(std::max(wider.width, wider.height) / 4).clipped(Box::of(map_));
    spare_.crop(cells_, local(wider));
    cells_ = spare_;
    area_ = wider;
    words += Shape{area_}.words();
  }
  paint_shape(cells_, {local(shape.box), shape.mask, shape.sides}, true);
  return words;
}

bool Marks::meets(const Shape& shape) const {
  if (!any(shape.box)) return false;
  if (shape.is_box()) return true;
  Word common = 0;
  shape.for_each_word([&](int y, int index, Word bits) {
    common |= bits & cells_.bits_at(Point{index * 64, y} - area_.corner());
  });
  return common != 0;
}

}  // namespace mapgen
