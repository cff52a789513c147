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

// A gate from the largest of a shaped maze's `pieces`, as far towards `side` as can be. Failing
// that it takes another side, and in a maze that others' walls enclose, it is a cell at that end.
Gate gate_of_shape(const LayoutInput& input, const Regions& pieces, const BitGrid& floor,
                   Direction side, Random& random);

}  // namespace mapgen
