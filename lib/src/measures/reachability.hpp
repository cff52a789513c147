#pragma once

#include "measures/expression.hpp"
#include "walk/top_down.hpp"

namespace mapgen {

// Walks from one reference's matches to another's, with locks open. Reuse one, and it allocates
// nothing.
class Reachability {
 public:
  // Knowing that the map is one region may spare the search.
  bool reachable(MapView& view, const MeasureCall& call, bool is_connected);
  Quantity distance(MapView& view, const MeasureCall& call);

 private:
  // Finds where the walker may stand at both ends. Null if either has nowhere.
  Moves* find_ends(MapView& view, const MeasureCall& call);

  TopDownMoves top_down_;
  Targets starts_;
  Targets ends_;
};

}  // namespace mapgen
