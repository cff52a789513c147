#pragma once

#include <algorithm>
#include <cstdint>

#include "grid/geometry.hpp"

namespace mapgen {

// The turns among a route's last few steps, by which `natural` shuns straight runs and staircases.
struct RecentTurns {
  std::uint8_t straight = 0;  // steps since the last turn
  std::uint8_t turns = 0;     // steps in a row that were turns
  bool has_turned = false;
  Direction last_leg = north;  // the heading before the last turn

  RecentTurns after(Direction in, Direction out) const {
    const auto more = [](int count) { return static_cast<std::uint8_t>(std::min(count + 1, 99)); };
    return in == out ? RecentTurns{more(straight), 0, has_turned, last_leg}
                     : RecentTurns{0, more(turns), true, in};
  }
};

}  // namespace mapgen
