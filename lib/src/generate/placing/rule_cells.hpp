// Keeps things off tiles with a rule of play, where a monster would hide a lock or a ledge.
//
// A thing's place is drawn as if there were no such tiles, and drawn again without them only if it
// hits one. Leaving them out from the start would change the draws of released maps that had no
// fault.
#pragma once

#include <span>
#include <vector>

#include "generate/workspace.hpp"

namespace mapgen {

// For the things of one relation or role.
class RuleCells {
 public:
  // `on` is the set of tiles that they may lie on, or -1 for any. Those `named` are not kept off.
  RuleCells(Workspace& workspace, int on, std::span<const TileIndex> named);

  bool are_possible() const { return !tiles_.empty(); }
  // Whether the choice is a thing that would cover such a cell, itself or by a mirror image.
  bool are_hit_by(const Subject& choice, const Shape& shape) const {
    return are_possible() && workspace_.plan.blueprints[choice.type].is_thing && meet(shape);
  }
  // Marks each cell where a thing, or its mirror image, would cover a rule.
  void mark(Marks& marks) const;

 private:
  bool meet(const Shape& shape) const;

  Workspace& workspace_;
  std::vector<TileIndex> tiles_;
};

}  // namespace mapgen
