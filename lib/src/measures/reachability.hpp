#pragma once

#include <span>

#include "grid/distances.hpp"
#include "measures/expression.hpp"

namespace mapgen {

// Walks from one reference's matches to another's. A walk begins and ends on a thing's walkable
// cells or, if it has none, on a cell next to it. Reuse one, and it allocates nothing.
class Reachability {
 public:
  // Knowing that the map is one region spares the search.
  bool reachable(MapView& view, const Reference& from, const Reference& to, bool connected);
  Quantity distance(MapView& view, const Reference& from, const Reference& to);

 private:
  // Finds both ends' footings. False if either has none.
  bool find_ends(MapView& view, const Reference& from, const Reference& to);
  void find_footings(MapView& view, const Reference& reference, Targets& footings);

  Targets found_;
  Targets starts_;
  Targets ends_;
  Distances distances_;
};

}  // namespace mapgen
