#pragma once

#include "grid/bit_grid.hpp"
#include "grid/random.hpp"

namespace mapgen::test {

inline BitGrid random_grid(Size size, int percent_set, Random& random) {
  BitGrid grid(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (random.percent(percent_set)) grid.set({x, y});
    }
  }
  return grid;
}

inline BitGrid inverted(const BitGrid& grid) {
  BitGrid others(grid.size(), true);
  others.remove(grid);
  return others;
}

}  // namespace mapgen::test
