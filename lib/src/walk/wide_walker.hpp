#pragma once

#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"

namespace mapgen {

// Turns cells into the places of a square walker, each of which is the square's top left corner.
class WideWalker {
 public:
  void reset(std::int64_t width, Topology topology) {
    width_ = width;
    topology_ = topology;
  }
  bool is_wide() const { return width_ != 1; }

  // Keeps the corners of the squares that lie wholly in `cells`.
  void erode(BitGrid& cells);
  // Adds to the cells from `first` on the corner of each square that covers one of them, whether
  // it fits there or not. Must follow erode().
  void add_covering_squares(std::vector<Point>& cells, std::ptrdiff_t first);

 private:
  std::int64_t width_ = 1;
  Topology topology_;
  BitGrid scratch_;  // clear between calls
};

}  // namespace mapgen
