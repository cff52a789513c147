#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/workspace.hpp"

namespace mapgen::analysis {

struct RenamedFile {
  Source source;             // as it is now
  std::vector<int> offsets;  // of the old name, in order
  std::string new_text;
};

// The files that change, by Source::key(). It tries the rename out, and throws an Error that says
// why if any definition would then mean something else: so when the name is taken, is bundled, or
// is used where no word says it, as `floor` is by a cave.
//
// Names choose random streams, so a seed may give another map afterwards.
std::map<std::string, RenamedFile> rename(const Name& name, const std::string& new_name,
                                          const Source& source, const Workspace& workspace);

// Throws an Error if no rename of this name could work.
void check_can_rename(const Name& name, const Outline& outline);

}  // namespace mapgen::analysis
