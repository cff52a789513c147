#pragma once

#include <string>
#include <string_view>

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
  void finish();

  // Whether standard output's reader has left, as `head` does. Writes then go nowhere, and a long
  // job should stop, with the exit code that it has earned so far.
  bool reader_left() const { return reader_left_; }
  bool is_terminal() const;
  // As against standard output, a device or a pipe.
  bool is_file() const { return !target_.empty(); }

 private:
  void open_temporary(int mode);
  [[noreturn]] void fail() const;

  std::string name_;  // empty for standard output
  std::string target_;
  std::string temporary_;  // empty unless it exists
  int file_ = -1;
  bool reader_left_ = false;
};

}  // namespace mapgen
