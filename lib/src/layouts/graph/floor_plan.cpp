#include "layouts/graph/floor_plan.hpp"

#include <algorithm>

namespace mapgen {

void FloorPlan::start_floating(Size size) {
  const bool is_as_before = is_floating_ && size == size_;
  size_ = size;
  is_floating_ = true;
  if (is_as_before) {
    take_back({});
    return;
  }
  changes_.clear();
  const Size whole{2 * (size.width + fixed_corner.x), 2 * (size.height + fixed_corner.y)};
  for (BitGrid* grid : {&taken_, &open_, &doors_}) grid->reset(whole);
  set_bounds({});
}

void FloorPlan::start_fixed(Size size, const BitGrid* shape) {
  size_ = size;
  is_floating_ = false;
  changes_.clear();
  const Size whole{size.width + 2 * fixed_corner.x, size.height + 2 * fixed_corner.y};
  for (BitGrid* grid : {&taken_, &open_, &doors_}) grid->reset(whole);
  set_bounds({});
  if (shape == nullptr) return;
  // What lies outside the shape counts as open, so that only walls can go on its outline.
  open_.reset(whole, true);
  open_.fill(*shape, fixed_corner, false);
  taken_ = open_;
  draw_outline(outline_, *shape);
  taken_.fill(outline_, fixed_corner);
}

void FloorPlan::set_bounds(Box bounds) {
  bounds_ = bounds;
  area_ = taken_.box().grown(-fixed_corner.x);
  if (!is_floating_ || bounds.empty()) return;
  const Box reach{bounds.right() - size_.width, bounds.bottom() - size_.height,
                  2 * size_.width - bounds.width, 2 * size_.height - bounds.height};
  area_ = area_.clipped(reach);
}

bool FloorPlan::fits(const RoomForm& form, Point corner) const {
  const Shape shape = form.shape_at(corner);
  if (!area_.contains(shape.box) || shape.box.width > size_.width ||
      shape.box.height > size_.height) {
    return false;
  }
  if (form.is_box()) return !taken_.any(shape.box.grown(-1)) && !open_.any(shape.box);
  return !form.inside_at(corner).meets(taken_) && !shape.meets(open_);
}

bool FloorPlan::fits(const Corridor& corridor) const {
  Box bounds = bounds_;
  for (const Box leg : corridor.legs()) {
    if (!is_free(leg)) return false;
    bounds = bounds.joined(leg.grown(1));
  }
  return bounds.width <= size_.width && bounds.height <= size_.height &&
         !doors_.any(corridor.doors[0].cells.grown(1)) &&
         !doors_.any(corridor.doors[1].cells.grown(1));
}

// In a row or a column. A single cell of wall is one that meets it at a right angle, so each
// stretch counts for one less than its length.
int FloorPlan::count_walls_along(Box line) const {
  int count = 0;
  if (line.height == 1) {
    // A word of cells holds 63 pairs.
    for (Point first = line.corner(); first.x < line.right(); first.x += 63) {
      const Word walls =
          taken_.bits_at(first) & ~open_.bits_at(first) & low_bits(line.right() - first.x);
      for (Word pairs = walls & (walls >> 1); pairs != 0; pairs &= pairs - 1) ++count;
    }
    return count;
  }
  bool follows_wall = false;
  for (Point cell = line.corner(); cell.y < line.bottom(); ++cell.y) {
    const bool is_wall = taken_.test(cell) && !open_.test(cell);
    count += is_wall && follows_wall ? 1 : 0;
    follows_wall = is_wall;
  }
  return count;
}

int FloorPlan::count_doubled_walls(const RoomForm& form, Point corner) const {
  int count = 0;
  for (const Box front : form.fronts) count += count_walls_along(front.moved(corner));
  return count;
}

int FloorPlan::count_doubled_walls(const Corridor& corridor) const {
  int count = 0;
  for (const Box leg : corridor.legs()) {
    for (const Direction out : {north, east, south, west}) {
      count += count_walls_along(sides_of(leg, 1 << out).box.moved(steps[out] * 2));
    }
  }
  return count;
}

void FloorPlan::add(BitGrid& grid, const Shape& cells) {
  cells.for_each_word([&](int y, int index, Word bits) {
    Word& word = grid.row(y)[index];
    changes_.push_back({&word, word});
    word |= bits;
  });
}

void FloorPlan::lay(const RoomForm& form, Point corner) {
  const Shape shape = form.shape_at(corner);
  add(taken_, shape);
  add(open_, form.inside_at(corner));
  set_bounds(bounds_.empty() ? shape.box : bounds_.joined(shape.box));
}

void FloorPlan::lay(const Corridor& corridor) {
  for (const DoorWall& door : std::span(corridor.doors).first(corridor.length == 0 ? 1 : 2)) {
    add(open_, door.cells);
    add(doors_, door.cells);
  }
  for (const Box leg : corridor.legs()) {
    add(open_, leg);
    add(taken_, leg.grown(1));
    set_bounds(bounds_.joined(leg.grown(1)));
  }
}

void FloorPlan::take_back(const Mark& kept) {
  for (; std::ssize(changes_) > kept.changes; changes_.pop_back()) {
    *changes_.back().word = changes_.back().before;
  }
  set_bounds(kept.bounds);
}

}  // namespace mapgen
