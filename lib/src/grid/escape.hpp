#pragma once

#include <cstdint>
#include <vector>

#include "grid/solvers.hpp"

namespace mapgen {

// The rules of walking out of a map, with no screen or keys.
class Escape {
 public:
  enum class Step : std::uint8_t { taken, blocked, forbidden };

  // With `strict`, a visited cell is entered only to back out, and a cell backed out of is closed.
  // The grid must outlive the game.
  Escape(const BitGrid& walkable, Topology topology, Point start, Point goal, bool strict);

  // `direction` indexes `steps`.
  Step step(int direction);

  // The computer's way from here: by the right-hand rule, or the shortest if that would circle.
  Trail computer_walk() const;
  // Takes the next cell of that walk, to which `strict` does not apply.
  void follow(Point cell);

  Point position() const { return position_; }
  int step_count() const { return step_count_; }
  bool visited(Point cell) const { return visited_.test(cell); }
  bool escaped() const { return position_ == goal_; }
  // Whether the rules leave no step to take.
  bool stuck() const;

 private:
  Step judge(int direction, Point& next) const;

  const BitGrid& walkable_;
  Topology topology_;
  Point goal_;
  bool strict_;
  Point position_;
  int step_count_ = 0;
  BitGrid visited_;
  std::vector<Point> way_back_;
};

}  // namespace mapgen
