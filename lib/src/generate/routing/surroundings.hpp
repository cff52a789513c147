// What lies round one cell of a route, as 3x3 windows, and the ways in which a step through it can
// look wrong. `tidy` and `natural` put a price on those, and `direct` allows none.
#pragma once

#include "grid/window.hpp"

namespace mapgen {

// Three planes of cells, each in 16 bits of one word. The fourth is PackedSurroundings'.
struct Surroundings {
  static constexpr Word each_plane = 0x0001'0001'0001;

  Word planes = 0;

  Window blocked() const { return planes & 0xffff; }
  Window routes() const { return (planes >> 16) & 0xffff; }
  // What else the route may pass over and would not paint.
  Window floors() const { return (planes >> 32) & 0xffff; }

  bool is_empty() const { return (planes & (each_plane * whole_window)) == 0; }
  // Whether the route would paint this cell. Only then can it look wrong here.
  bool is_fresh() const { return (planes & (each_plane * window_centre)) == 0; }

  // The neighbours that must be clear, if a route is to touch only what it comes from and goes on
  // to: all but those two, and the diagonals that lie beside just one of them.
  static constexpr Window flanks(Direction in, Direction out) {
    const Direction back = opposite(in);
    return whole_window & ~window_centre & ~(window_side(back) ^ window_side(out)) &
           ~window_beside(back) & ~window_beside(out);
  }

  // Whether it runs along something that blocks. A wall that it goes through does not count.
  bool scrapes(Direction in, Direction out) const {
    const auto entered = [&](Direction side) {
      return ((blocked() | floors()) & window_beside(side)) != 0 ? window_side(side) : 0;
    };
    return (blocked() & ~entered(opposite(in)) & ~entered(out)) != 0;
  }
};

// The cells of the map that decide a route's surroundings.
struct RouteLayers {
  const BitGrid& passable;
  const BitGrid& paintable;
  const BitGrid& walkable;
  const BitGrid& routed;

  // `read(grid)` gives the same cells of any grid as bits, and `all` has a bit for each of them.
  template <typename Read>
  Surroundings classify(Read read, Word all) const {
    const Word open = read(passable) & all;
    const Word unpainted = open & ~read(paintable);
    const Word routes = read(routed) & (unpainted | (open & read(walkable)));
    return {(all ^ open) | routes << 16 | (unpainted & ~routes) << 32};
  }
  Surroundings around(Point cell) const {
    return classify([&](const BitGrid& grid) -> Word { return window_at(grid, cell); },
                    whole_window);
  }
};

}  // namespace mapgen
