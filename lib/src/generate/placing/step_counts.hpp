#pragma once

#include "generate/workspace.hpp"
#include "grid/distances.hpp"

namespace mapgen {

// How far each cell is, on foot, from some structures: what `farthest` chooses by.
class StepCounts {
 public:
  // Walks within `area`, or the whole map if a source lies outside it. False if no source shows.
  bool measure(Workspace& workspace, std::span<const InstanceId> sources, Box area);

  // Steps to the nearest cell of the shape, or to beside it and one more; or Distances::unreached.
  int steps_to(const Shape& shape) const;

 private:
  int steps_at(Point cell) const {
    return area_.contains(cell) ? distances_.at(cell - area_.corner()) : Distances::unreached;
  }

  Distances distances_;
  BitGrid walkable_;
  std::vector<Point> starts_;
  Box area_;
};

struct FoundBox {
  Box box;
  Orientation orientation;
  InstanceId holder = root_instance;  // the instance that it lies in, or that it is
};

// Keeps the farthest of the places offered, and any one of those that tie with equal chance.
class BestPlace {
 public:
  void offer(int steps_away, FoundBox found, Random& random) {
    if (steps_away < best_) return;
    ties_ = steps_away == best_ ? ties_ + 1 : 1;
    best_ = steps_away;
    if (draw_rank(ties_, random) == 0) winner_ = found;
  }
  const std::optional<FoundBox>& winner() const { return winner_; }

 private:
  int best_ = 0;
  int ties_ = 0;
  std::optional<FoundBox> winner_;
};

}  // namespace mapgen
