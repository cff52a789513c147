#pragma once

#include <atomic>
#include <functional>

namespace mapgen {

// From now on Ctrl-C, SIGTERM and SIGHUP remove unfinished files before they end the program, and
// a closed pipe or a file size limit is a failed write.
void handle_signals();

// Runs `create`, and has a signal remove `path` until forget_on_signal() gets the same pointer.
// No signal ends the program in between the two steps.
void remove_on_signal(const char* path, const std::function<void()>& create);
void forget_on_signal(const char* path);

// While one exists, the first signal only sets a flag, so that the command can wind up. A second
// ends the program.
class Interruption {
 public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  const std::atomic<bool>& flag() const;
  bool happened() const { return flag().load(); }
};

}  // namespace mapgen
