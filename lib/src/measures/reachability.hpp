#pragma once

#include <memory>

#include "measures/expression.hpp"
#include "walk/side/side_moves.hpp"
#include "walk/top_down.hpp"

namespace mapgen {

// Walks from one reference's matches to another's, with locks open. Reuse one, and it allocates
// nothing.
class Reachability {
 public:
  // Knowing that the map is one region may spare the search.
  bool reachable(MapView& view, const MeasureCall& call, bool is_connected);
  Quantity distance(MapView& view, const MeasureCall& call);
  // The steps that searches under gravity took since the last call.
  std::int64_t take_work() { return side_view_ ? side_view_->take_work() : 0; }

 private:
  // Finds where the walker may stand at both ends. Null if either has nowhere.
  Moves* find_ends(MapView& view, const MeasureCall& call);

  TopDownMoves top_down_;
  std::unique_ptr<side::SideMoves> side_view_;  // made when first needed
  Targets starts_;
  Targets ends_;
};

}  // namespace mapgen
