#pragma once

#include <vector>

#include "layouts/graph/corridor.hpp"

namespace mapgen {

// The cells that rooms and corridors have taken so far, in a form that can be undone.
//
// A room's inside, a door and a corridor are `open`. They and all their eight neighbours are
// `taken`. Nothing new may be open where a cell is taken, nor lie where one is open, so walls can
// be shared, and yet no step leads from one room or corridor into another but by a door.
class FloorPlan {
 public:
  // A checkpoint for take_back().
  struct Mark {
    int changes = 0;
    Box bounds;
  };

  // In a box, the plan floats: rooms may go anywhere for as long as all would fit in one of this
  // size, so the first need not guess where the others will want to be.
  void start_floating(Size size);
  // In any other shape, or round a given cell, it is fixed. `shape` may be null, for a box.
  void start_fixed(Size size, const BitGrid* shape);

  // Where the corner of a fixed shape lies in the plan's own coordinates.
  static constexpr Point fixed_corner{2, 2};
  Point middle() const { return taken_.box().centre(); }
  Box bounds() const { return bounds_; }  // of all that is laid
  Box area() const { return area_; }      // in which the next room or corridor must lie

  bool is_free(Point cell) const { return area_.contains(cell) && !taken_.test(cell); }
  bool is_free(Box cells) const { return area_.contains(cells.grown(1)) && !taken_.any(cells); }
  bool fits(const RoomForm& form, Point corner) const;
  // Needs both of its rooms to be laid.
  bool fits(const Corridor& corridor) const;
  // How many cells of wall would run beside the room's own, where one wall would do.
  int count_doubled_walls(const RoomForm& form, Point corner) const;
  // The same for the walls that may line a corridor which fits.
  int count_doubled_walls(const Corridor& corridor) const;

  void lay(const RoomForm& form, Point corner);
  void lay(const Corridor& corridor);
  Mark mark() const { return {static_cast<int>(changes_.size()), bounds_}; }
  void take_back(const Mark& kept);

 private:
  struct Change {
    Word* word = nullptr;
    Word before = 0;
  };

  int count_walls_along(Box line) const;
  void add(BitGrid& grid, const Shape& cells);
  void set_bounds(Box bounds);

  Size size_;
  bool is_floating_ = false;
  Box bounds_;
  Box area_;
  BitGrid taken_;
  BitGrid open_;
  BitGrid doors_;
  BitGrid outline_;
  std::vector<Change> changes_;
};

}  // namespace mapgen
