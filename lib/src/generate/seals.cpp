#include "generate/seals.hpp"

#include <utility>

#include "drawing/layer_painter.hpp"

namespace mapgen {

const BitGrid& Seals::outlines(std::int64_t& work) {
  if (shapes_seen_ == 0) {
    outlines_.reset(drawing_.size);
    work += std::ssize(outlines_.words());
  }
  for (; shapes_seen_ < shapes_.size(); ++shapes_seen_, ++version_) {
    const Shape& shape = shapes_[shapes_seen_];
    if (shape.mask != nullptr) draw_outline(outline_, *shape.mask);
    const Shape outline =
        shape.mask != nullptr ? Shape{shape.box, &outline_} : sides_of(shape.box, all_sides);
    paint_shape(outlines_, outline, true);
    work += shape.words();
  }
  return outlines_;
}

const BitGrid& Seals::unsealed(int set, std::int64_t& work) {
  const BitGrid& sealed = outlines(work);
  const BitGrid& members = layers_.cells_of(set);
  const BitGrid& walkable = layers_.cells_of(walkable_set);
  View& view = views_[set];
  const auto refresh = [&](const Shape& area) {
    work += area.words();
    area.for_each_word([&](int y, int index, Word) {
      view.cells.row(y)[index] =
          members.row(y)[index] & (walkable.row(y)[index] | ~sealed.row(y)[index]);
    });
  };
  if (std::exchange(view.version, version_) != version_) {
    view.cells.reset(drawing_.size);
    refresh(view.cells.box());
    view.strokes_seen = drawing_.strokes.size();
  }
  for (; view.strokes_seen < drawing_.strokes.size(); ++view.strokes_seen) {
    refresh(drawing_.strokes[view.strokes_seen].shape.box);
  }
  return view.cells;
}

}  // namespace mapgen
