#pragma once

#include <cstdint>
#include <vector>

#include "grid/lanes.hpp"

namespace mapgen {

// Distances as the crow flies, rounded down, in time that follows the number of cells: down each
// column, and then along each row by the lower envelope of parabolas (Meijster, Roerdink and
// Hesselink, 2000). Where sources are near, it is quicker to try every column within reach, many
// cells at a time. Reuse one, and it allocates nothing.
class StraightDistances {
 public:
  // Fills `distances`, row by row, with each cell of `part`'s distance to the nearest set cell of
  // `sources`, which must contain `part` and have a set cell. `wanted` is a mask the size of
  // `part`: the distances of other cells may be left as they were.
  void measure(const BitGrid& sources, Box part, std::vector<int>& distances,
               const BitGrid* wanted = nullptr);

 private:
  // Unsigned, since a column can be as long as a Lane counts.
  using Down = std::uint16_t;

  void measure_columns(const BitGrid& sources, int first_row);
  bool scan_row(const Down* downs, int width, Box part, const Word* wanted, int* distances);
  void envelop_row(const Down* downs, int width, Box part, int* distances);

  std::vector<Down> column_distances_;  // to the nearest source in the same column
  std::vector<Lane> squares_;           // of one row of those, with a margin
  std::vector<int> columns_;            // whose parabolas make up the envelope
  std::vector<int> starts_;             // where each of those becomes the lowest
};

// Makes `near` the cells that StraightDistances puts at most `radius` from a source. It takes about
// three passes over the grid's words for each cell of the radius.
void find_cells_within(const BitGrid& sources, int radius, BitGrid& near);

}  // namespace mapgen
