#pragma once

#include <optional>
#include <vector>

#include "audit/explain/explain.hpp"
#include "walk/position.hpp"

namespace mapgen {

// A walk that a failed `not reachable`, `not winnable` or `not might_win` says there should not be.
struct UnwantedWay {
  std::vector<BitGrid> cells;  // for each level
  Position focus;              // a cell of it, on the level to show
};

// For the first such check that failed, if any did.
std::optional<UnwantedWay> find_unwanted_way(const Judged& judged);

}  // namespace mapgen
