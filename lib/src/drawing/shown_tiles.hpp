#pragma once

#include <span>
#include <vector>

#include "drawing/drawing.hpp"

namespace mapgen {

// The tile that each cell of a Drawing shows. It is one of the Layers, and follows the strokes as
// they do: only when it is read, and with a record of what to undo.
class ShownTiles {
 public:
  // Row by row. Strokes from `first_undoable` on may be taken back later.
  std::span<const TileIndex> current(const Drawing& drawing, int first_undoable);

  void clear() {
    strokes_seen_ = -1;
    forget_changes();
  }
  void take_back(int strokes_kept) {
    for (; !changes_.empty() && changes_.back().stroke >= strokes_kept; changes_.pop_back()) {
      tiles_[changes_.back().cell] = changes_.back().before;
    }
    strokes_seen_ = std::min(strokes_seen_, strokes_kept);
  }
  void forget_changes() { changes_.clear(); }

 private:
  struct Change {
    int stroke;
    int cell;
    TileIndex before;
  };

  std::vector<TileIndex> tiles_;
  int strokes_seen_ = -1;  // -1 until the tiles are laid out for this map
  PodVector<Change> changes_;
};

// Calls visit(Point, length) for runs of cells in a row that together are the shape.
template <typename Visit>
void for_each_row_run(const Shape& shape, Visit visit) {
  shape.for_each_word([&](int y, int index, Word bits) {
    while (bits != 0) {
      const int first = std::countr_zero(bits);
      const int length = std::countr_one(bits >> first);
      bits &= ~low_bits(first + length);
      visit(Point{index * 64 + first, y}, length);
    }
  });
}

// Calls visit(first index in the window, length) for runs that together are the shape's cells
// there.
template <typename Visit>
void for_each_run(const Shape& shape, Box window, Visit visit) {
  const Box part = shape.box.clipped(window);
  if (part.empty()) return;
  const auto index_of = [&](int x, int y) { return (y - window.y) * window.width + x - window.x; };
  if (shape.is_box()) {
    for (int y = part.y; y < part.bottom(); ++y) visit(index_of(part.x, y), part.width);
    return;
  }
  for_each_row_run(shape, [&](Point start, int length) {
    if (start.y < part.y || start.y >= part.bottom()) return;
    const int left = std::max(start.x, part.x);
    const int right = std::min(start.x + length, part.right());
    if (left < right) visit(index_of(left, start.y), right - left);
  });
}

}  // namespace mapgen
