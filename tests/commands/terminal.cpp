#include "commands/terminal.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace mapgen::test {
namespace {

winsize window_of(int columns, int rows) {
  return {static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
}

}  // namespace

Terminal::Terminal(const Shell& shell, const std::string& command, int columns, int rows) {
  const std::string script = "cd '" + shell.folder().string() +
                             "'; unset NO_COLOR LINES COLUMNS; export TERM=xterm-256color "
                             "PATH='" MAPGEN_BUILD_DIR "':$PATH; " +
                             command;
  const winsize window = window_of(columns, rows);
  child_ = forkpty(&master_, nullptr, nullptr, &window);
  if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
  if (child_ > 0) return;
  execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

Terminal::~Terminal() {
  if (child_ > 0) {
    signal(SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(master_);
}

bool Terminal::read_more() {
  constexpr int patience_ms = 30'000;
  pollfd readable = {master_, POLLIN, 0};
  if (poll(&readable, 1, patience_ms) <= 0) {
    signal(SIGKILL);
    return false;
  }
  std::array<char, 4096> block{};
  const ssize_t count = read(master_, block.data(), block.size());
  if (count > 0) shown_.append(block.data(), count);
  return count > 0;
}

bool Terminal::shows(const std::string& text) {
  while (!contains(shown_, text)) {
    if (!read_more()) return false;
  }
  return true;
}

void Terminal::type(const std::string& keys) const {
  if (write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("cannot type");
}

void Terminal::resize(int columns, int rows) const {
  const winsize window = window_of(columns, rows);
  ioctl(master_, TIOCSWINSZ, &window);
}

void Terminal::signal(int number) const {
  if (child_ > 0) kill(child_, number);
}

int Terminal::finish() {
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(child_, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Terminal::is_restored() const {
  termios modes = {};
  tcgetattr(master_, &modes);
  const std::size_t left = shown_.rfind("\x1b[?1049l");
  return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0 &&
         left != std::string::npos && left > shown_.rfind("\x1b[?1049h");
}

}  // namespace mapgen::test
