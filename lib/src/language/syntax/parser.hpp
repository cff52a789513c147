#pragma once

#include "language/syntax/syntax.hpp"

namespace mapgen {

// Reads on after a mistake, to report as many as it can. Throws GiveUp if braces do not pair,
// unless the text is a draft.
SyntaxFile parse_file(Reporter& reporter, int file);
// The same for the beginning of a draft, which as a whole lacks that many closing braces.
SyntaxFile parse_beginning(Reporter& reporter, int file, int missing_braces);

// Reads a source that is one value, as --set gives it. Empty after a mistake.
std::vector<Item> parse_lone_value(Reporter& reporter, int file);

}  // namespace mapgen
