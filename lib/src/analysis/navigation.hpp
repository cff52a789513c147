#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"

namespace mapgen::analysis {

// The one that counts, where one file replaces another's. Null for a name that only `as` gives.
const Node* definition_named(const Document& document, const Name& name);

// Where a word's name is defined or given, or where the file that it includes begins.
std::optional<Location> find_definition(const Outline& outline, const Word& word);

// Every word that has this name, its definitions too, in all of the outline's files.
std::vector<const Word*> find_references(const Outline& outline, const Name& name);

struct Symbol {
  Name name;
  Location location;  // of its name
  Location whole;
  const Node* node = nullptr;
};

// What one file defines, in the order of its text.
std::vector<Symbol> find_symbols(const Outline& outline, int file);

}  // namespace mapgen::analysis
