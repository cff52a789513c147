// Text that parses, but gives a map that its author did not mean.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "language/syntax/syntax.hpp"

namespace mapgen {

// `50,000` is the set of 50 and 0.
void refuse_thousands(std::span<const Item> items, Reporter& reporter);

// In `x 1; y 1`, all after the semicolon is a comment. Gives the comment that touches `last`, the
// end of a statement, if it begins with a key. Warns of one that begins with a name and a block.
std::optional<Location> find_suspect_comment(Location last, Reporter& reporter);
// Refuses each of the reporter's suspects that would be a valid statement where it stands. Only the
// checker can tell `y 1` from `in cells`, so `check` is run on trial reporters to find out.
void refuse_swallowed_statements(Reporter& reporter, const std::function<void(Reporter&)>& check);

}  // namespace mapgen
