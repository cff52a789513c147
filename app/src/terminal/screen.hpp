#pragma once

#include <bitset>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "walk/walk_ends.hpp"

namespace mapgen {

// The whole terminal, through ncurses, showing a walker on a map. It is restored when this ends,
// and a signal that would end the program waits until then.
class Screen {
 public:
  // Keys that are no character.
  static constexpr int no_key = -1;
  static constexpr int leave = -2;      // a signal came, or the terminal is gone
  static constexpr int arrow = 0x1000;  // plus a Direction

  // Whether there is a terminal to take.
  static bool available();
  // Throws an Error if the terminal cannot be used. The map must outlive it.
  Screen(const Map& map, Point goal, bool colored);
  ~Screen();

  // Scrolls to keep the walker in view. `status` is the last line.
  void draw(Point walker, const std::function<bool(Point)>& visited, const std::string& status);
  // Also ends, with no_key, when the terminal changes size.
  int wait_for_key(std::chrono::milliseconds longest);

  // Calls advance(step) for each of so many steps and then redraw(), at a pace to be watched.
  // False if the viewer left. Any other key skips to the end.
  bool animate(std::size_t step_count, const std::function<void(std::size_t)>& advance,
               const std::function<void()>& redraw);

  static bool is_quit(int key) { return key == leave || key == 'q' || key == 'Q'; }

 private:
  class Terminal;

  short pair_of(std::optional<Color> color);
  void put(Point place, const std::string& glyph, std::optional<Color> color, bool standing_out);

  std::unique_ptr<Terminal> terminal_;
  const Map& map_;
  Point goal_;
  Tile way_;
  bool colored_;
  std::bitset<256> has_pair_;  // for each of the terminal's colours
  Point corner_;               // of the view, in the map
};

}  // namespace mapgen
