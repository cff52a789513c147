#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "walk/moves.hpp"
#include "walk/side/state_graph.hpp"
#include "walk/side/world_reader.hpp"

namespace mapgen::side {

// The sure walker's moves on one map, with locks open and every grant held. A jump is one move, and
// a place is reached as soon as the body touches it. steps_to() knows only of places that
// find_footings() has given.
class SideMoves final : public Moves {
 public:
  void reset(MapView& view, const WalkOptions& options) override;
  bool is_unhindered() const override { return false; }
  void find_footings(const Reference& reference, Targets& footings) override;
  void spread(std::span<const Point> starts) override;
  int steps_to(Point place) const override;

  // Since the last call.
  std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  MapView* view_ = nullptr;
  bool is_read_ = false;
  WorldReader reader_;
  StateGraph graph_;
  std::vector<Point> places_;  // the footings; spread() sorts them into the World's things
  std::vector<int> place_moves_;
  std::vector<int> node_moves_;
  std::int64_t work_ = 0;
};

}  // namespace mapgen::side
