// Without a quest, the measures take a lock or a ledge for open ground, and a portal for a step
// either way. A verdict on such a map would ignore those rules, so it is refused.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "map/map.hpp"

namespace mapgen {

// Those that a map shows, or has under a thing.
std::vector<const Tile*> tiles_in_play(const Map& map);

// Whether only a quest heeds this tile's rule. `tiles` are all those of the map, and tell whether a
// portal has a way back.
bool needs_quest(const Tile& tile, std::span<const Tile* const> tiles);

// "'red_door' is a lock, and nothing is proved of it without a quest", for the first such tile; or
// "" if there is none.
std::string unproved_rule(std::span<const Tile* const> tiles);
// The same for the tiles that a map shows, or has under its things. Gives "" if the map has a quest
// or allows `no_quest`.
std::string unproved_rule(const Map& map);

constexpr std::string_view unproved_gravity =
    "the map has gravity, and no jump is proved without a quest";

}  // namespace mapgen
