#pragma once

#include <span>
#include <vector>

#include "walk/position.hpp"
#include "walk/top_down.hpp"

namespace mapgen {

// One step by a portal or by stairs.
struct Journey {
  Position from;
  Position to;
  const Tile* tile = nullptr;  // whose rule allows it
};

// The top-down moves of each level of a stack, and the stairs between them. Reuse one, and it
// allocates nothing.
class StackMoves {
 public:
  // `blocked` is on that one level, and may be null. The views must last until the next reset.
  void reset(Stack stack, std::span<const Reference> without, const BitGrid* blocked,
             int blocked_level);

  Stack stack() const { return stack_; }
  int height() const { return static_cast<int>(stack_.size()); }
  TopDownMoves& operator[](int level) { return levels_[level]; }
  const TopDownMoves& operator[](int level) const { return levels_[level]; }

  // In the order of the cells that they leave.
  std::span<const Journey> stairs() const { return stairs_; }
  std::span<const Journey> stairs_from(Position from) const;
  // By the stairs and portals in a cell, to any other.
  std::vector<Journey> journeys_from(Position from) const;

 private:
  void add_stairs(int level, int tile);

  Stack stack_;
  std::vector<TopDownMoves> levels_;
  std::vector<Journey> stairs_;
  std::vector<Point> landings_;
};

}  // namespace mapgen
