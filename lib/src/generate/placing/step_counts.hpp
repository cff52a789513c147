#pragma once

#include "generate/workspace.hpp"
#include "grid/distances.hpp"
#include "walk/portal_finder.hpp"

namespace mapgen {

// How far each cell is, on foot, from some structures: what `farthest` chooses by.
class StepCounts {
 public:
  // Walks within `area`, or the whole map if a source lies outside it. False if no source shows.
  // A portal is a step either way, and the cells of `blocked`, if any, cannot be walked on.
  // It floods again only if the sources or the walkable cells have changed.
  bool measure(Workspace& workspace, std::span<const InstanceId> sources, Box area,
               const BitGrid* blocked = nullptr);

  // Steps to the nearest cell of the shape, or to beside it and one more; or Distances::unreached.
  int steps_to(const Shape& shape) const;
  int steps_at(Point cell) const {
    return area_.contains(cell) ? distances_.at(cell - area_.corner()) : Distances::unreached;
  }
  // As Distances::row_from().
  const int* row_from(Point cell) const { return distances_.row_from(cell - area_.corner()); }
  int most_steps() const { return distances_.at(distances_.farthest()); }
  // Rises with each flood, so that what was worked out from the last can be kept until then.
  std::int64_t floods() const { return floods_; }

 private:
  const Portals& find_portals(Workspace& workspace, const BitGrid& open, Box area);

  Distances distances_;
  PortalFinder finder_;
  BitGrid walkable_;
  std::vector<Point> starts_;
  std::vector<Point> flooded_starts_;
  BitGrid flooded_;
  Box area_;
  std::int64_t floods_ = 0;
  std::int64_t attempt_ = -1;
};

}  // namespace mapgen
