#include "walk/side/side_moves.hpp"

#include <algorithm>

namespace mapgen::side {

void SideMoves::reset(MapView& view, const WalkOptions& options) {
  view_ = &view;
  places_.clear();
  is_read_ =
      reader_.read({&view_, 1}, {options.without, options.blocked, 0, WorldReader::Locks::open}) &&
      options.width == 1;
}

void SideMoves::find_footings(const Reference& reference, Targets& footings) {
  footings = reader_.find_footings(0, reference);
  places_.insert(places_.end(), footings.cells.begin(), footings.cells.end());
}

void SideMoves::spread(std::span<const Point> starts) {
  std::ranges::sort(places_, reads_before);
  places_.erase(std::unique(places_.begin(), places_.end()), places_.end());
  place_moves_.assign(places_.size(), -1);
  if (!is_read_) return;
  World& world = reader_.world();
  world.touch_suffices = true;
  world.starts.clear();
  for (const Point start : starts) world.starts.push_back({0, start});
  reader_.remove_things();
  for (const Point place : places_) {
    world.levels.front().features.push_back({place, Feature::Role::thing, world.thing_count++});
  }
  reader_.finish();
  graph_.reset(world, StateGraph::Grain::by_cell);
  // The search is breadth first, so what it found before passing its limits is still right.
  graph_.explore_surely();
  work_ += graph_.work();

  // The fall from a start is no move.
  node_moves_.assign(graph_.size(), -1);
  for (int node = StateGraph::start_node(0); node < graph_.size(); ++node) {
    if (node >= graph_.first_rest()) node_moves_[node] = node_moves_[graph_[node].parent] + 1;
    for (const int place : graph_.things_after(node)) {
      if (place_moves_[place] < 0) place_moves_[place] = node_moves_[node] + 1;
    }
  }
}

int SideMoves::steps_to(Point place) const {
  return place_moves_[std::ranges::lower_bound(places_, place, reads_before) - places_.begin()];
}

}  // namespace mapgen::side
