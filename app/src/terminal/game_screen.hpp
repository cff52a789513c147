#pragma once

#include <span>
#include <string>
#include <vector>

#include "quest/game.hpp"
#include "terminal/screen.hpp"

namespace mapgen {

// A game on the terminal. Keys vanish as they are taken, locks stand open, and the last line says
// what the walker holds.
class GameScreen {
 public:
  // Throws an Error if the terminal cannot be used.
  // With `shows_trail`, which is for a single map, the cells that the walker has visited are
  // marked.
  GameScreen(Game& game, std::span<const Map> levels, bool shows_trail, bool colored);

  bool has_visited(Point cell) const { return trail_.has(cell); }

  // Shows the game as it now stands, with a remark at the end of the last line.
  void draw(const std::string& remark);
  int wait_for_key() { return screen_.wait_for_key(std::chrono::milliseconds(100)); }
  // Has the game follow the walk, at a pace to be watched. False if the viewer left; any other key
  // skips to the end.
  bool animate(std::span<const WalkStep> walk, const std::string& remark);

 private:
  void catch_up();
  void open_door(Position at);
  void show_bars();
  std::string held_text() const;

  Game& game_;
  std::vector<Map> levels_;  // as the walker has left them, but for the one that is shown
  int level_ = 0;
  Map shown_;
  std::size_t events_shown_ = 0;
  BitGrid trail_;
  Screen screen_;
};

}  // namespace mapgen
