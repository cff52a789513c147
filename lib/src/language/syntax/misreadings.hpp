#pragma once

#include <span>

#include "language/syntax/syntax.hpp"

namespace mapgen {

// Warnings of text that is valid, but seldom means what was meant. Each is narrow, since
// `check --strict` fails on a warning.

// `50,000` is the set of 50 and 0.
void warn_of_thousands(std::span<const Item> items, Reporter& reporter);
// In `x 1; y 1`, all after the semicolon is a comment. `last` is the token that ends a statement.
void warn_of_swallowed_statement(Location last, Reporter& reporter);

}  // namespace mapgen
