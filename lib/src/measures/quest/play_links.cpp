// The part of PlayGraph that follows portals and stairs.
#include <algorithm>
#include <utility>

#include "measures/quest/play_graph.hpp"

namespace mapgen {

void PlayGraph::add_portal(int level, int tile) {
  MapView& view = *stack_[level];
  const int hub = size();
  const std::size_t edges_before = edges_.size();
  view.showing(tile).for_each([&](Point cell) {
    const int node = node_at({level, cell});
    if (node >= 0) edges_.push_back({node, hub});
  });
  if (edges_.size() == edges_before) return;
  nodes_.push_back({.is_hub = true});
  cells_.clear();
  ground(level).add_cells_named(view.legend()[tile].rule_tile, cells_);
  for (const Point cell : cells_) {
    const int node = node_at({level, cell});
    if (!nodes_[node].is_ledge()) edges_.push_back({hub, node});
  }
}

void PlayGraph::add_stairs(int level, int tile) {
  MapView& view = *stack_[level];
  view.showing(tile).for_each([&](Point cell) {
    Position at{level, cell};
    const int node = node_at(at);
    if (node < 0) return;
    if (find_landing(at, view.legend()[tile])) edges_.push_back({node, node_at(at)});
  });
}

// Moves `at` to the other end of its stairs.
bool PlayGraph::find_landing(Position& at, const Tile& stairs) {
  at.level += stairs.rule == Rule::down_to ? 1 : -1;
  if (at.level < 0 || at.level >= std::ssize(stack_)) return false;
  if (const std::pair wanted{&stairs, at.level}; std::exchange(landings_of_, wanted) != wanted) {
    // Blocked ones too: `without` takes a way away, and never makes the stairs lead elsewhere.
    MapView& view = *stack_[at.level];
    landings_.clear();
    for (int tile = 0; tile < std::ssize(view.legend()); ++tile) {
      if (!view.legend()[tile].answers_to(stairs.rule_tile)) continue;
      view.showing(tile).for_each([&](Point cell) { landings_.push_back(cell); });
    }
    std::ranges::sort(landings_, reads_before);
  }
  if (landings_.size() == 1) at.cell = landings_.front();
  if (!std::ranges::binary_search(landings_, at.cell, reads_before)) return false;
  const int node = node_at(at);
  return node >= 0 && !nodes_[node].is_ledge();
}

void PlayGraph::add_destinations(Position from, const Tile& tile,
                                 std::vector<Position>& destinations) {
  if (tile.rule == Rule::down_to || tile.rule == Rule::up_to) {
    if (find_landing(from, tile)) destinations.push_back(from);
  } else if (tile.rule == Rule::leads_to) {
    cells_.clear();
    ground(from.level).add_cells_named(tile.rule_tile, cells_);
    for (const Point cell : cells_) {
      const Position to{from.level, cell};
      if (to != from && !nodes_[node_at(to)].is_ledge()) destinations.push_back(to);
    }
  }
}

}  // namespace mapgen
