#pragma once

#include "grid/shape.hpp"

namespace mapgen {

// Marked cells of a map, kept in a grid only as large as the marks have needed.
class Marks {
 public:
  // `likely` is where marks are expected.
  void clear(Box likely, Size map) {
    area_ = {};
    likely_ = likely;
    map_ = map;
  }
  bool empty() const { return area_.empty(); }
  // The shape must lie on the map. Gives the work done, in words written.
  std::int64_t mark(const Shape& shape);

  bool has(Point cell) const { return area_.contains(cell) && cells_.test(cell - area_.corner()); }
  Word bits_at(Point first) const { return empty() ? 0 : cells_.bits_at(first - area_.corner()); }
  bool any(Box box) const { return cells_.any(local(box.clipped(area_))); }
  bool meets(const Shape& shape) const;
  // Clears the marked cells in a grid whose corner is at `corner`.
  void remove_from(BitGrid& grid, Point corner) const {
    if (!empty()) grid.remove(cells_, corner - area_.corner());
  }

 private:
  Box local(Box box) const { return box.moved(Point{} - area_.corner()); }

  BitGrid cells_;
  BitGrid spare_;
  Box area_;
  Box likely_;
  Size map_;
};

}  // namespace mapgen
