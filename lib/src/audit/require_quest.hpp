// The refusal to judge locks, ledges and one-way portals without a quest (map/unproved_rule.hpp).
#pragma once

#include <string>

#include "language/plan.hpp"

namespace mapgen {

// These throw an Error if there is such a rule and no quest, unless `allow no_quest` waives that.

// For all that a definition can make, whatever the seed.
void require_quest(const Plan& plan);
// For what a map that was read shows. `where` begins the message, as "level.txt:1: ".
void require_quest(const Map& map, const std::string& where);

}  // namespace mapgen
