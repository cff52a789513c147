#pragma once

#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "language/syntax/syntax.hpp"

namespace mapgen {

// A source and all that it includes. Where a file replaces a name, only the replacement is listed.
struct Document {
  using Definitions = std::map<std::string, const Node*, std::less<>>;

  std::deque<SyntaxFile> files;  // numbered as the reporter's sources are
  // Each include's name, and the file that it means. A file's first is the one that brought it in.
  std::vector<std::pair<Location, int>> includes;
  Definitions structures;
  Definitions params;
  Definitions fields;
  std::uint64_t hash = 0;
};

// The reporter must hold the main source, and no other.
Document read_document(Reporter& reporter, const IncludeReader& read_include);

}  // namespace mapgen
