#pragma once

#include <array>

#include "drawing/drawing.hpp"

namespace mapgen {

// Sets or clears the cells of a shape that lies in the grid.
void paint_shape(BitGrid& cells, const Shape& shape, bool value);

// Paints each stroke on several grids of one size at once. Strokes are mostly small, so working out
// which words they touch costs more than changing them, and this does it once.
class LayerPainter {
 public:
  static constexpr std::size_t most_grids = 6;

  LayerPainter() { clear(); }
  void clear();
  // The grid has the cells that show one of `tiles`. It must keep its size until clear().
  void add(BitGrid& cells, const TileSet& tiles);
  void paint(const Stroke& stroke) const { paint_(*this, stroke); }

 private:
  using Paint = void (*)(const LayerPainter& painter, const Stroke& stroke);

  // Each count of grids has its own code, with the loop over them unrolled.
  template <int Count>
  static void paint_with(const LayerPainter& painter, const Stroke& stroke);
  template <int Count>
  void paint_in_parts(const Stroke& stroke) const;
  template <int Count>
  void paint_strip(std::ptrdiff_t first, int rows, Word bits, TileIndex tile) const;

  Paint paint_ = nullptr;
  int count_ = 0;
  int stride_ = 0;
  std::array<BitGrid*, most_grids> grids_{};
  std::array<Word*, most_grids> words_{};
  std::array<const std::uint8_t*, most_grids> tiles_{};
};

}  // namespace mapgen
