#pragma once

#include <vector>

#include "analysis/analysis.hpp"
#include "analysis/choices.hpp"

namespace mapgen::analysis {

struct Completions {
  Location location;  // the word round the cursor, which a choice replaces
  // All that fit there, whatever has been typed: editors filter them. A word that is whole is
  // first.
  std::vector<Choice> choices;
};

// For a cursor before this byte of the text, or at its end.
Completions complete(const Analysis& analysis, int offset);

}  // namespace mapgen::analysis
