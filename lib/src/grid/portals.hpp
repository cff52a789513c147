#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/geometry.hpp"

namespace mapgen {

// Steps between cells that are not neighbours. A portal leads from any of its entrances to any of
// its exits. Listing those, and not every pair, keeps n cells of a portal at a cost of n.
class Portals {
 public:
  struct End {
    Point cell;
    int portal = 0;
  };

  void clear() {
    entrances_.clear();
    exits_.clear();
    by_cell_.clear();
    tiles_.clear();
  }
  // `tile` is any number by which the caller knows it. One that leads nowhere is left out.
  void add(int tile, std::span<const Point> entrances, std::span<const Point> exits) {
    if (entrances.empty() || exits.empty()) return;
    for (const Point cell : entrances) entrances_.push_back({cell, size()});
    for (const Point cell : exits) exits_.push_back({cell, size()});
    tiles_.push_back(tile);
  }
  // Must follow the last add().
  void finish() {
    by_cell_ = entrances_;
    std::ranges::sort(by_cell_, [](End a, End b) {
      return a.cell == b.cell ? a.portal < b.portal : reads_before(a.cell, b.cell);
    });
  }

  bool empty() const { return tiles_.empty(); }
  int size() const { return static_cast<int>(tiles_.size()); }
  int tile(int portal) const { return tiles_[portal]; }
  std::span<const End> entrances(int portal) const {
    return std::ranges::equal_range(entrances_, portal, {}, &End::portal);
  }
  std::span<const End> exits(int portal) const {
    return std::ranges::equal_range(exits_, portal, {}, &End::portal);
  }
  std::span<const End> entrances_at(Point cell) const {
    return std::ranges::equal_range(by_cell_, cell, reads_before, &End::cell);
  }

 private:
  std::vector<End> entrances_;
  std::vector<End> exits_;
  std::vector<End> by_cell_;
  std::vector<int> tiles_;
};

}  // namespace mapgen
