#pragma once

#include <bitset>
#include <chrono>
#include <memory>
#include <string>

#include "io/keyboard.hpp"
#include "walk/walk_ends.hpp"

namespace mapgen {

// The whole terminal, through ncurses, showing a walker on a map. It is restored when this ends,
// and a signal that would end the program waits until then.
class Screen {
 public:
  // Besides the keys of a Keyboard: a signal came, or the terminal is gone.
  static constexpr int leave = -2;

  // Whether there is a terminal to take.
  static bool available();
  // Throws an Error if the terminal cannot be used. The map must outlive it.
  Screen(const Map& map, Point goal, bool colored);
  ~Screen();

  // Scrolls to keep the walker in view. `status` is the last line.
  void draw(Point walker, const BitGrid& visited, const std::string& status);
  // Also ends, with no_key, when the terminal changes size.
  int wait_for_key(std::chrono::milliseconds longest);

  static bool is_quit(int key) { return key == leave || key == 'q' || key == 'Q'; }

 private:
  class Terminal;

  short pair_of(std::optional<Color> color);
  void put(Point place, const std::string& glyph, std::optional<Color> color, bool standing_out);

  std::unique_ptr<Terminal> terminal_;
  const Map& map_;
  Point goal_;
  Tile trail_tile_;
  bool colored_;
  std::bitset<256> has_pair_;  // for each colour, whether its curses pair is set up
  Point corner_;               // of the view, in the map
};

}  // namespace mapgen
