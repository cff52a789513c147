// The Profiler tells which statement of a definition costs what, for `audit --profile`.
//
// It counts the steps that the work limit counts, and no time, so its figures are the same on every
// machine. Those steps differ a hundredfold in the time that they take, and cannot be repriced,
// since a seed that gave a map must still give it. So the profile weighs them.
//
// A generator that has no Profiler only tests a null pointer, outside all inner loops.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>

#include "drawing/catalog.hpp"

namespace mapgen {

struct LineCost {
  std::uint64_t work = 0;  // its own, without that of the statements that it runs
  std::uint64_t runs = 0;
  std::uint64_t failed_runs = 0;
  std::uint64_t ended_attempts = 0;  // of the map, or of a structure that has its own

  LineCost& operator+=(const LineCost& more);
  friend bool operator==(const LineCost&, const LineCost&) = default;
};

// The time that a step takes, as a percentage of the usual. These come from timing each line of the
// bundled definitions. They change nothing but the profile.
namespace weight {
constexpr int usual = 100;
constexpr int grid_pass = 12;  // a cell of a pass that handles many cells at once
constexpr int flood = 40;
constexpr int tunnel = 200;
constexpr int place_test = 300;
constexpr int route_search = 600;
constexpr int wfc = 800;
constexpr int direct_route = 1700;
constexpr int noise_octave = 24;
}  // namespace weight

class Profiler {
  // Where the steps that are taken now go.
  struct Account {
    LineCost* cost = nullptr;
    int weight = weight::usual;
  };

 public:
  // The origin and the name must outlive the Profiler. The result stays where it is.
  LineCost& cost_of(const Origin& origin, std::string_view name) { return costs_[{&origin, name}]; }
  // Counts a run whose work is about to be spent, which the open scope is then not charged with.
  void add_run(const Origin& origin, std::string_view name, std::int64_t work, bool succeeded);

  // Calls visit(const Origin&, std::string_view name, const LineCost&) for all that was counted
  // since the last call.
  template <typename Visit>
  void take(Visit visit) {
    for (auto& [key, cost] : costs_) {
      if (cost != LineCost{}) visit(*key.first, key.second, std::exchange(cost, {}));
    }
  }

  // While one lives, and no inner one does, the steps by which `work_done` rises are charged to one
  // statement at one weight. With a null profiler it does nothing.
  class Scope {
   public:
    // For another statement, at the usual weight.
    Scope(Profiler* profiler, const std::int64_t& work_done, const Origin& origin,
          std::string_view name)
        : profiler_(profiler) {
      if (profiler != nullptr) [[unlikely]]
        open(work_done, {&profiler->cost_of(origin, name)});
    }
    // For the same statement, at another weight.
    Scope(Profiler* profiler, const std::int64_t& work_done, int weight) : profiler_(profiler) {
      if (profiler != nullptr) [[unlikely]]
        open(work_done, {profiler->account_.cost, weight});
    }
    ~Scope() {
      if (profiler_ != nullptr) [[unlikely]]
        profiler_->switch_to(outer_, *work_done_);
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

    // Counts one run of the statement, and gives its argument back.
    bool count_run(bool succeeded) const;

   private:
    void open(const std::int64_t& work_done, Account account);

    Profiler* profiler_;
    const std::int64_t* work_done_ = nullptr;
    Account outer_;
  };

 private:
  // Charges the steps since the last switch, and gives the account that they went to.
  Account switch_to(Account account, std::int64_t work_done);

  std::map<std::pair<const Origin*, std::string_view>, LineCost> costs_;
  Account account_;
  std::int64_t work_charged_ = 0;
};

}  // namespace mapgen
