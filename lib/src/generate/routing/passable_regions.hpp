// PassableRegions proves that a route has no way, without the search that would find that out.
//
// A search fails only once it has seen every cell that it can reach, and labelling the regions of a
// bit grid is about a hundred times quicker. So a search that has gone on for long asks here, and
// gives up if its ends have no place in common. It may say that ends can meet when they cannot, but
// never the reverse, so it changes no map. It is not charged to the work limit: whoever asks has
// spent about as much already.
#pragma once

#include <vector>

#include "generate/routing/route_line.hpp"
#include "grid/regions.hpp"

namespace mapgen {

class PassableRegions {
 public:
  // How many cells a search should look at before it asks.
  static std::int64_t cells_before_region_test(const Terrain& terrain, const RouteEnd& to) {
    const std::int64_t words = Shape{terrain.bounds}.words();
    return to.reach().area() / 2 + (terrain.follows_failure ? words / 64 : 1024 + words / 2);
  }

  // Labels the cells within `bounds`, unless they are as they were last time.
  void look_at(const BitGrid& passable, Box bounds);
  // Adds the places that a route can step to from this end. A place is a region, or else one cell
  // that blocks the way, such as a wall that may be opened.
  void list_places(const RouteEnd& end, std::vector<int>& places) const;
  bool may_meet(const RouteEnd& from, const RouteEnd& to);

 private:
  int place_of(Point cell) const;

  Box bounds_;
  BitGrid cells_;
  BitGrid latest_;
  Regions regions_;
  std::vector<int> from_places_;
  std::vector<int> to_places_;
};

}  // namespace mapgen
