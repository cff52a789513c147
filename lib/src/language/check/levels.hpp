// `levels`, `$level` and `below`: what makes a seed give a stack of maps.
//
// `$level` is a variable like a drawn param, so whatever may depend on a param may depend on it.
// It is the first one, and exists only in a definition that has `levels`.
#pragma once

#include <span>

#include "language/check/checker.hpp"

namespace mapgen {

// Whether any structure has `levels`. Params need to know that before the root is chosen.
bool mentions_levels(const Document& document);

// Reads the root's `levels`, and sets apart the `ensure` lines that judge the whole stack.
void check_levels(std::span<const TypeId> used, Checker& checker);

// What `below` names, which is looked for in the whole of the level above. Null without the key.
std::unique_ptr<Reference> check_below(const Node* node, const StatementSite& site,
                                       Checker& checker);

}  // namespace mapgen
