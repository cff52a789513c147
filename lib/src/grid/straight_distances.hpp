#pragma once

#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"

namespace mapgen {

// Distances as the crow flies, rounded down, in time that follows the number of cells: down each
// column, and then along each row by the lower envelope of parabolas (Meijster, Roerdink and
// Hesselink, 2000). Reuse one, and it allocates nothing.
class StraightDistances {
 public:
  // Makes `distances`, row by row, those of the cells of `part` from the nearest set cell of the
  // grid, which holds that box and has at least one. With `wanted`, laid on the part, rows that
  // have none of its cells are left as they were.
  void measure(const BitGrid& sources, Box part, std::vector<int>& distances,
               const BitGrid* wanted = nullptr);

 private:
  void measure_row(const int* downs, int width, Box part, int* distances);

  std::vector<int> downs_;    // to the nearest source in the same column
  std::vector<int> columns_;  // whose parabolas make up the envelope
  std::vector<int> starts_;   // where each of those becomes the lowest
};

}  // namespace mapgen
