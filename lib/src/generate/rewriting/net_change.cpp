// Paints what a `rewrite` block has changed: one structure for each rule and tile, then the things.
#include <algorithm>

#include "generate/rewriting/rewriter.hpp"

namespace mapgen {

bool Rewriter::paint_net_change() {
  auto end = patches_.begin();
  grid_.for_each_net_change([&](Point cell, const RewriteGrid::Mark& mark) {
    auto patch = std::find_if(patches_.begin(), end, [&](const Patch& other) {
      return other.first.rule == mark.rule && other.first.tile == mark.tile;
    });
    if (patch == end) {
      workspace_.spend(Shape{grid_.box()}.words());
      if (patch == patches_.end()) patch = patches_.emplace(patch);
      patch->first = mark;
      patch->cells.reset(grid_.box().size());
      end = patch + 1;
    }
    patch->cells.set(cell);
  });
  const Point corner = grid_.box().corner();
  return std::all_of(patches_.begin(), end,
                     [&](const Patch& patch) {
                       return paint(patch.first, workspace_.keep(patch.cells, corner));
                     }) &&
         std::ranges::all_of(grid_.things(), [&](const RewriteGrid::Mark& thing) {
           return paint(thing, {Box::at(corner + grid_.point_of(thing.cell))});
         });
}

bool Rewriter::paint(const RewriteGrid::Mark& mark, const Shape& shape) {
  const Point first = grid_.point_of(mark.cell);
  const std::uint64_t stream =
      derive(paint_stream_, (std::uint64_t{mark.tile} << 32) + (first.y << 16) + first.x);
  const OriginId origin = plan_.rules[mark.rule].origin;
  if (!plan_.subjects[mark.symbol]) {
    workspace_.paint_tile({plan_.tile_types[mark.tile]}, owner_->instance, shape, stream, origin,
                          owner_->replaces);
    return true;
  }
  const Subject* chosen = nullptr;
  plan_.subjects[mark.symbol]->for_each_choice([&](const Subject& choice) {
    if (workspace_.plan.catalog.types[choice.type].tile == mark.tile) chosen = &choice;
  });
  return maker_.build_in(*chosen, owner_->instance, shape, stream, origin, owner_->replaces);
}

}  // namespace mapgen
