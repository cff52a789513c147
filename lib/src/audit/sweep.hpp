// The one way in which many seeds are worked through: `generate`, `audit`, `find` and `diff` each
// give sweep() a worker and a consumer.
//
// Threads take unbroken runs of seeds, and their results are consumed in seed order on the calling
// thread. So output never depends on the number of threads, a sweep that is stopped has covered
// every seed up to some point, and memory does not grow with the range.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "audit/seeds.hpp"
#include "grid/geometry.hpp"

namespace mapgen {

// How an audit or a search is run. None of it changes what is found in a seed.
struct SweepControl {
  int threads = 0;  // 0 for one on each core
  // Told, every few milliseconds, how many seeds are done. Gives false to stop there.
  std::function<bool(std::uint64_t done)> proceed = [](std::uint64_t) { return true; };
};

// How many threads to use for maps of up to this size. `wanted` is 0 for one on each core.
int sweep_threads(int wanted, Size largest_map, int maps_for_each_seed = 1);

// The part of sweep() that is the same for every kind of result. Batches live in numbered slots.
namespace slots {

using Fill = std::function<void(SeedRange::Span seeds, int slot, const std::atomic<bool>& stop)>;

// Enough that no thread waits for a slower one.
constexpr int count(int threads) { return threads == 1 ? 1 : 4 * threads; }
void sweep(const SeedRange& seeds, int threads, const std::function<Fill()>& make_fill,
           const std::function<bool(int slot)>& consume);

}  // namespace slots

// Works through `seeds` on several threads, and hands over the results in seed order, in batches of
// a few milliseconds' work. Only a few batches exist at once.
//
// - make_worker() is called once on each thread. The worker holds that thread's state.
// - worker(std::uint64_t seed, Batch&) adds one seed's result to a batch, in rising order.
// - consume(Batch&) is called on the calling thread, and gives false to end the sweep. It leaves
//   the batch empty, for reuse.
//
// Where batches begin varies from run to run, so no output may depend on it. An exception from a
// worker is thrown from here, once the seeds before it have been consumed.
template <typename Batch, typename MakeWorker, typename Consume>
void sweep(const SeedRange& seeds, int threads, MakeWorker make_worker, Consume consume) {
  // Threads that wrote to one cache line would slow each other.
  struct alignas(128) Slot {
    Batch batch{};
  };
  struct alignas(128) Holder {
    explicit Holder(MakeWorker& make) : worker(make()) {}
    decltype(make_worker()) worker;
  };
  std::vector<Slot> batches(slots::count(threads));
  const auto make_fill = [&]() -> slots::Fill {
    return [&batches, holder = std::make_shared<Holder>(make_worker)](
               SeedRange::Span span, int slot, const std::atomic<bool>& stop) {
      for (std::uint64_t seed = span.first; !stop.load(std::memory_order_relaxed); ++seed) {
        holder->worker(seed, batches[slot].batch);
        if (seed == span.last) break;
      }
    };
  };
  slots::sweep(seeds, threads, make_fill, [&](int slot) { return consume(batches[slot].batch); });
}

}  // namespace mapgen
