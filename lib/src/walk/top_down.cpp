#include "walk/top_down.hpp"

#include <algorithm>
#include <utility>

namespace mapgen {

void add_footings(std::span<const Point> match, const BitGrid& walkable, Topology topology,
                  std::vector<Point>& footings) {
  const std::size_t before = footings.size();
  for (const Point cell : match) {
    if (walkable.has(cell)) footings.push_back(cell);
  }
  if (footings.size() > before) return;
  for (const Point cell : match) {
    for (int direction = 0; direction < topology.moves; ++direction) {
      Point next = cell;
      if (topology.step(next, direction, walkable.size()) && walkable.test(next)) {
        footings.push_back(next);
      }
    }
  }
}

void TopDownMoves::reset(MapView& view, const WalkOptions& options) {
  view_ = &view;
  topology_ = view.topology();
  walkable_ = &view.walkable();
  has_ledges_ = false;
  wide_.reset(options.width, topology_);
  portals_.clear();
  is_narrowed_ = !options.without.empty() || options.blocked != nullptr || wide_.is_wide();
  if (is_narrowed_) narrowed_ = *walkable_;
  for (const Reference& reference : options.without) {
    view.find(reference, matches_);
    for (const Point cell : matches_.cells) narrowed_.clear(cell);
  }
  if (options.blocked != nullptr) narrowed_.remove(*options.blocked);
  if (view.has_rule(Rule::way)) find_ledges();
  if (wide_.is_wide()) {
    wide_.erode(narrowed_);
    for (BitGrid& cells : std::span(passable_).first(has_ledges_ ? 5 : 0)) wide_.erode(cells);
  } else if (view.has_rule(Rule::leads_to)) {
    find_portals(portals_, false);
  }
}

void TopDownMoves::find_ledges() {
  const std::span<const Tile> legend = view_->legend();
  for (int tile = 0; tile < std::ssize(legend); ++tile) {
    if (legend[tile].rule != Rule::way) continue;
    const BitGrid& ledges = view_->in_play(tile);
    if (!ledges.any()) continue;
    if (!std::exchange(has_ledges_, true)) passable_.fill(open());
    for (int direction = 0; direction < std::ssize(passable_); ++direction) {
      if (direction != legend[tile].way) passable_[direction].remove(ledges);
    }
  }
}

const Portals& TopDownMoves::find_portals(PortalFinder& finder, bool both_ways) {
  const std::span<const Tile> legend = view_->legend();
  const auto add_cells = [&](int tile, bool is_exit, std::vector<Point>& cells) {
    view_->in_play(tile).for_each([&](Point cell) {
      if (open().test(cell) && (both_ways || !is_exit || !is_ledge(cell))) cells.push_back(cell);
    });
  };
  return finder.find(
      static_cast<int>(legend.size()), [&](int tile) -> const Tile& { return legend[tile]; },
      add_cells, both_ways);
}

void TopDownMoves::find_footings(const Reference& reference, Targets& footings) {
  view_->find(reference, matches_);
  footings.clear();
  std::vector<Point>& cells = footings.cells;
  for (std::size_t match = 0; match < matches_.group_count(); ++match) {
    const auto first = std::ssize(cells);
    // A match that only `without` blocks is out of reach, and not a thing to walk up to.
    add_footings(matches_.group(match), *walkable_, topology_, cells);
    if (wide_.is_wide()) wide_.add_covering_squares(cells, first);
    if (is_narrowed_) {
      const auto is_shut = [&](Point cell) { return !narrowed_.test(cell); };
      cells.erase(std::remove_if(cells.begin() + first, cells.end(), is_shut), cells.end());
    }
    footings.group_ends.push_back(cells.size());
  }
}

void TopDownMoves::spread(std::span<const Point> starts) {
  if (!has_ledges_ && portals().empty()) return distances_.spread(open(), topology_, starts);
  distances_.spread(
      open(), [this](Point& cell, int direction) { return step(cell, direction); }, starts,
      portals());
}

}  // namespace mapgen
