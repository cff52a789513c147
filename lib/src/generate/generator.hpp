// The Generator is the door to this folder: it turns a Plan and a seed into a Drawing.
//
// It settles the params that are drawn for each map, and gives the root its attempts. The Builder
// does the rest. All buffers are kept from seed to seed, yet a map owes nothing to the seeds before
// it, so seeds can be made in any order and on any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "language/plan.hpp"
#include "map/map.hpp"
#include "measures/view.hpp"

namespace mapgen {

class Drawing;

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
  // The plan must outlive it.
  explicit Generator(const Plan& plan);
  ~Generator();
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  // False if the seed gives no map. The drawing is then the last attempt, as it stood.
  bool generate(std::uint64_t seed);

  // These describe the latest seed.
  const Drawing& drawing() const;
  MapView& view();
  // Makes `map` the drawing, cell by cell. Reuses the map's memory.
  void replay(Map& map, MapParts parts = {});
  // The steps that it took of its limit.
  std::int64_t work() const;
  Failure failure() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mapgen
