#include "drawing/shown_tiles.hpp"

#include <algorithm>

namespace mapgen {

std::span<const TileIndex> ShownTiles::current(const Drawing& drawing, int first_undoable) {
  if (strokes_seen_ < 0) {
    tiles_.assign(drawing.size.area(), 0);
    strokes_seen_ = 0;
  }
  for (; strokes_seen_ < drawing.strokes.size(); ++strokes_seen_) {
    const Stroke& stroke = drawing.strokes[strokes_seen_];
    for_each_row_run(stroke.shape, [&](Point start, int length) {
      const int first = start.y * drawing.size.width + start.x;
      for (int cell = first; strokes_seen_ >= first_undoable && cell < first + length; ++cell) {
        if (tiles_[cell] != stroke.tile) changes_.push_back({strokes_seen_, cell, tiles_[cell]});
      }
      std::fill_n(&tiles_[first], length, stroke.tile);
    });
  }
  return tiles_;
}

}  // namespace mapgen
