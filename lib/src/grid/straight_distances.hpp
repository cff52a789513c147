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
  // Fills `distances`, row by row, with each cell of `part`'s distance to the nearest set cell of
  // `sources`, which must contain `part` and have a set cell. `wanted` is a mask the size of
  // `part`: rows in which it is empty are left as they were.
  void measure(const BitGrid& sources, Box part, std::vector<int>& distances,
               const BitGrid* wanted = nullptr);

 private:
  void measure_row(const int* downs, int width, Box part, int* distances);

  std::vector<int> column_distances_;  // to the nearest source in the same column
  std::vector<int> columns_;           // whose parabolas make up the envelope
  std::vector<int> starts_;            // where each of those becomes the lowest
};

}  // namespace mapgen
