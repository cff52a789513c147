// A MapView is all that a measure may ask of a map.
//
// There is one over a Drawing, which answers from bit layers and makes no cells, and one over a Map
// that was read. A measure that is written against it is therefore the same in `ensure`, in an
// audit of seeds, and in an audit of another generator's maps.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/bit_grid.hpp"
#include "map/quest.hpp"
#include "map/reference.hpp"
#include "map/tile.hpp"

namespace mapgen {

// Where a reference's matches are. Each group of cells is one thing to walk to: one cell that shows
// a walkable tile, all cells that show one copy of a blocking tile, or another structure's shape.
struct Targets {
  std::vector<Point> cells;
  std::vector<std::size_t> group_ends;

  void clear() {
    cells.clear();
    group_ends.clear();
  }
  std::size_t group_count() const { return group_ends.size(); }
  std::span<const Point> group(std::size_t index) const {
    const std::size_t first = index == 0 ? 0 : group_ends[index - 1];
    return std::span(cells).subspan(first, group_ends[index] - first);
  }
  // The middle of the box round a group, which `below` takes for its place.
  Point middle_of(std::size_t index) const {
    Box box = Box::at(group(index).front());
    for (const Point cell : group(index)) box = box.joined(Box::at(cell));
    return box.centre();
  }
  // Makes a group of the cells added since the last one, if there are any.
  void end_group() {
    if (cells.size() > (group_ends.empty() ? 0 : group_ends.back())) {
      group_ends.push_back(cells.size());
    }
  }
};

// What measures may ask of a map, be it a Drawing, one structure of it, or a Map.
class MapView {
 public:
  virtual ~MapView() = default;

  virtual const BitGrid& walkable() = 0;
  virtual const BitGrid& doors() = 0;
  virtual Topology topology() const = 0;
  virtual std::int64_t attempts() const = 0;
  // The values of the params that are drawn for each map.
  virtual std::span<const std::int64_t> params() const = 0;

  virtual std::int64_t count_structures(const Reference& reference) = 0;
  virtual std::int64_t count_cells(const Reference& tile) = 0;
  // Replaces `targets`.
  virtual void find(const Reference& reference, Targets& targets) = 0;

  // The tiles that the map can show, with their rules of play.
  virtual std::span<const Tile> legend() = 0;
  // The cells that show legend()[tile]. It lasts until the next call.
  virtual const BitGrid& showing(int tile) = 0;
  // The same and, if that tile has a rule or physics, the cells where it lies under a thing: a
  // monster that stands in a locked door does not open it.
  virtual const BitGrid& in_play(int tile) = 0;
  // Whether any of the legend has that rule. Asked of every map, so it is quick.
  virtual bool has_rule(Rule rule) const = 0;
  // Null if it has none.
  virtual const Quest* quest() const = 0;
  // Null if it is seen from above.
  virtual const Gravity* gravity() const = 0;
  // Whether each `layout graph` is as it was drawn. A map that was read does not know its graphs.
  virtual std::optional<bool> are_graphs_kept() { return std::nullopt; }
};

// The levels that one quest runs through, first to last. A single map is a stack of one.
using Stack = std::span<MapView* const>;

}  // namespace mapgen
