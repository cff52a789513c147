#include "io/keyboard.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <string_view>
#include <thread>

namespace mapgen {
namespace {

// A job in the background would be stopped for touching the terminal.
bool has_the_terminal() {
  return isatty(STDOUT_FILENO) != 0 && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

int read_byte(std::chrono::milliseconds longest) {
  pollfd readable = {STDIN_FILENO, POLLIN, 0};
  if (poll(&readable, 1, static_cast<int>(longest.count())) <= 0) return Keyboard::no_key;
  unsigned char byte = 0;
  if (read(STDIN_FILENO, &byte, 1) == 1) return byte;
  std::this_thread::sleep_for(longest);  // a terminal that is gone is always readable
  return Keyboard::no_key;
}

// What follows ESC: [ or O, perhaps numbers, and a letter.
int read_escape_sequence() {
  constexpr std::chrono::milliseconds pause(20);
  int byte = read_byte(pause);
  if (byte != '[' && byte != 'O') return Keyboard::no_key;
  do {
    byte = read_byte(pause);
  } while (byte >= ' ' && byte < '@');
  const std::size_t direction = std::string_view("ACBD").find(static_cast<char>(byte));
  return direction < 4 ? Keyboard::arrow + static_cast<int>(direction) : Keyboard::no_key;
}

}  // namespace

int Keyboard::wait_for_key(std::chrono::milliseconds longest) {
  termios modes = {};
  if (!has_the_terminal() || tcgetattr(STDIN_FILENO, &modes) != 0) {
    std::this_thread::sleep_for(longest);
    return no_key;
  }
  // Checked on each call, since a shell puts its own modes back at Ctrl-Z.
  if ((modes.c_lflag & (ICANON | ECHO)) != 0) {
    if (!restore_terminal_) {
      restore_terminal_ = [original = modes] {
        if (has_the_terminal()) tcsetattr(STDIN_FILENO, TCSANOW, &original);
      };
    }
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    // A read must not wait: Ctrl-C throws away the keys that poll() has just announced.
    modes.c_cc[VMIN] = 0;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  }
  const int byte = read_byte(longest);
  return byte == '\x1b' ? read_escape_sequence() : byte;
}

std::optional<Size> terminal_size() {
  winsize window = {};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) {
    return std::nullopt;
  }
  return Size{window.ws_col, window.ws_row};
}

}  // namespace mapgen
