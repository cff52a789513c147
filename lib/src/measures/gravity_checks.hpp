#pragma once

#include <string>

#include "measures/expression.hpp"

namespace mapgen {

// Gives "", or why an expression cannot be asked of a map under gravity. A check may not want one
// of the sure walker's measures to be 0, since a real player can do more than that walker.
std::string gravity_conflict(const Expression& expression, bool is_check);

}  // namespace mapgen
