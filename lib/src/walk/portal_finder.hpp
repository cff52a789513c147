#pragma once

#include <vector>

#include "grid/portals.hpp"
#include "map/tile.hpp"

namespace mapgen {

// Lists the portals that the rule `leads_to` makes on a map. Reuse one, and it allocates nothing.
class PortalFinder {
 public:
  // tile_of(int) gives each Tile of a legend, and add_cells(int, is_exit, std::vector<Point>&)
  // appends the open cells of one. With `both_ways`, each portal also leads back.
  template <typename TileOf, typename AddCells>
  const Portals& find(int tile_count, TileOf tile_of, AddCells add_cells, bool both_ways) {
    portals_.clear();
    for (int portal = 0; portal < tile_count; ++portal) {
      if (tile_of(portal).rule != Rule::leads_to) continue;
      entrances_.clear();
      exits_.clear();
      add_cells(portal, false, entrances_);
      for (int tile = 0; tile < tile_count && !entrances_.empty(); ++tile) {
        if (tile_of(tile).answers_to(tile_of(portal).rule_target)) add_cells(tile, true, exits_);
      }
      portals_.add(portal, entrances_, exits_);
      if (both_ways) portals_.add(portal, exits_, entrances_);
    }
    portals_.finish();
    return portals_;
  }
  void clear() { portals_.clear(); }
  const Portals& portals() const { return portals_; }

 private:
  Portals portals_;
  std::vector<Point> entrances_;
  std::vector<Point> exits_;
};

}  // namespace mapgen
