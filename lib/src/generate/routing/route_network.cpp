#include "generate/routing/route_network.hpp"

#include <array>

namespace mapgen {

void RouteNetwork::add(std::span<const PathCell> way, int own, InstanceId end, Box bounds) {
  if (bounds != bounds_) clear();
  bounds_ = bounds;
  if (std::ssize(grid_) < bounds.area()) grid_.resize(bounds.area());
  int next = -1;
  if (own < std::ssize(way) && leads_to(way[own].cell, end)) {
    next = node_at(way[own].cell);
  } else {
    own = static_cast<int>(way.size());
  }
  for (int index = own - 1; index >= 0; --index) {
    nodes_.push_back({way[index].cell, next, end});
    next = static_cast<int>(nodes_.size()) - 1;
    if (bounds.contains(way[index].cell)) grid_[index_of(way[index].cell)] = next;
    if (next % 8 == 0) landmarks_.add(Box::at(way[index].cell), next);
  }
}

Box RouteNetwork::aim_from(Box start, InstanceId end, Box goal, std::int64_t& work) {
  std::array<BoxTree::Neighbour, 1> nearest;
  const auto leads_there = [&](int node) { return nodes_[node].end == end; };
  if (landmarks_.find(start, nearest, work, leads_there) == 0 ||
      nearest.front().gap >= gap_between(start, goal))
    return goal;
  // A little farther on, so that the roads meet in a fork and not in a T.
  int node = nearest.front().item;
  for (int left = nearest.front().gap / 2; left > 0 && nodes_[node].next >= 0; --left)
    node = nodes_[node].next;
  return Box::at(nodes_[node].cell);
}

bool RouteNetwork::follow(std::vector<PathCell>& way, const BitGrid& passable) const {
  const auto length = way.size();
  for (int node = nodes_[node_at(way.back().cell)].next; node >= 0; node = nodes_[node].next) {
    const Point cell = nodes_[node].cell;
    // Where trees overlap, a way can have met this one from the wrong side.
    const bool turns_back = way.size() >= 2 && way[way.size() - 2].cell == cell;
    if (!passable.test(cell) || turns_back) {
      way.resize(length);
      return false;
    }
    way.push_back({cell});
  }
  return true;
}

}  // namespace mapgen
