#include "measures/reachability.hpp"

namespace mapgen {

// Gives a group for each group found, even one with nowhere to stand.
void Reachability::find_footings(MapView& view, const Reference& reference, Targets& footings) {
  const BitGrid& walkable = view.walkable();
  const Topology topology = view.topology();
  view.find(reference, found_);
  footings.clear();
  std::size_t first = 0;
  for (const std::size_t end : found_.group_ends) {
    const std::span<const Point> group(found_.cells.data() + first, end - first);
    first = end;
    const std::size_t before = footings.cells.size();
    for (const Point cell : group) {
      if (walkable.has(cell)) footings.cells.push_back(cell);
    }
    const bool blocks = footings.cells.size() == before;
    for (const Point cell : blocks ? group : group.first(0)) {
      for (int direction = 0; direction < topology.moves; ++direction) {
        Point next = cell;
        if (topology.step(next, direction, walkable.size()) && walkable.test(next)) {
          footings.cells.push_back(next);
        }
      }
    }
    footings.group_ends.push_back(footings.cells.size());
  }
}

bool Reachability::find_ends(MapView& view, const Reference& from, const Reference& to) {
  find_footings(view, from, starts_);
  find_footings(view, to, ends_);
  return !starts_.cells.empty() && !ends_.cells.empty();
}

bool Reachability::reachable(MapView& view, const Reference& from, const Reference& to,
                             bool connected) {
  if (!find_ends(view, from, to)) return false;
  if (!connected) distances_.spread(view.walkable(), view.topology(), starts_.cells);
  const auto reached = [&](Point cell) {
    return connected || distances_.at(cell) != Distances::unreached;
  };
  const Point* first = ends_.cells.data();
  for (const std::size_t end : ends_.group_ends) {
    const Point* const last = ends_.cells.data() + end;
    if (std::none_of(first, last, reached)) return false;
    first = last;
  }
  return true;
}

Quantity Reachability::distance(MapView& view, const Reference& from, const Reference& to) {
  if (!find_ends(view, from, to)) return std::nullopt;
  distances_.spread(view.walkable(), view.topology(), starts_.cells);
  Quantity nearest;
  for (const Point cell : ends_.cells) {
    const int length = distances_.at(cell);
    if (length != Distances::unreached && (!nearest || length < *nearest)) nearest = length;
  }
  return nearest;
}

}  // namespace mapgen
