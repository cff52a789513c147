// The Generator is the door to this folder: it turns a Plan and a seed into a Drawing.
//
// With `levels`, a seed gives a stack of them. Each level has a LevelMaker of its own, so that all
// stay at hand for the levels below and for the quest, and one of them is selected. All buffers are
// kept from seed to seed, yet a map owes nothing to the seeds before it, so seeds can be made in
// any order and on any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "language/plan.hpp"
#include "map/map.hpp"
#include "map/view.hpp"

namespace mapgen {

class Drawing;
class Profiler;

// Why a seed gave no map.
struct Failure {
  Origin origin;
  std::string structure;  // that the failed statement names
  std::string reason;
  std::string advice;   // what to change
  std::string message;  // all of these and the seed, in lines that each end in a newline
};

// Runs a plan for one seed after another, in the same buffers. Use one for each thread.
class Generator {
 public:
  // The plan must outlive it, and so must the profiler, if it is given one.
  explicit Generator(const Plan& plan, Profiler* profiler = nullptr);
  ~Generator();
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  // False if the seed gives no map. The drawing is then the last attempt, as it stood.
  bool generate(std::uint64_t seed);

  // The latest seed has one map, or one for each level. After a failure, the levels end with the
  // one that failed, which is selected; otherwise the first is. Indexes count from 0.
  bool is_stack() const;
  int level_count() const;
  void select_level(int index);
  // For Measures::reset(). Empty without `levels`.
  std::span<MapView* const> stack();
  const Drawing& drawing(int index) const;

  // These describe the selected map.
  const Drawing& drawing() const;
  MapView& view();
  // Makes `map` the drawing, cell by cell. Reuses the map's memory.
  void replay(Map& map, MapParts parts = {});
  // The steps that the seed took of its limit.
  std::int64_t work() const;
  Failure failure() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Whether it asks only of the quest, and so has the same value on every level of a stack.
bool is_of_whole_stack(const Expression& expression);

}  // namespace mapgen
