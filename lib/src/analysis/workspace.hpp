#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"

namespace mapgen::analysis {

// The files that an editor has in view. A file cannot tell which others include it, and those use
// its names too.
struct Workspace {
  std::vector<Source> files;
  IncludeReader read_include = read_beside;
};

using Outlines = std::vector<std::unique_ptr<const Outline>>;

// The outline of `source`, and then that of each file of the workspace that shares the name with
// it: that includes, or is, a file in which one of them has the name.
Outlines outlines_sharing(const Name& name, const Source& source, const Workspace& workspace);

// A word, and the outline whose files its location counts.
struct Occurrence {
  const Outline* outline = nullptr;
  const Word* word = nullptr;

  const Source& source() const { return outline->source(word->location.file); }
};

// Each once, however many of the outlines hold its file. Those of one file are in order.
std::vector<Occurrence> find_occurrences(const Outlines& outlines, const Name& name);

}  // namespace mapgen::analysis
