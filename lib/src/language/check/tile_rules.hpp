#pragma once

#include "language/check/checker.hpp"

// The rule of play that a tile has: a lock's conditions, a switch, a ledge, a portal or stairs.
namespace mapgen {

constexpr const char* quest_advice = "give the root one, as in quest { from start  to stairs }";

// Null if the structure is no tile.
Tile* own_tile(TypeId type, Checker& checker);

// Fills in the rule and the worth of every tile, and refuses the locks that make no sense.
void check_tile_rules(Checker& checker);
// For a tile with a rule that the root can make: whether the map has what the rule speaks of.
void check_rule_is_used(TypeId type, Checker& checker);

}  // namespace mapgen
