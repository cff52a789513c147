#pragma once

#include <algorithm>
#include <cstdint>

#include "grid/geometry.hpp"

namespace mapgen {

// The turns among a route's last few steps, by which `natural` shuns straight runs and staircases.
// It fits in two bytes, as longer runs are priced alike.
class RecentTurns {
 public:
  int straight() const { return bits_ & 255; }     // steps since the last turn
  int turns() const { return (bits_ >> 8) & 15; }  // steps in a row that were turns
  // Whether it has turned, and this was its heading before the last turn.
  bool was_last_leg(Direction heading) const { return bits_ >> 12 == 4 + heading; }

  RecentTurns after(Direction in, Direction out) const {
    RecentTurns next;
    next.bits_ =
        static_cast<std::uint16_t>(in == out ? (bits_ & 0xf000) | std::min(straight() + 1, 99)
                                             : (4 + in) << 12 | std::min(turns() + 1, 15) << 8);
    return next;
  }

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace mapgen
