#pragma once

#include <vector>

#include "audit/explain/cut_off.hpp"
#include "drawing/replay.hpp"

namespace mapgen {

// Every line that painted the barrier, the latest first, and then the one that painted most of the
// pocket. Needs a pocket.
std::vector<BlamedLine> blame(const Drawing& drawing, const CutOff& cut_off);
// Every line that shows in these cells of the map, the latest first.
std::vector<BlamedLine> blame(const Drawing& drawing, const BitGrid& cells, const char* role);

}  // namespace mapgen
