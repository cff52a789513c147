#pragma once

#include <optional>
#include <string>

#include "analysis/analysis.hpp"

namespace mapgen::analysis {

struct Hover {
  Location location;
  std::string title;  // one line of code
  std::string help;   // plain text, perhaps of several lines
};

// For the word at or just before this byte of the text.
std::optional<Hover> hover(const Analysis& analysis, int offset);

// A structure, param or field in one line, with its glyph, kind and rule if it is a tile.
std::string summary_of(const Node& definition, NameKind kind, const Analysis& analysis);

}  // namespace mapgen::analysis
