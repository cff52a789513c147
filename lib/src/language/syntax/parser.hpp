#pragma once

#include "language/syntax/syntax.hpp"

namespace mapgen {

// Reads on after a mistake, to report as many as it can. Throws GiveUp if braces do not pair.
SyntaxFile parse_file(Reporter& reporter, int file);

// Reads a source that is one value, as --set gives it. Empty after a mistake.
std::vector<Item> parse_lone_value(Reporter& reporter, int file);

}  // namespace mapgen
