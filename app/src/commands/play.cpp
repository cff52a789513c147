#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "io/destination.hpp"
#include "options/walk_options.hpp"
#include "quest/winning_walk.hpp"
#include "terminal/game_screen.hpp"
#include "walk/trails.hpp"

namespace mapgen {
namespace {

// An index of `steps`, or -1.
int direction_of_key(int key) {
  if (key >= Keyboard::arrow) return key - Keyboard::arrow;
  for (const std::string_view keys : {"kljhunby", "wdsa", "KLJHUNBY", "WDSA"}) {
    const std::size_t index = key > 0 && key < 128 ? keys.find(static_cast<char>(key)) : keys.npos;
    if (index != keys.npos) return static_cast<int>(index);
  }
  return -1;
}

// One game on the screen, from the first step to the last.
class Session {
 public:
  // `best` is the winning walk from the start.
  Session(const Playable& playable, Game& game, const Solution& best, bool is_strict, bool colored)
      : playable_(playable),
        game_(game),
        screen_(game, playable.levels, playable.is_maze, colored),
        is_strict_(is_strict) {
    if (holds(best.is_found) && best.is_shortest) shortest_ = std::to_string(best.steps.size());
    find_journeys();
  }

  // Returns the last word, for when the terminal is itself again.
  std::string run() {
    bool is_handed_over = false;
    while (!game_.has_won() && !is_handed_over) {
      screen_.draw((playable_.is_maze ? "shortest " + shortest_ + " | " : "") + status());
      const int key = screen_.wait_for_key();
      if (Screen::is_quit(key)) break;
      if (key == 'c' || key == 'C' || key == ' ') {
        is_handed_over = hand_over();
      } else if (key != Keyboard::no_key) {
        press(key);
      }
    }
    if (lost_at_) {
      std::string why = "You could no longer win after step " + std::to_string(*lost_at_) + ".\n";
      for (const QuestFailure::Stop& stop : stops_) {
        why += "  " + stop.text(playable_.is_stack()) + '\n';
      }
      return why;
    }
    const char* outcome = !game_.has_won() ? "You gave up after "
                          : is_handed_over ? "The computer won for you in "
                                           : "You won in ";
    return outcome + counted(game_.step_count(), "step") +
           (shortest_.empty() ? "" : "; the shortest way takes " + shortest_) + ".\n";
  }

 private:
  const TopDownMoves& moves() const { return game_.graph().moves()[game_.position().level]; }

  std::string status() const {
    if (lost_at_) {
      return "No win is left" +
             (stops_.empty() ? "" : ": " + stops_.front().text(playable_.is_stack())) + " | q quit";
    }
    if (is_strict_ && !has_step_left()) return "No step is left | c computer | q quit";
    if (!remark_.empty()) return remark_;
    if (game_.is_on_switch()) return "f flips the switch";
    if (!journeys_.empty()) {
      const std::size_t choices = std::min<std::size_t>(journeys_.size(), 9);
      return "Enter takes the " + printable(journeys_.front().tile->name) +
             (choices > 1 ? "; 1-" + std::to_string(choices) + " choose where to" : "");
    }
    return std::string(moves().topology().moves == 8 ? "arrows hjklyubn" : "arrows hjkl wasd") +
           " | c computer | q quit";
  }

  // With --strict, a visited cell is entered only to back out, and then the cell left stays closed.
  bool backs_out(Point to) const { return !way_back_.empty() && to == way_back_.back(); }
  bool is_forbidden(int direction) const {
    Point next = game_.position().cell;
    return is_strict_ && moves().step(next, direction) && screen_.has_visited(next) &&
           !backs_out(next);
  }
  bool has_step_left() const {
    for (int direction = 0; direction < std::ssize(steps); ++direction) {
      Point next = game_.position().cell;
      if (moves().step(next, direction) && !is_forbidden(direction)) return true;
    }
    return false;
  }

  // Enter goes to the next in reading order, so that pressing it again visits them all.
  const Journey* chosen_journey(int key) const {
    if (key >= '1' && key <= '9' && key - '1' < std::ssize(journeys_)) return &journeys_[key - '1'];
    if (journeys_.empty() || (key != '\n' && key != '\r' && key != '>' && key != '<'))
      return nullptr;
    const auto next = std::ranges::find_if(journeys_, [](const Journey& journey) {
      return reads_before(journey.from.cell, journey.to.cell);
    });
    return next == journeys_.end() ? &journeys_.front() : &*next;
  }

  void press(int key) {
    const std::size_t told = game_.events().size();
    // A lock may shut behind a walker who stands in it, so that the side it leaves by matters.
    const bool is_in_shut_lock = !game_.inventory().is_open(game_.node_at(game_.position()));
    const bool is_enter = key == '\n' || key == '\r';
    if (game_.is_on_switch() && (key == 'f' || key == 'F' || (is_enter && journeys_.empty()))) {
      game_.flip();
    } else if (!move(key)) {
      return;
    }
    const bool has_event = game_.events().size() > told;
    if (has_event) remark_ = remark_on(game_.events().back());
    if ((has_event || is_in_shut_lock) && !lost_at_ && game_.can_still_win() == 0) {
      lost_at_ = game_.step_count();
      stops_ = game_.stops();
    }
  }

  // False if the walker stays where it is.
  bool move(int key) {
    const Journey* const journey = chosen_journey(key);
    const int direction = direction_of_key(key);
    if (journey == nullptr && direction < 0) return false;
    remark_.clear();
    if (journey == nullptr && is_forbidden(direction)) {
      remark_ = "You have been there; you may only back out";
      return false;
    }
    const Point from = game_.position().cell;
    const Game::Outcome outcome =
        journey != nullptr ? game_.travel(*journey) : game_.step(direction);
    if (outcome == Game::Outcome::locked || outcome == Game::Outcome::wrong_way) {
      remark_ = game_.last_stop().text(playable_.is_stack());
    }
    if (outcome != Game::Outcome::moved) return false;
    backs_out(game_.position().cell) ? way_back_.pop_back() : way_back_.push_back(from);
    find_journeys();
    return true;
  }

  static std::string remark_on(const PlayEvent& event) {
    const std::string tile = printable(event.tile);
    if (event.action == PlayEvent::Action::takes) return "You take the " + tile;
    if (event.action == PlayEvent::Action::opens) return "You open the " + tile;
    if (event.action != PlayEvent::Action::flips) return "";
    return "You flip the " + tile + (event.is_on ? " on" : " off");
  }

  void find_journeys() {
    journeys_ = game_.journeys();
    std::ranges::sort(journeys_, reads_before,
                      [](const Journey& journey) { return journey.to.cell; });
  }

  // In a maze the computer keeps a hand on the wall, unless that would circle.
  bool hand_over() {
    Solution walk;
    if (playable_.is_maze) {
      walk = Solution::of(walk_right_hand(moves(), game_.position().cell, playable_.ends.to->cell));
    }
    if (!holds(walk.is_found)) walk = find_winning_walk(game_);
    if (!holds(walk.is_found)) {
      remark_ = "The computer finds no way";
      return false;
    }
    screen_.animate(walk.steps, "The computer walks | q quit");
    return true;
  }

  const Playable& playable_;
  Game& game_;
  GameScreen screen_;
  bool is_strict_;
  std::string shortest_;  // its length, if that is known
  std::vector<Journey> journeys_;
  std::vector<Point> way_back_;
  std::string remark_;
  std::optional<int> lost_at_;             // the step after which no win was left
  std::vector<QuestFailure::Stop> stops_;  // and why
};

class Play final : public Command {
 public:
  void declare(Options& options) override {
    walk_options_.declare(options);
    walk_options_.give_no_verdict();
    options.flag("--strict", "Enter a visited cell only to back out of a blind alley", strict_);
  }

  Exit run(Console& console) override {
    if (!Screen::available()) {
      throw Error("play needs a terminal; 'mapgen solve' works without one");
    }
    Exit exit = Exit::failed;
    walk_options_.for_each(console, [&](const Playable& playable) {
      if (playable.levels.front().gravity) {
        throw Error("play cannot go with gravity; 'mapgen solve' draws a way to win");
      }
      exit = play(playable, console);
      return false;
    });
    return exit;
  }

 private:
  Exit play(const Playable& playable, Console& console) const {
    if (strict_ && !playable.is_maze) {
      throw Error("--strict is for mazes: in a quest, one must often go back");
    }
    Prover prover;
    playable.set_up(prover);
    const Solution best = prover.solve();
    if (best.is_found == 0) {
      console.error(playable.where + playable.why_no_win(prover));
      return Exit::failed;
    }
    Game game(prover);
    const std::string last_word =
        Session(playable, game, best, strict_, console.colors(true)).run();
    Destination().write(last_word);
    return Exit::done;
  }

  WalkCommandOptions walk_options_;
  bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> make_play_command() { return std::make_unique<Play>(); }

}  // namespace mapgen
