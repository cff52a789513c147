// Every result that the program writes passes through a Destination, so that no command can leave
// half a file, or miss a failed write.
//
// The bytes go to a temporary file, which takes the target's name once it is whole. A target that
// can be written but not replaced, because it is a mount point or its folder is closed to us, has
// the finished bytes copied into it instead. One that the command read is refused
// (overwrite_guard.hpp).
#pragma once

#include <list>
#include <optional>
#include <string>
#include <string_view>

#include "io/overwrite_guard.hpp"

namespace mapgen {

// Where a result goes: standard output, or a file that appears whole at finish() or not at all.
// Unbuffered. Every failure throws an Error.
class Destination {
 public:
  // An empty path, or "-", is standard output.
  explicit Destination(const std::string& path = "");
  ~Destination();
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;

  void write(std::string_view bytes);
  // Closes the file, which does not appear yet. So any number can wait for finish_together().
  void end_writing();
  void finish();
  // Finishes files that belong together, and empties the list. No signal comes between two.
  static void finish_together(std::list<Destination>& files);

  // Whether standard output's reader has left, as `head` does. Writes then go nowhere, and a long
  // job should stop, with the exit code that it has earned so far.
  bool reader_left() const { return reader_left_; }
  bool is_terminal() const;
  // False for standard output, a device or a pipe.
  bool is_file() const { return !target_.empty(); }

 private:
  bool open_temporary(const std::string& folder, int mode);
  void put_in_place();
  void copy_into_target();
  [[noreturn]] void fail() const;

  std::string name_;  // empty for standard output
  std::string target_;
  std::string temporary_;             // empty unless it exists
  std::optional<OutputGuard> guard_;  // if the target exists
  int file_ = -1;
  bool is_beside_target_ = true;  // the temporary file
  bool reader_left_ = false;
};

}  // namespace mapgen
