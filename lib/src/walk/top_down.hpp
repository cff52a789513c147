// How a walker moves over a map that is seen from above. This is the one place that says so.
//
// A step goes to an open neighbour. A ledge is entered and left only by a step in its own
// direction. A portal is one more step, to any of its exits that is no ledge. A walker wider than a
// cell is a square, known by its top left corner: it obeys each ledge under it, and fits through no
// portal.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "grid/distances.hpp"
#include "walk/moves.hpp"
#include "walk/portal_finder.hpp"
#include "walk/wide_walker.hpp"

namespace mapgen {

// Appends where a walker stands to be at a match: on its walkable cells or, if it has none, next to
// them.
void add_footings(std::span<const Point> match, const BitGrid& walkable, Topology topology,
                  std::vector<Point>& footings);

class TopDownMoves final : public Moves {
 public:
  void reset(MapView& view, const WalkOptions& options) override;
  bool is_unhindered() const override { return !is_narrowed_ && !has_ledges_ && portals().empty(); }
  void find_footings(const Reference& reference, Targets& footings) override;
  void spread(std::span<const Point> starts) override;
  int steps_to(Point place) const override { return distances_.at(place); }

  Topology topology() const { return topology_; }
  // Where the walker may stand.
  const BitGrid& open() const { return is_narrowed_ ? narrowed_ : *walkable_; }
  bool is_ledge(Point cell) const { return has_ledges_ && !passable_.back().test(cell); }
  // Whether a step by one of `steps` may begin or end in a cell.
  bool allows(Point cell, int direction) const {
    return (has_ledges_ ? passable_[std::min(direction, 4)] : open()).test(cell);
  }
  // Takes that step. False, and the cell stays, if the map does not allow it.
  bool step(Point& cell, int direction) const {
    Point next = cell;
    if (direction >= topology_.moves || !topology_.step(next, direction, walkable_->size()) ||
        !allows(cell, direction) || !allows(next, direction)) {
      return false;
    }
    cell = next;
    return true;
  }
  // Each is known by its tile's index in the view's legend.
  const Portals& portals() const { return portals_.portals(); }
  // The portals as `connected` and `regions` take them: each leads both ways, even onto a ledge.
  const Portals& two_way_portals() { return find_portals(two_way_portals_, true); }

 private:
  void find_ledges();
  const Portals& find_portals(PortalFinder& finder, bool both_ways);

  MapView* view_ = nullptr;
  Topology topology_;
  const BitGrid* walkable_ = nullptr;
  bool is_narrowed_ = false;
  BitGrid narrowed_;
  // The open cells that a step may touch: for north, east, south and west, and for a diagonal.
  bool has_ledges_ = false;
  std::array<BitGrid, 5> passable_;
  PortalFinder portals_;
  PortalFinder two_way_portals_;
  WideWalker wide_;
  Targets matches_;
  Distances distances_;
};

}  // namespace mapgen
