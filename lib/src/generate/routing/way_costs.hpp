// What makes a route look drawn: the prices that WaySearch pays, and the tests behind them.
//
// All of it decides maps, so once released none of it may change.
#pragma once

#include <algorithm>

#include "generate/routing/window.hpp"
#include "grid/random.hpp"
#include "language/plan.hpp"

namespace mapgen::way_costs {

// The unit of `cost`, and about what a step over fresh ground takes.
constexpr int step = 10;
constexpr int forbidden = -1;

// How one style prices a step.
struct Manner {
  int shared = step;  // in place of all else, along an earlier route
  int turn = 0;
  int scrape = 0;        // next to something that blocks
  int beside_floor = 0;  // next to floor that it does not enter
  int beside_route = 0;  // likewise; it may be `forbidden`
  int door = 0;
  int off_lane = 0;      // for each cell between a door and where it would look best
  int hills = 0;         // how much the noise counts, in sixteenths
  int guess = step;      // for each cell still to go
  bool wanders = false;  // it shuns straight runs and staircases

  // Turns can be priced exactly only if each way of entering a cell is kept apart.
  bool keeps_headings() const { return turn > 0; }
};

constexpr Manner manner_of(RouteStyle style) {
  switch (style) {
    case RouteStyle::elbow:
      return {.shared = 8, .turn = 8, .scrape = 6, .door = 20, .guess = 12};
    case RouteStyle::shortest:
      return {};
    case RouteStyle::winding:
      return {.scrape = 30, .door = 20, .hills = 32, .guess = 15};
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
              .hills = 16,
              .guess = 11,
              .wanders = true};
  }
}

// The neighbours that a route must find clear, if it is to touch only what it comes from and goes
// on to: all but those two, and the diagonals that lie beside just one of them.
constexpr Window clear_for(Direction in, Direction out) {
  return whole_window & ~window_centre & ~(window_side(opposite(in)) ^ window_side(out)) &
         ~window_bit(steps[opposite(in)]) & ~window_bit(steps[out]);
}

// The shape of the last few steps.
struct Gait {
  std::uint8_t straight = 0;  // steps since the last turn
  std::uint8_t turns = 0;     // steps in a row that were turns

  Gait after(bool is_turn) const {
    const auto more = [](int count) { return static_cast<std::uint8_t>(std::min(count + 1, 99)); };
    return is_turn ? Gait{0, more(turns)} : Gait{more(straight), 0};
  }
  // The price of the last step. A turn is cheaper, so that a slanting way costs about its true
  // length; else every route would be an L. What is added stays below four plain steps, so that it
  // never pays to double back.
  int price(int plain) const {
    if (turns > 0) return turns <= 2 ? plain * 3 / 4 : plain + std::min(6 * (turns - 2), 24);
    return plain + std::clamp(4 * (straight - 2), 0, 28);
  }
};

// Smooth noise from 0 to 255, on a lattice of 2^Shift units.
template <int Shift>
int smooth_noise(std::uint64_t stream, unsigned u, unsigned v) {
  constexpr unsigned span = 1U << Shift;
  const auto corner = [&](unsigned right, unsigned down) {
    const std::uint64_t index = (std::uint64_t{(v >> Shift) + down} << 20) + (u >> Shift) + right;
    return static_cast<unsigned>(derive(stream, index) >> 56);
  };
  const unsigned across = u % span;
  const unsigned down = v % span;
  const unsigned top = corner(0, 0) * (span - across) + corner(1, 0) * across;
  const unsigned bottom = corner(0, 1) * (span - across) + corner(1, 1) * across;
  return static_cast<int>((top * (span - down) + bottom * down) >> (2 * Shift));
}

// From 0 to 64, and mostly near 16: hills some 14 cells across, with knolls of 5 on them. Both
// lattices are turned, so that no valley follows a row or a column.
inline int roughness_at(std::uint64_t stream, Point cell) {
  const auto x = static_cast<unsigned>(cell.x);
  const auto y = static_cast<unsigned>(cell.y);
  constexpr unsigned offset = 1U << 17;
  const int height = smooth_noise<5>(stream, 2 * x + y, offset + 2 * y - x) +
                     smooth_noise<4>(~stream, offset + 3 * x - y, 3 * y + x);
  return height * height / 4096;
}

}  // namespace mapgen::way_costs
