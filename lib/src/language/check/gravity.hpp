#pragma once

#include "language/check/checker.hpp"

// The keys of a side view.
namespace mapgen {

// `physics` and `grants`, of one structure. Needs its rule of play.
void check_physics(TypeId type, Checker& checker);
// Reads the root's `gravity`, and reports the root's keys that cannot go with it.
void check_gravity(TypeId root, Checker& checker);
// Reports what needs gravity and lacks it, and what cannot go with it. `used` begins with the root.
void check_uses_of_gravity(std::span<const TypeId> used, Checker& checker);

}  // namespace mapgen
