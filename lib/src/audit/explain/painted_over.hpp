#pragma once

#include <span>
#include <vector>

#include "audit/report/report.hpp"
#include "measures/measures.hpp"

namespace mapgen {

class Drawing;

// What the failed checks' calls looked for, and would have found had it not been painted over: the
// first such match of each end that shows nowhere, and of each reference that is counted.
std::vector<PaintedOver> find_painted_over(std::span<const MeasureCall> calls, MapView& view,
                                           const Drawing& drawing);
// The same for a map that was read, as far as its structures tell.
std::vector<PaintedOver> find_painted_over(std::span<const MeasureCall> calls, MapView& view,
                                           const Map& map);

}  // namespace mapgen
