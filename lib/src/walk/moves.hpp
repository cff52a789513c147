// Moves says where a walker can go on one map, with every lock open.
//
// There is a class for each kind of movement. `reachable` and `distance` ask only this interface,
// and a whole search at a time, so that each kind can keep to its own bit grids. What the walker
// holds, and what that opens, is the matter of quest/proof.hpp.
#pragma once

#include <cstdint>
#include <span>

#include "map/view.hpp"

namespace mapgen {

struct WalkOptions {
  std::span<const Reference> without;  // their matches block
  std::int64_t width = 1;              // the side of the square that walks
  const BitGrid* blocked = nullptr;    // more cells that block
};

// Reuse one, and it allocates nothing.
class Moves {
 public:
  virtual ~Moves() = default;

  // Forgets the last map. The view must last until the next reset.
  virtual void reset(MapView& view, const WalkOptions& options) = 0;
  // Whether the walker goes just where the walkable cells do, so that in a map of one region it
  // reaches every cell from every other.
  virtual bool is_unhindered() const = 0;
  // Makes a group for each match: the places where a walk to or from it ends or begins. A match
  // with nowhere to stand gives an empty group.
  virtual void find_footings(const Reference& reference, Targets& footings) = 0;

  // Searches from these places, for steps_to() to read.
  virtual void spread(std::span<const Point> starts) = 0;
  // The fewest moves from any start; negative where no way leads.
  virtual int steps_to(Point place) const = 0;
};

}  // namespace mapgen
