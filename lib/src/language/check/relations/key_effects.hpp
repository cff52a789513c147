#pragma once

#include "language/check/checker.hpp"

namespace mapgen {

// Reports the keys and flags of a relation that would have no effect. Needs its action and subject.
void check_keys_have_effect(const Relation& relation, const Properties& properties,
                            Location location, Checker& checker);

// Needs all of the relation to have been read.
Shortcuts choose_shortcuts(const Relation& relation, const Properties& properties,
                           const Plan& plan);

}  // namespace mapgen
