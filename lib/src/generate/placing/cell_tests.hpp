#pragma once

#include "generate/workspace.hpp"

namespace mapgen {

// A relation's `on`, `near` and UNIQUE, against the map as it stands when this is made.
class CellTests {
 public:
  CellTests() = default;
  CellTests(CellFilter filter, const Marks* taken, Layers& layers)
      : on_(filter.on < 0 ? nullptr : &layers.cells_of(filter.on)),
        near_(filter.near < 0 ? nullptr : &layers.cells_of(filter.near)),
        not_near_(filter.not_near < 0 ? nullptr : &layers.cells_of(filter.not_near)),
        taken_(taken != nullptr && !taken->empty() ? taken : nullptr) {}

  bool tests_neighbours() const { return near_ != nullptr || not_near_ != nullptr; }
  bool passes_all() const { return on_ == nullptr && taken_ == nullptr && !tests_neighbours(); }

  // A shape passes as a whole: its neighbours are the cells around it.
  bool passes(const Shape& shape) const {
    return (on_ == nullptr ||
            (shape.box.area() == 1 ? on_->test(shape.box.corner()) : shape.lies_on(*on_))) &&
           (taken_ == nullptr || !taken_->meets(shape)) &&
           (near_ == nullptr || touches(shape, *near_)) &&
           (not_near_ == nullptr || !touches(shape, *not_near_));
  }
  // These keep the cells of a grid, laid at `corner`, that a shape may cover; that pass alone.
  void keep_ground(BitGrid& cells, Point corner) const;
  void keep_passing(BitGrid& cells, Point corner) const;

 private:
  static bool touches(const Shape& shape, const BitGrid& cells);

  const BitGrid* on_ = nullptr;
  const BitGrid* near_ = nullptr;
  const BitGrid* not_near_ = nullptr;
  const Marks* taken_ = nullptr;
};

}  // namespace mapgen
