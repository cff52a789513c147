// What cannot go with gravity, and what cannot go without it. Each function gives "", or the words
// of a refusal.
#pragma once

#include <span>
#include <string>

#include "map/map.hpp"

namespace mapgen {

// Its rule has no meaning in a side view.
bool is_refused_by_gravity(const Tile& tile);
std::string gravity_conflict(const Tile& tile);
std::string gravity_conflict(Topology topology);

// For the tiles that a map shows or can show, and whether it has gravity.
std::string gravity_problem(std::span<const Tile* const> tiles, bool has_gravity,
                            Topology topology);
std::string gravity_problem(const Map& map);

}  // namespace mapgen
