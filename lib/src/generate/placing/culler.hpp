#pragma once

#include "generate/workspace.hpp"
#include "grid/regions.hpp"

namespace mapgen {

// Finds the cells that `cull` covers. Each function narrows `cells`, laid on the box of `shape`,
// from those that may be covered to those that are to be.
class Culler {
 public:
  explicit Culler(Workspace& workspace) : workspace_(workspace) {}

  // With no size, every region but the largest.
  void keep_small_regions(const Shape& shape, std::optional<std::int64_t> below, BitGrid& cells);
  void keep_dead_ends(const Shape& shape, BitGrid& cells);
  // Adds the things that block, and that could be walked up to only from `cells`.
  void add_stranded_things(const Shape& shape, BitGrid& cells);

 private:
  Workspace& workspace_;
  Regions regions_;
  BitGrid open_;
  BitGrid candidates_;
  BitGrid dead_ends_;
  PodVector<Point> waiting_;
};

}  // namespace mapgen
