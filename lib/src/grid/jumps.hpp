#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/geometry.hpp"

namespace mapgen {

constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

// Steps between cells that are not neighbours. A jump has two sides, and leads from any cell of one
// to any cell of the other, either way. Listing sides, not pairs, keeps n portals at a cost of n.
class Jumps {
 public:
  struct End {
    Point cell;
    int side = 0;  // the other side of its jump is side ^ 1
  };

  void clear() {
    by_side_.clear();
    by_cell_.clear();
    sides_ = 0;
  }
  // A jump with an empty side leads nowhere, and is left out.
  void add(std::span<const Point> one, std::span<const Point> other) {
    if (one.empty() || other.empty()) return;
    for (const auto side : {one, other}) {
      for (const Point cell : side) by_side_.push_back({cell, sides_});
      ++sides_;
    }
  }
  // Must follow the last add().
  void finish() {
    by_cell_ = by_side_;
    std::ranges::sort(by_cell_, reads_before, &End::cell);
  }

  bool empty() const { return sides_ == 0; }
  int sides() const { return sides_; }
  std::span<const End> side(int number) const {
    return std::ranges::equal_range(by_side_, number, {}, &End::side);
  }
  std::span<const End> ends_at(Point cell) const {
    return std::ranges::equal_range(by_cell_, cell, reads_before, &End::cell);
  }

 private:
  std::vector<End> by_side_;
  std::vector<End> by_cell_;
  int sides_ = 0;
};

}  // namespace mapgen
