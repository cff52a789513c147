// CellTests is what a relation asks of a place, against the map as it stands when the tests are
// made. They can be put to one shape, or to a whole bit grid of cells at once.
#pragma once

#include "generate/workspace.hpp"
#include "grid/window.hpp"

namespace mapgen {

// Some cells of a box of the map.
struct CellSet {
  Box area;
  BitGrid cells;

  Shape shape() const { return {area, &cells}; }
};

struct PlacesToCover {
  BitGrid cells;  // of the whole map
  Box bounds;
};

class CellTests {
 public:
  CellTests() = default;
  // The shape must lie on `allowed`, and off `taken` and `things`. Each may be null.
  CellTests(CellFilter filter, Layers& layers, const BitGrid* things, const Marks* taken = nullptr,
            const CellSet* allowed = nullptr)
      : on_(cells_of(filter.on, layers)),
        near_(cells_of(filter.near, layers)),
        not_near_(cells_of(filter.not_near, layers)),
        against_(cells_of(filter.against, layers)),
        things_(things),
        taken_(taken != nullptr && !taken->empty() ? taken : nullptr),
        allowed_(allowed),
        tests_more_(tests_neighbours() || things_ != nullptr || taken_ != nullptr ||
                    allowed_ != nullptr) {}

  // The shape must lie off these cells too. They may be null.
  void avoid(const Marks* kept) {
    kept_ = kept;
    tests_more_ = tests_more_ || kept != nullptr;
  }
  // For `below`: the shape must also cover one of these cells, and perhaps hold it inside its
  // outline.
  void require_cover(const PlacesToCover& places, bool is_inside) {
    covered_ = &places;
    covers_inside_ = is_inside;
    tests_more_ = true;
  }

  // Null unless a shape must cover one.
  const PlacesToCover* places_to_cover() const { return covered_; }

  // Whether a shape may fail although each of its cells would do.
  bool tests_neighbours() const {
    return covered_ != nullptr || near_ != nullptr || not_near_ != nullptr || against_ != nullptr;
  }
  bool passes_all() const { return on_ == nullptr && !tests_more_; }

  // A shape passes as a whole: its neighbours are the cells around it. `against` looks at `backs`.
  bool passes(const Shape& shape, Sides backs = all_sides) const {
    return lies_on_ground(shape) &&
           (!tests_more_ || (is_free(shape) && suits_neighbours(shape, backs)));
  }
  // The three parts of passes().
  bool lies_on_ground(const Shape& shape) const {
    return on_ == nullptr ||
           (shape.box.area() == 1 ? on_->test(shape.box.corner()) : shape.lies_on(*on_));
  }
  bool is_free(const Shape& shape) const {
    return (taken_ == nullptr || !taken_->meets(shape)) &&
           (kept_ == nullptr || !kept_->meets(shape)) &&
           (things_ == nullptr || !shape.meets(*things_)) &&
           (allowed_ == nullptr || is_allowed(shape));
  }
  bool suits_neighbours(const Shape& shape, Sides backs) const {
    return (near_ == nullptr || touches(shape, *near_)) &&
           (not_near_ == nullptr || !touches(shape, *not_near_)) &&
           (covered_ == nullptr || covers_a_place(shape)) &&
           (against_ == nullptr || backs_on(shape.box, backs));
  }

  // The same four for a shape of one cell, which most shapes are.
  bool passes(Point cell) const {
    return lies_on_ground(cell) && (!tests_more_ || (is_free(cell) && suits_neighbours(cell)));
  }
  bool lies_on_ground(Point cell) const { return on_ == nullptr || on_->test(cell); }
  bool is_free(Point cell) const {
    return (taken_ == nullptr || !taken_->has(cell)) && (kept_ == nullptr || !kept_->has(cell)) &&
           (things_ == nullptr || !things_->test(cell)) &&
           (allowed_ == nullptr || allowed_->cells.has(cell - allowed_->area.corner()));
  }
  bool suits_neighbours(Point cell) const {
    return (near_ == nullptr || mapgen::touches(*near_, cell)) &&
           (not_near_ == nullptr || !mapgen::touches(*not_near_, cell)) &&
           (covered_ == nullptr || covered_->cells.has(cell)) &&
           (against_ == nullptr || (window_at(*against_, cell) & window_cross) != 0);
  }

  // These filter a grid whose corner is at `corner`. They keep the cells that pass is_free(); that
  // also pass `on`; and that pass every test as a shape of one cell.
  void keep_free(BitGrid& cells, Point corner) const;
  void keep_ground(BitGrid& cells, Point corner) const;
  void keep_passing(BitGrid& cells, Point corner) const;

 private:
  static const BitGrid* cells_of(int set, Layers& layers) {
    return set < 0 ? nullptr : &layers.cells_of(set);
  }
  bool covers_a_place(const Shape& shape) const;
  bool is_allowed(const Shape& shape) const;
  bool backs_on(Box box, Sides backs) const;
  static bool touches(const Shape& shape, const BitGrid& cells);

  const BitGrid* on_ = nullptr;
  const BitGrid* near_ = nullptr;
  const BitGrid* not_near_ = nullptr;
  const BitGrid* against_ = nullptr;
  const BitGrid* things_ = nullptr;
  const Marks* taken_ = nullptr;
  const Marks* kept_ = nullptr;
  const CellSet* allowed_ = nullptr;
  const PlacesToCover* covered_ = nullptr;
  bool covers_inside_ = false;
  bool tests_more_ = false;  // whether there is any test but `on`
};

}  // namespace mapgen
