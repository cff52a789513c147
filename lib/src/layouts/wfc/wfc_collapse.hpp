// Fills a shape so that each square that lies in it is one of a sample's windows.
//
// It takes the place with the fewest windows left, draws one, and lets the Wave narrow the rest. A
// draw that leaves some place with nothing is forbidden and made again. Where that fails too, a
// block round the trouble is cleared, and a larger one each time that it comes back: starting the
// whole map again would succeed ever more rarely as maps grow.
//
// It finishes one district of 64x16 places before the next. Left to roam over a large map, it
// would close in on wide pockets from all sides, and few of those can be filled.
#pragma once

#include <functional>
#include <vector>

#include "grid/random.hpp"
#include "layouts/wfc/wfc_wave.hpp"

namespace mapgen {

class Collapse {
 public:
  enum class Result : std::uint8_t { filled, impossible, out_of_work };

  // Both must last until the end of run().
  void reset(const SampleWindows& windows, const BitGrid& shape);
  // The cell, which is in the shape, must get one of these symbols.
  void require(Point cell, std::span<const int> symbols);
  // spend(steps) gives false when the work has run out.
  Result run(std::uint64_t stream, const std::function<bool(std::int64_t)>& spend);

  // Row by row over the shape's box; Pattern::blank outside the shape.
  const std::vector<int>& symbols() const { return symbols_; }

 private:
  void rank(int place);
  std::int64_t weight_now(int window) const;
  int draw_window(const Word* set, Random& random) const;
  void clear_around(int place);
  void read_symbols();
  void guess_symbol(Point cell, Random& random);

  const SampleWindows* windows_ = nullptr;
  const BitGrid* shape_ = nullptr;
  BitGrid corners_;
  Wave wave_;
  // A tournament tree: the places are its leaves, and each node holds the lower rank of its two
  // children.
  std::vector<std::uint64_t> ranks_;
  std::vector<std::uint64_t> fixed_ranks_;  // each place's rank, without its count of windows
  std::vector<int> times_cleared_;          // how many there have been in each patch of places
  std::vector<int> decided_;                // the one window that is left at each place, or -1
  std::vector<int> uses_;                   // for each window, the places that have only it
  std::int64_t all_uses_ = 0;
  std::vector<int> symbols_;
  std::vector<Word> fitting_;
};

}  // namespace mapgen
