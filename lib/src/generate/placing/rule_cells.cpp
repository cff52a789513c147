#include "generate/placing/rule_cells.hpp"

#include <algorithm>

namespace mapgen {

RuleCells::RuleCells(Workspace& workspace, int on, std::span<const TileIndex> named)
    : workspace_(workspace) {
  for (const TileIndex tile : workspace.plan.ground_with_rules) {
    if ((on < 0 || workspace.plan.catalog.tile_sets[on][tile] != 0) &&
        std::ranges::count(named, tile) == 0)
      tiles_.push_back(tile);
  }
}

bool RuleCells::meet(const Shape& shape) const {
  return std::ranges::any_of(tiles_, [&](TileIndex tile) {
    const BitGrid& cells = workspace_.layers.showing(tile);
    bool is_met = shape.meets(cells);
    for (const Flip flip : workspace_.mirrors.flips()) {
      shape.for_each_cell([&](Point cell) { is_met = is_met || cells.has(flip.of(cell)); });
    }
    return is_met;
  });
}

void RuleCells::mark(Marks& marks) const {
  const Box map = workspace_.map_box();
  for (const TileIndex tile : tiles_) {
    const BitGrid& cells = workspace_.layers.showing(tile);
    workspace_.spend(marks.mark({map, &cells}));
    for (const Flip flip : workspace_.mirrors.flips()) {
      cells.for_each([&](Point image) {
        const Point cell = flip.inverse().of(image);
        if (map.contains(cell)) marks.mark({Box::at(cell)});
      });
    }
  }
}

}  // namespace mapgen
