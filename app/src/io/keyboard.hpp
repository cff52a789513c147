#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "grid/geometry.hpp"

namespace mapgen {

// Keys as they are pressed, without echo, for as long as one exists. It needs no curses, so it is
// there on every system. Unless standard input and output are both the terminal, no key comes.
class Keyboard {
 public:
  static constexpr int no_key = -1;
  static constexpr int arrow = 0x1000;  // plus a Direction

  Keyboard() = default;
  ~Keyboard() {
    if (restore_terminal_) restore_terminal_();
  }
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  int wait_for_key(std::chrono::milliseconds longest);

 private:
  std::function<void()> restore_terminal_;  // empty until its modes are changed
};

// The columns and rows of standard output, if it is a terminal that knows them.
std::optional<Size> terminal_size();

}  // namespace mapgen
