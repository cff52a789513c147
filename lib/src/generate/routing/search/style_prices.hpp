// What makes a route look drawn: the prices that HeadingAStar pays, and the tests behind them.
//
// All of it decides maps, so once released none of it may change.
#pragma once

#include <algorithm>

#include "generate/routing/search/recent_turns.hpp"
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
  bool is_rough = false;  // fresh ground costs its Roughness, and a little more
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
    case RouteStyle::direct:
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

// A river's mouth is judged by RiverCourse, so it pays nothing for what it touches.
constexpr StylePrices prices_of(RouteStyle style, bool is_river) {
  StylePrices prices = prices_of(style);
  if (is_river) prices.scrape = prices.beside_floor = prices.beside_route = 0;
  return prices;
}

// The price of a step out of a cell, for a style that wanders. A turn is cheaper, so that a
// slanting route costs about its true length; else every route would be an L. Long runs, staircases
// and zigzags are dearer. `straight_growth` is how fast a straight run gets dearer.
inline int wandering_price(RecentTurns recent, Direction in, Direction out, int plain,
                           int straight_growth) {
  if (in == out) return plain + straight_growth * std::clamp(recent.straight() - 3, 0, 24);
  if (recent.was_last_leg(opposite(out))) {
    return plain + 6 * std::max(6 - recent.straight(), 0);
  }
  return recent.turns() < 2 ? plain * 3 / 4 : plain + std::min(6 * (recent.turns() - 1), 24);
}

}  // namespace mapgen::style_prices
