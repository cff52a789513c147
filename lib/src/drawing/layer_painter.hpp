#pragma once

#include <array>
#include <vector>

#include "drawing/drawing.hpp"

namespace mapgen {

// Sets or clears the cells of a shape that lies in the grid.
void paint_shape(BitGrid& cells, const Shape& shape, bool value);

// Paints each stroke on several grids of one size at once. Strokes are mostly small, so working out
// which words they touch costs more than changing them, and this does it once.
class LayerPainter {
 public:
  static constexpr std::size_t most_grids = 6;

  explicit LayerPainter(std::size_t tile_count) : inks_(tile_count) { sort_grids(); }
  // Grids are numbered from 0. This one has the cells that show one of `tiles`, and must be given
  // again whenever it is reset.
  void set_grid(std::size_t number, BitGrid& cells, const TileSet& tiles);
  void paint(const Stroke& stroke) const {
    const Shape& shape = stroke.shape;
    const int left = shape.box.x & 63;
    if (!shape.is_box() || left + shape.box.width > 64) return paint_in_parts(stroke);
    const Ink& ink = inks_[stroke.tile];
    ink.paint_strip(ink.grids, shape.box.y * stride_ + (shape.box.x >> 6), stride_,
                    shape.box.height, (all_bits >> (64 - shape.box.width)) << left);
  }

 private:
  using Grids = std::array<Word*, most_grids>;
  // How one tile is painted. Each pair of counts of grids to set and to clear has its own code.
  struct Ink {
    void (*paint_strip)(const Grids& grids, std::ptrdiff_t first, std::ptrdiff_t stride, int rows,
                        Word bits) = nullptr;
    Grids grids{};  // those to set come first
  };

  void sort_grids();
  void paint_in_parts(const Stroke& stroke) const;

  std::vector<Ink> inks_;  // for each tile
  std::size_t count_ = 0;
  int stride_ = 0;
  std::array<BitGrid*, most_grids> grids_{};
  Grids words_{};
  std::array<const std::uint8_t*, most_grids> tiles_{};
};

}  // namespace mapgen
