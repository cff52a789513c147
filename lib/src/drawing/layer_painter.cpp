#include "drawing/layer_painter.hpp"

namespace mapgen {
namespace {

// Calls visit(first word, rows, bits) for each upright strip of a shape that has no mask.
template <typename Visit>
void for_each_strip(const Shape& shape, int stride, Visit visit) {
  const Box box = shape.box;
  const int top = box.y * stride;
  for_each_word(box.x, box.right(), [&](int index, Word bits) {
    if (shape.sides == 0) visit(top + index, box.height, bits);
    if (has_side(shape.sides, north)) visit(top + index, 1, bits);
    if (has_side(shape.sides, south)) visit(top + (box.height - 1) * stride + index, 1, bits);
  });
  const int last = box.right() - 1;
  const Word left = has_side(shape.sides, west) ? Word{1} << (box.x & 63) : 0;
  const Word right = has_side(shape.sides, east) ? Word{1} << (last & 63) : 0;
  const bool is_one_word = box.x >> 6 == last >> 6;
  if (left != 0) visit(top + (box.x >> 6), box.height, is_one_word ? left | right : left);
  if (right != 0 && (left == 0 || !is_one_word)) visit(top + (last >> 6), box.height, right);
}

// Going down strip by strip is quick only while the rows stay in the cache.
bool is_small_box(const Shape& shape) { return shape.mask == nullptr && shape.box.width <= 128; }

}  // namespace

void paint_shape(BitGrid& cells, const Shape& shape, bool value) {
  const Word ink = value ? all_bits : 0;
  if (shape.mask != nullptr) {
    cells.fill(*shape.mask, shape.box.corner(), value);
  } else if (shape.sides == 0 && !is_small_box(shape)) {
    cells.fill(shape.box, value);
  } else {
    for_each_strip(shape, cells.stride(), [&](int first, int rows, Word bits) {
      for (int row = 0; row < rows; ++row) {
        Word& word = cells.words()[first + row * cells.stride()];
        word ^= (word ^ ink) & bits;
      }
    });
  }
}

template <int Count>
void LayerPainter::paint_strip(std::ptrdiff_t first, int rows, Word bits, TileIndex tile) const {
  std::array<Word, Count> inks;
  for (int grid = 0; grid < Count; ++grid) inks[grid] = bits * tiles_[grid][tile];
  const std::array<Word*, most_grids> words = words_;
  const std::ptrdiff_t stride = stride_;
  do {
    for (int grid = 0; grid < Count; ++grid)
      words[grid][first] = (words[grid][first] & ~bits) | inks[grid];
    first += stride;
  } while (--rows > 0);
}

template <int Count>
void LayerPainter::paint_with(const LayerPainter& painter, const Stroke& stroke) {
  const Shape& shape = stroke.shape;
  const int left = shape.box.x & 63;
  if (shape.is_box() && left + shape.box.width <= 64) {
    painter.paint_strip<Count>(shape.box.y * painter.stride_ + (shape.box.x >> 6), shape.box.height,
                               (all_bits >> (64 - shape.box.width)) << left, stroke.tile);
  } else {
    painter.paint_in_parts<Count>(stroke);
  }
}

template <int Count>
[[gnu::noinline]] void LayerPainter::paint_in_parts(const Stroke& stroke) const {
  if (is_small_box(stroke.shape)) {
    for_each_strip(stroke.shape, stride_, [&](int first, int rows, Word bits) {
      paint_strip<Count>(first, rows, bits, stroke.tile);
    });
    return;
  }
  for (int grid = 0; grid < Count; ++grid) {
    paint_shape(*grids_[grid], stroke.shape, tiles_[grid][stroke.tile] != 0);
  }
}

void LayerPainter::clear() {
  count_ = 0;
  paint_ = [](const LayerPainter&, const Stroke&) {};
}

void LayerPainter::add(BitGrid& cells, const TileSet& tiles) {
  constexpr std::array<Paint, most_grids> for_count = {paint_with<1>, paint_with<2>, paint_with<3>,
                                                       paint_with<4>, paint_with<5>, paint_with<6>};
  grids_[count_] = &cells;
  words_[count_] = cells.row(0);
  tiles_[count_] = tiles.data();
  stride_ = cells.stride();
  paint_ = for_count[count_++];
}

}  // namespace mapgen
