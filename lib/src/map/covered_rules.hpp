#pragma once

#include <vector>

#include "map/map.hpp"

namespace mapgen {

// The tiles with a rule of play, or with physics, that a map has under its things.
class CoveredRules {
 public:
  void clear() { covered_.clear(); }
  void find(const Map& map) {
    clear();
    for (int index = 0; index < std::ssize(map.under); ++index) {
      if (!map.legend[map.under[index]].holds_under_things()) continue;
      if (!map.legend[map.tiles[index]].is_thing) continue;
      covered_.push_back({{index % map.size.width, index / map.size.width}, map.under[index]});
    }
  }

  bool empty() const { return covered_.empty(); }
  // Sets the cells of one tile, in a grid that has its first cell at `corner` of the map.
  void add_to(BitGrid& cells, int tile, Point corner = {}) const {
    for (const Covered& rule : covered_) {
      if (rule.tile == tile && cells.box().contains(rule.cell - corner))
        cells.set(rule.cell - corner);
    }
  }

 private:
  struct Covered {
    Point cell;
    TileIndex tile;
  };

  std::vector<Covered> covered_;
};

}  // namespace mapgen
