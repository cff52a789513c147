#pragma once

#include <deque>
#include <map>

#include "language/syntax/syntax.hpp"

namespace mapgen {

// A source and all that it includes, with one definition left standing for each name.
struct Document {
  using Definitions = std::map<std::string, const Node*, std::less<>>;

  std::deque<SyntaxFile> files;  // numbered as the reporter's sources are
  Definitions structures;
  Definitions params;
  Definitions fields;
  std::uint64_t hash = 0;
};

// The reporter must hold the main source, and no other.
Document read_document(Reporter& reporter, const IncludeReader& read_include);

}  // namespace mapgen
