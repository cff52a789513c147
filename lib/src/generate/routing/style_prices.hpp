// What makes a route look drawn: the prices that HeadingAStar pays, and the tests behind them.
//
// All of it decides maps, so once released none of it may change.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "generate/routing/recent_turns.hpp"
#include "grid/random.hpp"
#include "grid/window.hpp"
#include "language/plan.hpp"

namespace mapgen::style_prices {

// The unit of `cost`, and about what a step over fresh ground takes.
constexpr int step = 10;
constexpr int forbidden = -1;
// Within this many cells of its aim, the heuristic is low, so a search finds the roads worth
// joining. Farther off it is higher, so that the cost follows the route's length and not the square
// of that.
constexpr int near_enough = 40;

// How one style prices a step.
struct StylePrices {
  int shared = step;  // the whole price of a step along an earlier route
  int turn = 0;
  int scrape = 0;        // next to something that blocks
  int beside_floor = 0;  // next to floor that it does not enter
  int beside_route = 0;  // likewise; it may be `forbidden`
  int door = 0;
  int off_lane = 0;       // for each cell between a door and where it would look best
  bool is_rough = false;  // fresh ground costs roughness_at(), and a little more
  int guess = step;       // the heuristic, for each cell still to go
  int far_guess = 0;      // added to that, for each beyond `near_enough`
  bool wanders = false;   // it shuns straight runs and staircases

  // Turns can be priced exactly only if each way of entering a cell is kept apart.
  bool keeps_headings() const { return turn > 0; }
};

constexpr StylePrices prices_of(RouteStyle style) {
  switch (style) {
    case RouteStyle::elbow:
      return {.shared = 8, .turn = 8, .scrape = 6, .door = 20, .guess = 12};
    case RouteStyle::shortest:
      return {};
    case RouteStyle::winding:
      return {.scrape = 30, .door = 20, .is_rough = true, .guess = 15, .far_guess = 10};
    case RouteStyle::tidy:
      return {.shared = 8,
              .turn = 50,
              .scrape = 150,
              .beside_floor = 150,
              .beside_route = forbidden,
              .door = 30,
              .off_lane = 12,
              .guess = 12};
    default:
      return {.shared = 5,
              .scrape = 18,
              .beside_route = 120,
              .door = 30,
              .off_lane = 12,
              .is_rough = true,
              .guess = 11,
              .far_guess = 10,
              .wanders = true};
  }
}

// The neighbours that a route must find clear, if it is to touch only what it comes from and goes
// on to: all but those two, and the diagonals that lie beside just one of them.
constexpr Window clear_for(Direction in, Direction out) {
  return whole_window & ~window_centre & ~(window_side(opposite(in)) ^ window_side(out)) &
         ~window_bit(steps[opposite(in)]) & ~window_bit(steps[out]);
}

// The price of a step out of a cell, for a style that wanders. A turn is cheaper, so that a
// slanting route costs about its true length; else every route would be an L. Long runs, staircases
// and zigzags are dearer. `straight_growth` is how fast a straight run gets dearer.
inline int wandering_price(RecentTurns recent, Direction in, Direction out, int plain,
                           int straight_growth) {
  if (in == out) return plain + straight_growth * std::clamp(recent.straight - 3, 0, 24);
  if (recent.has_turned && out == opposite(recent.last_leg)) {
    return plain + 6 * std::max(6 - recent.straight, 0);
  }
  return recent.turns < 2 ? plain * 3 / 4 : plain + std::min(6 * (recent.turns - 1), 24);
}

// From 0 to 42. It is lowest along one contour of some smooth noise, and contours wind as trails
// do. The lattice is turned, so that none follows a row or a column; and each cell has a little
// jitter of its own, so that no slope is even.
inline int roughness_at(std::uint64_t stream, Point cell) {
  constexpr unsigned span = 32;  // about 9 cells
  const auto x = static_cast<unsigned>(cell.x);
  const auto y = static_cast<unsigned>(cell.y);
  const unsigned u = 3 * x + 2 * y;
  const unsigned v = (1U << 17) + 3 * y - 2 * x;
  const auto corner = [&](unsigned right, unsigned down) {
    const std::uint64_t index = (std::uint64_t{v / span + down} << 20) + u / span + right;
    return static_cast<unsigned>(derive(stream, index) >> 56);
  };
  const unsigned top = corner(0, 0) * (span - u % span) + corner(1, 0) * (u % span);
  const unsigned bottom = corner(0, 1) * (span - u % span) + corner(1, 1) * (u % span);
  const auto height =
      static_cast<int>((top * (span - v % span) + bottom * (v % span)) / (span * span));
  const auto jitter = static_cast<int>(derive(~stream, x * 65'536 + y) >> 61);
  return std::min(std::abs(height - 128), 56) * 5 / 8 + jitter;
}

}  // namespace mapgen::style_prices
