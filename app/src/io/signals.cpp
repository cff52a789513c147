#include "io/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <vector>

#include "io/system.hpp"

namespace mapgen {
namespace {

// A handler can reach only static storage.
struct Shared {
  std::vector<const char*> unfinished;
  // Held while `unfinished` changes, and for good by whoever ends the program.
  std::atomic<bool> locked = false;
  std::atomic<int> fatal_signal = 0;
  std::atomic<bool> winding_up_allowed = false;
  std::atomic<bool> interrupted = false;
  std::atomic<bool> got_ctrl_c = false;
  std::atomic<std::int64_t> interrupted_at = 0;  // in milliseconds
};
Shared shared;

// Does nothing while the lock is held elsewhere: its holder calls this again on releasing it.
void end_if_signalled() {
  const int signal = shared.fatal_signal;
  if (signal == 0 || shared.locked.exchange(true)) return;
  for (const char* path : shared.unfinished) unlink(path);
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

}  // namespace

void handle_signals() { catch_ending_signals(on_signal); }

void die_if_interrupted() {
  if (shared.got_ctrl_c) die_of_ctrl_c();
}

void without_signals(const std::function<void()>& work) {
  const Lock lock;
  work();
}

void remove_on_signal(const char* path) { shared.unfinished.push_back(path); }
void forget_on_signal(const char* path) { std::erase(shared.unfinished, path); }

Interruption::Interruption() { shared.winding_up_allowed = true; }
Interruption::~Interruption() { shared.winding_up_allowed = false; }
bool Interruption::happened() const { return shared.interrupted; }

}  // namespace mapgen
