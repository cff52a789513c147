#include "io/signals.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <stdexcept>

namespace mapgen {
namespace {

// A handler can reach only static storage.
struct Shared {
  std::array<std::atomic<const char*>, 4> unfinished{};
  // Held while `unfinished` changes, and for good by whoever ends the program.
  std::atomic<bool> locked = false;
  std::atomic<int> fatal_signal = 0;
  std::atomic<bool> winding_up_allowed = false;
  std::atomic<bool> interrupted = false;
  std::atomic<bool> got_ctrl_c = false;
  std::atomic<std::int64_t> interrupted_at = 0;  // in milliseconds
};
constinit Shared shared;

[[noreturn]] void die_of_ctrl_c() {
  std::signal(SIGINT, SIG_DFL);
  sigset_t held;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  pthread_sigmask(SIG_UNBLOCK, &held, nullptr);
  std::raise(SIGINT);
  _exit(128 + SIGINT);  // the first process of a container outlives its own signals
}

// If another holds the lock, it comes back here when it lets go.
void end_if_signalled() {
  const int signal = shared.fatal_signal;
  if (signal == 0 || shared.locked.exchange(true)) return;
  for (const auto& path : shared.unfinished) {
    if (path != nullptr) unlink(path);
  }
  if (signal == SIGINT) die_of_ctrl_c();
  _exit(128 + signal);
}

// `timeout` signals both a command and its process group, which is one request and not two.
bool is_first_request() {
  constexpr std::int64_t echo_milliseconds = 250;
  timespec time = {};
  clock_gettime(CLOCK_MONOTONIC, &time);
  const std::int64_t now = std::int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
  std::int64_t first = 0;
  const bool is_first = shared.interrupted_at.compare_exchange_strong(first, now);
  shared.interrupted = true;
  return is_first || now - first < echo_milliseconds;
}

void on_signal(int signal) {
  if (signal == SIGINT) shared.got_ctrl_c = true;
  if (shared.winding_up_allowed && is_first_request()) return;
  shared.fatal_signal = signal;
  end_if_signalled();
}

struct Lock {
  Lock() {
    while (shared.locked.exchange(true)) {
    }
  }
  ~Lock() {
    shared.locked = false;
    end_if_signalled();
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
};

bool replace_unfinished(const char* from, const char* to) {
  for (auto& path : shared.unfinished) {
    if (path != from) continue;
    path = to;
    return true;
  }
  return false;
}

}  // namespace

void handle_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  struct sigaction action = {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  // nohup ignores SIGHUP on purpose, and a script SIGINT for what it starts in the background.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited = {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

void die_if_interrupted() {
  if (shared.got_ctrl_c) die_of_ctrl_c();
}

void without_signals(const std::function<void()>& work) {
  const Lock lock;
  work();
}

void remove_on_signal(const char* path) {
  if (!replace_unfinished(nullptr, path)) throw std::logic_error("too many unfinished files");
}

void forget_on_signal(const char* path) {
  const Lock lock;
  replace_unfinished(path, nullptr);
}

Interruption::Interruption() { shared.winding_up_allowed = true; }
Interruption::~Interruption() { shared.winding_up_allowed = false; }
const std::atomic<bool>& Interruption::flag() const { return shared.interrupted; }

}  // namespace mapgen
