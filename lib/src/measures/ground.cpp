#include "measures/ground.hpp"

namespace mapgen {

void Ground::reset(MapView& view, std::span<const Reference> without) {
  view_ = &view;
  walkable_ = &view.walkable();
  is_narrowed_ = false;
  for (const Reference& reference : without) {
    narrow();
    view.find(reference, found_);
    for (const Point cell : found_.cells) narrowed_.clear(cell);
  }
}

void Ground::narrow() {
  if (!is_narrowed_) narrowed_ = *walkable_;
  is_narrowed_ = true;
}

void Ground::block(const BitGrid& cells) {
  narrow();
  narrowed_.remove(cells);
}

void Ground::add_cells_named(std::string_view name, std::vector<Point>& cells) {
  const std::span<const Tile> legend = view_->legend();
  for (int tile = 0; tile < std::ssize(legend); ++tile) {
    if (!legend[tile].answers_to(name)) continue;
    view_->showing(tile).for_each([&](Point cell) {
      if (open().test(cell)) cells.push_back(cell);
    });
  }
}

const Jumps& Ground::jumps() {
  jumps_.clear();
  if (!view_->has_portals()) return jumps_;
  const std::span<const Tile> legend = view_->legend();
  for (int tile = 0; tile < std::ssize(legend); ++tile) {
    if (legend[tile].rule != Rule::leads_to) continue;
    sources_.clear();
    targets_.clear();
    view_->showing(tile).for_each([&](Point cell) {
      if (open().test(cell)) sources_.push_back(cell);
    });
    if (!sources_.empty()) add_cells_named(legend[tile].rule_tile, targets_);
    jumps_.add(sources_, targets_);
  }
  jumps_.finish();
  return jumps_;
}

void Ground::find_footings(const Reference& reference, Targets& footings) {
  const Topology topology = view_->topology();
  const BitGrid& standing = open();
  view_->find(reference, found_);
  footings.clear();
  for (std::size_t index = 0; index < found_.group_count(); ++index) {
    const std::span<const Point> group = found_.group(index);
    // A match that only `without` blocks is out of reach, and not a thing to walk up to.
    bool blocks = true;
    for (const Point cell : group) {
      if (!walkable_->has(cell)) continue;
      blocks = false;
      if (standing.test(cell)) footings.cells.push_back(cell);
    }
    for (const Point cell : blocks ? group : group.first(0)) {
      for (int direction = 0; direction < topology.moves; ++direction) {
        Point next = cell;
        if (topology.step(next, direction, standing.size()) && standing.test(next)) {
          footings.cells.push_back(next);
        }
      }
    }
    footings.group_ends.push_back(footings.cells.size());
  }
}

}  // namespace mapgen
