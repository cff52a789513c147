// Tells when files have been saved.
//
// Editors save in place, by renaming a new file over the old, or by removing it first, and each
// system has its own way to tell of some of that; on a network drive or in a container, often none.
// Definitions are small, so this simply reads them again and compares, which sees every kind of
// save.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace mapgen {

class WatchedFiles {
 public:
  // Call it before the file is used, so that no save falls between the two. It need not exist.
  void add(const std::string& path);

  // Whether one differs from when it was added, and all are as at the last call. Called a few
  // times a second, it thus waits for the end of a save.
  bool were_saved();

 private:
  using Contents = std::map<std::string, std::optional<std::string>>;

  Contents added_;
  Contents latest_;
};

}  // namespace mapgen
