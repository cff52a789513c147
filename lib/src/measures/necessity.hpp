#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "grid/regions.hpp"
#include "quest/proof.hpp"

namespace mapgen {

// The measure `needed`: whether blocking any one match makes a win impossible. Cells of one lock or
// ledge that share a side are one match, since they are one door. Reuse one, and it allocates
// nothing.
class Necessity {
 public:
  // It resets the proof, once for each match, and gives up when all those pass a proof's limit.
  Quantity is_needed(Proof& proof, Stack stack, const Reference& reference,
                     std::span<const Reference> without);
  // After a 0, a cell of the match that can be done without; empty if there is no match.
  std::optional<Position> bypassed() const { return bypassed_; }
  // The steps taken since the last call.
  std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  // Makes `matches_` those of a level.
  void find_matches(MapView& view, const Reference& reference);

  Targets found_;
  Targets matches_;
  BitGrid single_cells_;
  BitGrid cells_;
  Regions doors_;
  std::vector<Run> runs_;
  std::optional<Position> bypassed_;
  std::int64_t work_ = 0;
};

}  // namespace mapgen
