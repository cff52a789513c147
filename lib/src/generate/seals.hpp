#pragma once

#include <map>

#include "drawing/layers.hpp"

namespace mapgen {

// The outlines that no route, tunnel or rule may open: those of SEALED structures, and of a graph's
// rooms and corridors. Only their cells that cannot be walked on count, so their doors stay in use.
//
// Most maps never ask, so the grids are worked out when they are read. They add the steps that this
// takes to `work`.
class Seals {
 public:
  Seals(const Drawing& drawing, Layers& layers) : drawing_(drawing), layers_(layers) {}

  // Its mask must last until it is taken back.
  void add(const Shape& shape) { shapes_.push_back(shape); }
  bool empty() const { return shapes_.empty(); }
  std::ptrdiff_t count() const { return shapes_.size(); }
  // Must follow each time that the drawing is taken back, or starts again.
  void take_back(std::ptrdiff_t kept) {
    shapes_.truncate(kept);
    shapes_seen_ = 0;
  }

  // These need a seal. All cells of the outlines, walkable or not:
  const BitGrid& outlines(std::int64_t& work);
  // The cells that show a member of Catalog::tile_sets[set], less those that are sealed.
  const BitGrid& unsealed(int set, std::int64_t& work);

 private:
  struct View {
    BitGrid cells;
    std::int64_t version = -1;
    std::ptrdiff_t strokes_seen = 0;
  };

  const Drawing& drawing_;
  Layers& layers_;
  PodVector<Shape> shapes_;
  std::ptrdiff_t shapes_seen_ = 0;
  std::int64_t version_ = 0;  // rises when `outlines_` changes
  BitGrid outlines_;
  BitGrid outline_;
  std::map<int, View> views_;
};

}  // namespace mapgen
