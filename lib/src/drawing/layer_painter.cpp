#include "drawing/layer_painter.hpp"

#include <algorithm>
#include <utility>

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

template <std::size_t Count, std::size_t SetCount>
void paint_strip(const std::array<Word*, LayerPainter::most_grids>& grids, std::ptrdiff_t first,
                 std::ptrdiff_t stride, int rows, Word bits) {
  do {
    for (std::size_t grid = 0; grid != SetCount; ++grid) grids[grid][first] |= bits;
    for (std::size_t grid = SetCount; grid != Count; ++grid) grids[grid][first] &= ~bits;
    first += stride;
  } while (--rows > 0);
}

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

void LayerPainter::paint_in_parts(const Stroke& stroke) const {
  const Ink& ink = inks_[stroke.tile];
  const Box& box = stroke.shape.box;
  const Sides sides = stroke.shape.sides;
  // Most walls lie in one word of each row, and come in pairs.
  if (const int left = box.x & 63; stroke.shape.mask == nullptr && left + box.width <= 64 &&
                                   has_side(sides, north) == has_side(sides, south) &&
                                   has_side(sides, west) == has_side(sides, east)) {
    const std::ptrdiff_t first = box.y * stride_ + (box.x >> 6);
    if (has_side(sides, north))
      ink.paint_strip(ink.grids, first, std::ptrdiff_t{box.height - 1} * stride_, 2,
                      low_bits(box.width) << left);
    if (has_side(sides, west))
      ink.paint_strip(ink.grids, first, stride_, box.height,
                      (1 | Word{1} << (box.width - 1)) << left);
    return;
  }
  if (is_small_box(stroke.shape)) {
    for_each_strip(stroke.shape, stride_, [&](int first, int rows, Word bits) {
      ink.paint_strip(ink.grids, first, stride_, rows, bits);
    });
    return;
  }
  for (std::size_t grid = 0; grid < count_; ++grid) {
    paint_shape(*grids_[grid], stroke.shape, tiles_[grid][stroke.tile] != 0);
  }
}

void LayerPainter::sort_grids() {
  constexpr std::size_t counts = most_grids + 1;
  constexpr auto painters = []<std::size_t... Pair>(std::index_sequence<Pair...>) {
    return std::array{paint_strip<Pair / counts, std::min(Pair / counts, Pair % counts)>...};
  }(std::make_index_sequence<counts * counts>());
  for (std::size_t tile = 0; tile < inks_.size(); ++tile) {
    std::size_t set = 0;
    for (std::size_t grid = 0, cleared = 0; grid < count_; ++grid) {
      inks_[tile].grids[tiles_[grid][tile] != 0 ? set++ : count_ - ++cleared] = words_[grid];
    }
    inks_[tile].paint_strip = painters[count_ * counts + set];
  }
}

void LayerPainter::set_grid(std::size_t number, BitGrid& cells, const TileSet& tiles) {
  stride_ = cells.stride();
  if (number < count_ && words_[number] == cells.row(0)) return;
  grids_[number] = &cells;
  words_[number] = cells.row(0);
  tiles_[number] = tiles.data();
  count_ = std::max(count_, number + 1);
  sort_grids();
}

}  // namespace mapgen
