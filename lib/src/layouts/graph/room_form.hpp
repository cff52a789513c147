#pragma once

#include <vector>

#include "grid/orientation.hpp"
#include "grid/shape.hpp"

namespace mapgen {

// A straight stretch of a room's outline in which a door may go.
struct DoorWall {
  Box cells;
  Direction out = north;
  bool is_drawn = false;  // a stamp's own door, which is opened whole or not at all
  bool has_rule = false;  // of a drawn door: it is a lock or a ledge

  // Where it begins and how long it is, along the wall; and the row or column that it lies in.
  int start() const { return is_sideways(out) ? cells.y : cells.x; }
  int length() const { return is_sideways(out) ? cells.height : cells.width; }
  int end() const { return start() + length(); }
  int line() const { return is_sideways(out) ? cells.x : cells.y; }
  Box part(int first, int count) const {
    return is_sideways(out) ? Box{cells.x, first, 1, count} : Box{first, cells.y, count, 1};
  }
  DoorWall moved(Point by) const { return {cells.moved(by), out, is_drawn, has_rule}; }
};

// One way that a room can lie: all that placing it needs to know. Cells count from its corner.
class RoomForm {
 public:
  // What a stamp shows. Each grid has the size of the shape.
  struct Drawn {
    const BitGrid& walkable;
    const BitGrid& doors;  // those on its outline
    const BitGrid& ruled;  // those of the doors that have a rule
  };

  // These keep the form's memory. A box is at least 3x3.
  void make_box(Size size);
  void make_shape(const BitGrid& shape, const Drawn* drawn = nullptr);
  // For gravity: leaves each side a single place for a door, on the floor and this high. Drawn
  // doors stay as they are.
  void lower_side_doors(int height);

  Size size() const { return size_; }
  bool is_box() const { return is_box_; }
  Shape shape_at(Point corner) const {
    return {Box::of(size_).moved(corner), is_box_ ? nullptr : &cells_};
  }
  Shape inside_at(Point corner) const {
    const Box box = Box::of(size_).moved(corner);
    return is_box_ ? Shape{box.grown(-1)} : Shape{box, &inside_};
  }
  // The part of its inside that a stamp shows as walkable; all of it in any other room.
  Shape floor_at(Point corner) const {
    return is_drawn_ ? Shape{Box::of(size_).moved(corner), &floor_} : inside_at(corner);
  }
  Shape outline_at(Point corner) const {
    const Box box = Box::of(size_).moved(corner);
    return is_box_ ? sides_of(box, all_sides) : Shape{box, &outline_};
  }
  // The most doors that it can have, if they are one cell wide.
  int most_doors() const;

  Orientation orientation;
  std::vector<DoorWall> walls;
  std::vector<Box> fronts;  // the row or column of cells outside each straight stretch of outline

 private:
  Size size_;
  bool is_box_ = true;
  bool is_drawn_ = false;
  BitGrid cells_;
  BitGrid floor_;
  BitGrid inside_;
  BitGrid outline_;
};

}  // namespace mapgen
