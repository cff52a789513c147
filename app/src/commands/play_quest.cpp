#include "base/text.hpp"
#include "commands/quest_commands.hpp"
#include "measures/quest/winning_walk.hpp"
#include "terminal/game_screen.hpp"

namespace mapgen {
namespace {

// One quest on the screen, from the first step to the last.
class QuestSession {
 public:
  QuestSession(Game& game, bool colored) : game_(game), screen_(game, colored) {}

  void run() {
    while (!game_.has_won()) {
      screen_.draw(status());
      const int key = screen_.wait_for_key();
      if (Screen::is_quit(key)) return;
      if (key == 'c' || key == 'C' || key == ' ') {
        if (hand_over()) return;
      } else if (key != Screen::no_key) {
        press(key);
      }
    }
  }

  bool handed_over() const { return handed_over_; }
  // The step after which no win was left.
  std::optional<int> lost_at() const { return lost_at_; }

 private:
  std::string status() const {
    if (lost_at_) return "You can no longer win | q quit";
    if (!remark_.empty()) return remark_;
    if (!ways_.empty()) {
      const std::size_t choices = std::min<std::size_t>(ways_.size(), 9);
      return "Enter takes the " + printable(game_.tile_at(game_.position()).name) +
             (choices > 1 ? "; 1-" + std::to_string(choices) + " choose where to" : "");
    }
    const bool has_diagonals = game_.levels().front().topology.moves == 8;
    return std::string(has_diagonals ? "arrows hjklyubn" : "arrows hjkl wasd") +
           " | c computer | q quit";
  }

  // Enter goes to the next in reading order, so that pressing it again visits them all.
  std::optional<Position> chosen_way(int key) const {
    if (key >= '1' && key <= '9' && key - '1' < std::ssize(ways_)) return ways_[key - '1'];
    if (ways_.empty() || (key != '\n' && key != '\r' && key != '>' && key != '<'))
      return std::nullopt;
    const auto next = std::ranges::find_if(
        ways_, [&](Position to) { return reads_before(game_.position().cell, to.cell); });
    return next == ways_.end() ? ways_.front() : *next;
  }

  void press(int key) {
    const std::size_t told = game_.events().size();
    const std::optional<Position> way = chosen_way(key);
    const int direction = direction_of_key(key);
    if (!way && direction < 0) return;
    const Game::Outcome outcome = way ? game_.travel(*way) : game_.step(direction);
    remark_.clear();
    if (outcome == Game::Outcome::locked || outcome == Game::Outcome::wrong_way) {
      const Tile& tile = game_.tile_at(game_.barrier());
      remark_ = "The " + printable(tile.name) + (tile.is_lock() ? " wants a " : " leads only ") +
                printable(tile.rule_value());
    }
    if (outcome != Game::Outcome::moved) return;
    find_ways();
    // Only an event can lose the game.
    if (game_.events().size() == told) return;
    const PlayEvent& event = game_.events().back();
    if (event.action == PlayEvent::Action::takes) remark_ = "You take the " + printable(event.tile);
    if (event.action == PlayEvent::Action::opens) remark_ = "You open the " + printable(event.tile);
    if (!lost_at_ && game_.can_still_win() == 0) lost_at_ = game_.step_count();
  }

  void find_ways() {
    ways_ = game_.destinations(game_.position());
    std::ranges::sort(ways_, reads_before, &Position::cell);
  }

  bool hand_over() {
    const std::optional<WinningWalk> walk = find_winning_walk(game_);
    if (!walk) {
      remark_ = "The computer finds no way";
      return false;
    }
    handed_over_ = true;
    screen_.animate(walk->strides, "The computer walks | q quit");
    return true;
  }

  Game& game_;
  GameScreen screen_;
  std::vector<Position> ways_ = game_.destinations(game_.position());
  std::string remark_;
  std::optional<int> lost_at_;
  bool handed_over_ = false;
};

}  // namespace

int direction_of_key(int key) {
  if (key >= Screen::arrow) return key - Screen::arrow;
  for (const std::string_view keys : {"kljhunby", "wdsa", "KLJHUNBY", "WDSA"}) {
    const std::size_t index = key > 0 && key < 128 ? keys.find(static_cast<char>(key)) : keys.npos;
    if (index != keys.npos) return static_cast<int>(index);
  }
  return -1;
}

std::optional<std::string> play_quest(const Playable& playable, Console& console) {
  Game& game = playable.game;
  if (!game.has_start() || game.can_still_win() == 0) {
    console.error(playable.where + playable.why_no_win());
    return std::nullopt;
  }
  const std::optional<WinningWalk> best = find_winning_walk(game);
  QuestSession session(game, console.colors(true));
  session.run();
  if (const std::optional<int> step = session.lost_at()) {
    return "You could no longer win after step " + std::to_string(*step) + ".\n";
  }
  const char* outcome = !game.has_won()         ? "You gave up after "
                        : session.handed_over() ? "The computer won for you in "
                                                : "You won in ";
  const bool knows_shortest = best && best->is_shortest;
  return outcome + steps_text(game.step_count()) +
         (knows_shortest ? "; the shortest way takes " + std::to_string(best->strides.size())
                         : "") +
         ".\n";
}

}  // namespace mapgen
