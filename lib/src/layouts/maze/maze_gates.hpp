#pragma once

#include "grid/regions.hpp"
#include "layouts/layout.hpp"

namespace mapgen {

// A maze's entrance or exit: a straight cut from one of its cells to `mouth`.
struct Gate {
  Point cell;
  Point mouth;

  Box cut() const { return Box::between(cell, mouth); }
};

// A gate in the west or east wall of a maze that fills its box.
Gate gate_of_box(Size size, Direction side, Random& random);

// A gate from the largest of a shaped maze's `pieces`, as far towards `side` as can be, or else on
// another side. If other structures' walls enclose the maze, it is just its farthest cell that way.
Gate gate_of_shape(const LayoutInput& input, const Regions& pieces, const BitGrid& floor,
                   Direction side, Random& random);

}  // namespace mapgen
