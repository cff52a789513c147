#pragma once

#include <span>

#include "grid/distances.hpp"
#include "measures/expression.hpp"
#include "measures/ground.hpp"

namespace mapgen {

// Walks from one reference's matches to another's, with locks open and ledges as floor. A walker
// wider than a cell is a square, known by its top left corner, and fits through no portal. Reuse
// one, and it allocates nothing.
class Reachability {
 public:
  // Knowing that the map is one region spares the search, if there are no options.
  bool reachable(MapView& view, const MeasureCall& call, bool connected);
  Quantity distance(MapView& view, const MeasureCall& call);

 private:
  // Finds where the walker may stand at both ends. False if either has nowhere.
  bool find_ends(MapView& view, const MeasureCall& call);
  void spread(Topology topology);
  void find_squares(Topology topology);
  // Replaces each group by the squares that cover a cell of it.
  void widen(Targets& footings, Topology topology);

  Ground ground_;
  int width_ = 1;
  BitGrid squares_;
  BitGrid shifted_;
  Targets starts_;
  Targets ends_;
  Targets widened_;
  Distances distances_;
};

}  // namespace mapgen
