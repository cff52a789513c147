// How the program ends on a signal. No half-written file stays behind, a sweep may first wind up
// and report, and after Ctrl-C the program dies of that signal: a shell goes on with its loop if
// the child merely exits, whatever the code.
#pragma once

#include <functional>

namespace mapgen {

// From now on Ctrl-C, SIGTERM and SIGHUP remove unfinished files before they end the program, and
// a closed pipe or a file size limit is a failed write. A signal that was ignored stays so.
void handle_signals();
// For the end of main(). Returns unless an Interruption took a Ctrl-C.
void die_if_interrupted();

// A signal that would end the program waits until `work` is done.
void without_signals(const std::function<void()>& work);
// Has a signal remove `path` until forget_on_signal() gets the same pointer. Call both inside
// without_signals(), the first in the same one that creates the file.
void remove_on_signal(const char* path);
void forget_on_signal(const char* path);

// While one exists, the first signal only sets a flag, so that the command can wind up. A second
// ends the program.
class Interruption {
 public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  bool happened() const;
};

}  // namespace mapgen
