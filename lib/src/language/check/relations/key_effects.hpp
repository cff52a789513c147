#pragma once

#include "language/check/checker.hpp"

namespace mapgen {

// Reports the keys and flags of a relation that would have no effect. Needs its action and subject.
void check_keys_have_effect(const Relation& relation, const Properties& properties,
                            Location location, Checker& checker);

// The shortcuts that all of its keys and flags allow, and that suit its subject.
Shortcuts shortcuts_of(const Relation& relation, const Properties& properties, const Plan& plan);

// See Relation::lists_cells. False for all that release 1.0 could say, whose draws are fixed.
bool lists_cells(const Relation& relation, const Plan& plan);

}  // namespace mapgen
