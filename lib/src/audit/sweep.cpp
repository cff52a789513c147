#include "audit/sweep.hpp"

#include <chrono>
#include <exception>

#ifndef MAPGEN_NO_THREADS
#include <condition_variable>
#include <mutex>
#include <thread>

#include "audit/cores.hpp"
#endif

namespace mapgen {
namespace {

using slots::Fill;

// Fills batches on one thread. It sizes batches by the clock: long enough to hide the cost
// of handing them over, and short enough that a sweep stops at once and holds little.
class Filler {
 public:
  Filler(const SeedRange& seeds, const std::function<Fill()>& make_fill)
      : seeds_(seeds), make_fill_(make_fill) {}

  std::uint64_t batch_size(std::uint64_t position) const {
    return std::min(size_, seeds_.size() - position);
  }

  // Returns what the worker threw, if anything.
  std::exception_ptr fill(std::uint64_t position, int slot, const std::atomic<bool>& stop) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    try {
      if (!fill_) fill_ = make_fill_();
      for (const std::uint64_t end = position + batch_size(position); position < end;) {
        const SeedRange::Span span = seeds_.span_from(position);
        const std::uint64_t count = std::min(end - position, span.last - span.first + 1);
        fill_({span.first, span.first + (count - 1)}, slot, stop);
        position += count;
      }
    } catch (...) {
      return std::current_exception();
    }
    const auto time = std::chrono::steady_clock::now() - start;
    if (time < 2ms && size_ < largest_batch) size_ *= 2;
    if (time > 8ms && size_ > 1) size_ /= 2;
    return nullptr;
  }

 private:
  static constexpr std::uint64_t largest_batch = 1 << 14;

  const SeedRange& seeds_;
  const std::function<Fill()>& make_fill_;
  Fill fill_;
  std::uint64_t size_ = 1;
};

#ifndef MAPGEN_NO_THREADS
// Threads that fill a ring of slots, which their owner empties in order.
class Crew {
 public:
  Crew(const SeedRange& seeds, int slot_count) : seeds_(seeds), slots_(slot_count) {}
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  ~Crew() {
    {
      const std::lock_guard lock(mutex_);
      stop_ = true;
    }
    emptied_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void hire(const std::function<Fill()>& make_fill) {
    threads_.emplace_back([this, &make_fill] { work(Filler(seeds_, make_fill)); });
  }

  void consume_all(const std::function<bool(int)>& consume) {
    std::unique_lock lock(mutex_);
    while (consumed_ < claimed_ || position_ < seeds_.size()) {
      const int slot = slot_of(consumed_);
      filled_.wait(lock, [&] { return slots_[slot].full; });
      lock.unlock();
      if (!consume(slot)) return;
      if (slots_[slot].error) std::rethrow_exception(slots_[slot].error);
      lock.lock();
      slots_[slot].full = false;
      ++consumed_;
      emptied_.notify_one();
    }
  }

 private:
  struct Slot {
    bool full = false;
    std::exception_ptr error;
  };

  int slot_of(std::uint64_t batch) const { return static_cast<int>(batch % slots_.size()); }

  void work(Filler filler) {
    std::unique_lock lock(mutex_);
    for (;;) {
      emptied_.wait(lock, [&] { return stop_ || claimed_ - consumed_ < slots_.size(); });
      if (stop_ || position_ == seeds_.size()) return;
      const int slot = slot_of(claimed_++);
      const std::uint64_t position = position_;
      position_ += filler.batch_size(position);
      lock.unlock();
      const std::exception_ptr error = filler.fill(position, slot, stop_);
      lock.lock();
      slots_[slot] = {true, error};
      filled_.notify_one();
      if (error) return;
    }
  }

  std::atomic<bool> stop_ = false;
  const SeedRange& seeds_;
  std::mutex mutex_;
  std::condition_variable filled_;
  std::condition_variable emptied_;
  std::vector<Slot> slots_;
  std::uint64_t position_ = 0;  // of the first seed that no thread has claimed
  std::uint64_t claimed_ = 0;   // batches
  std::uint64_t consumed_ = 0;
  std::vector<std::thread> threads_;
};
#endif

}  // namespace

#ifdef MAPGEN_NO_THREADS
int sweep_threads(int /*wanted*/, Size /*largest_map*/, int /*maps_for_each_seed*/) { return 1; }
#else
int sweep_threads(int wanted, Size largest_map, int maps_for_each_seed) {
  // A thread needs up to a few bytes for each cell, so together they stay near a gibibyte.
  constexpr std::int64_t cells_at_once = std::int64_t{1} << 27;
  constexpr std::int64_t most_threads = 1024;
  const std::int64_t threads = wanted > 0 ? wanted : usable_cores();
  const std::int64_t affordable =
      cells_at_once / std::max<std::int64_t>(largest_map.area() * maps_for_each_seed, 1);
  return static_cast<int>(std::clamp<std::int64_t>(std::min(threads, affordable), 1, most_threads));
}
#endif

void slots::sweep(const SeedRange& seeds, [[maybe_unused]] int threads,
                  const std::function<Fill()>& make_fill, const std::function<bool(int)>& consume) {
#ifndef MAPGEN_NO_THREADS
  if (threads > 1 && seeds.size() > 1) {
    Crew crew(seeds, count(threads));
    for (std::uint64_t hired = 0; hired < std::min<std::uint64_t>(threads, seeds.size()); ++hired) {
      crew.hire(make_fill);
    }
    crew.consume_all(consume);
    return;
  }
#endif
  Filler filler(seeds, make_fill);
  const std::atomic<bool> never = false;
  for (std::uint64_t position = 0; position < seeds.size();) {
    const std::uint64_t size = filler.batch_size(position);
    const std::exception_ptr error = filler.fill(position, 0, never);
    if (!consume(0)) return;
    if (error) std::rethrow_exception(error);
    position += size;
  }
}

}  // namespace mapgen
