#pragma once

#include <bit>
#include <vector>

#include "grid/bit_grid.hpp"

namespace mapgen {

// Numbers the cells of a set in reading order, and gives the number of any in constant time.
class CellRanks {
 public:
  // The cells of `all` that are not in `left_out`.
  void assign(const BitGrid& all, const BitGrid& left_out) {
    cells_ = all;
    cells_.remove(left_out);
    firsts_.clear();
    int count = 0;
    for (const Word word : cells_.words()) {
      firsts_.push_back(count);
      if (word != 0) count += std::popcount(word);
    }
  }
  const BitGrid& cells() const { return cells_; }
  int rank_of(Point cell) const {
    const int index = cell.y * cells_.stride() + (cell.x >> 6);
    return firsts_[index] + std::popcount(cells_.words()[index] & ~(all_bits << (cell.x & 63)));
  }

 private:
  BitGrid cells_;
  std::vector<int> firsts_;  // for each word, how many cells come before it
};

}  // namespace mapgen
