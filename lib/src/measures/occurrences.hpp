#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "map/motif.hpp"
#include "map/view.hpp"

namespace mapgen {

// Finds where a Motif shows, 64 places at a time. It can lie across an edge that wraps.
class Occurrences {
 public:
  struct Place {
    const Pattern* form = nullptr;
    Point corner;
  };

  std::int64_t count(MapView& view, const Motif& motif);
  // By its corner, in reading order.
  std::optional<Place> find_first(MapView& view, const Motif& motif);
  // The steps taken since this was last asked.
  std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  void select_symbols(MapView& view, const Motif& motif);
  const BitGrid& corners_of(const Pattern& form, Topology topology);

  Size size_;
  std::int64_t work_ = 0;
  std::vector<BitGrid> showing_;  // for each symbol
  BitGrid corners_;
  BitGrid shifted_;
  BitGrid wrapped_;
};

}  // namespace mapgen
