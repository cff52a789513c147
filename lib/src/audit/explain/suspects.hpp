#pragma once

#include <span>

#include "grid/bit_grid.hpp"
#include "measures/measures.hpp"

namespace mapgen {

// The cells whose being cut off could explain why checks with these calls failed. If one counts
// regions, that is any cell. For a walk that has no way, it is the goals that no start reaches; or
// the starts, if such a goal is in the largest region, since then it is they that are shut in.
BitGrid suspects_of(std::span<const MeasureCall> calls, Measures& measures);

}  // namespace mapgen
