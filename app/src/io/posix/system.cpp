#include "io/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace mapgen {

void prepare_standard_streams() {}

bool is_terminal_file(int file) { return isatty(file) != 0; }

FileFacts look_at_file(const std::string& path) {
  struct stat file = {};
  if (stat(path.c_str(), &file) != 0) {
    return {errno == ENOENT ? FileKind::absent : FileKind::unreachable};
  }
  struct stat output = {};
  if (fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
      output.st_ino == file.st_ino) {
    return {FileKind::standard_output};
  }
  if (!S_ISREG(file.st_mode)) return {FileKind::other};
  return {FileKind::regular, static_cast<int>(file.st_mode & 0777)};
}

int open_device(const std::string& path) { return open(path.c_str(), O_WRONLY | O_CLOEXEC); }

int create_file(const std::string& path, int mode) {
  return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

void set_file_mode(int file, int mode) { fchmod(file, mode); }

bool replace_file(const std::string& from, const std::string& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

std::ptrdiff_t write_some(int file, std::string_view bytes) {
  while (true) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written >= 0 || (errno != EAGAIN && errno != EINTR)) return written;
    // Node and some CI runners hand out non-blocking pipes.
    pollfd writable = {file, POLLOUT, 0};
    poll(&writable, 1, -1);
  }
}

void catch_ending_signals(void (*handler)(int signal)) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  // nohup ignores SIGHUP on purpose, and a script SIGINT for what it starts in the background.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited = {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

void die_of_ctrl_c() {
  std::signal(SIGINT, SIG_DFL);
  sigset_t held;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  pthread_sigmask(SIG_UNBLOCK, &held, nullptr);
  std::raise(SIGINT);
  _exit(128 + SIGINT);  // the first process of a container outlives its own signals
}

}  // namespace mapgen
