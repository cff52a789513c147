// Keeps a command from writing over a file that it reads, as a slip such as `-o level.struct`
// would. Whatever opens a file for the user notes it here, and each Destination holds an
// OutputGuard. Whichever of the two comes second throws, before anything is written. Files are
// compared by identity, so links and other spellings of a path make no difference.
#pragma once

#include <stdexcept>
#include <string>

namespace mapgen {

// Not derived from Error: an audit writes those into its report, which would overwrite the file.
class OverwriteRefused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// "-" is standard input. A path that is no regular file is passed over.
void note_input(const std::string& path);

// For a file that exists and is about to be replaced.
class OutputGuard {
 public:
  explicit OutputGuard(std::string path);
  ~OutputGuard();
  OutputGuard(const OutputGuard&) = delete;
  OutputGuard& operator=(const OutputGuard&) = delete;

 private:
  std::string path_;
};

}  // namespace mapgen
