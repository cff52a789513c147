// All that one CellAStar knows of each cell, in sixteen bits, so that a step reads one number.
//
// Cells are worked out a block at a time, when the search first comes to one: a row of a block
// takes a few vector instructions, and a search still costs what it sees, not what the map holds. A
// new block writes `unknown` round itself wherever no block is ready, so nothing is ever cleared.
#pragma once

#include <memory>

#include "generate/routing/route_line.hpp"

namespace mapgen {

class CellStates {
 public:
  using Cell = std::uint16_t;
  static constexpr int step_cost = 10;
  static constexpr Cell unknown = 0;
  static constexpr Cell price_bits = 255;  // of a step onto it, turns and walls aside
  static constexpr int entry_shift = 8;    // five bits for how the search entered it
  static constexpr Cell visited = 1 << 13;
  static constexpr Cell is_special = 1 << 14;  // near an edge, the goal or a wall that may open
  static constexpr Cell closed = 1 << 15;      // visited, avoided or not passable

  struct Task {
    const Terrain& terrain;
    const RouteEnd& from;
    const RouteEnd& to;
    RouteStyle style;
    std::uint64_t noise_stream;
    const BitGrid& walkable;
    const BitGrid& routed;
    Box goal;
  };

  void start(Size map);
  // For any cell of the map.
  Cell& fetch(const Task& task, Point cell) {
    const Point block{cell.x / side, cell.y / side};
    if (!is_ready_.test(block)) price_block(task, block);
    return *at(cell);
  }
  // For a cell that was fetched, or a neighbour of one, which may be `unknown`.
  Cell* at(Point cell) { return &cells_[cell.y * pitch_ + cell.x]; }
  std::ptrdiff_t pitch() const { return pitch_; }

 private:
  static constexpr int side = 16;

  Box box_of(Point block) const {
    return {block.x * side, block.y * side, side, std::min(side, height_ - block.y * side)};
  }
  void price_block(const Task& task, Point block);
  void mark_surroundings(Point block);

  std::unique_ptr<Cell[]> cells_;
  std::int64_t capacity_ = 0;
  std::ptrdiff_t pitch_ = 0;
  int height_ = 0;
  BitGrid is_ready_;  // for each block
  PodVector<Point> ready_;
};

}  // namespace mapgen
