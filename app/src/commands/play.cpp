#include <array>

#include "base/error.hpp"
#include "commands/command.hpp"
#include "commands/quest_commands.hpp"
#include "grid/escape.hpp"
#include "options/crossing_options.hpp"
#include "terminal/screen.hpp"

namespace mapgen {
namespace {

// One game on the screen, from the first step to the last.
class Session {
 public:
  Session(const Map& map, const Crossing& crossing, Escape& game, int shortest, bool colored)
      : screen_(map, crossing.to, colored),
        game_(game),
        shortest_(shortest),
        keys_(std::string(map.topology.moves == 8 ? "arrows hjklyubn" : "arrows hjkl wasd") +
              " | c computer | q quit") {}

  void run() {
    std::string remark;
    while (!game_.escaped()) {
      draw(game_.stuck()    ? "No step is left | c computer | q quit"
           : remark.empty() ? keys_
                            : remark);
      const int key = screen_.wait_for_key(std::chrono::milliseconds(100));
      if (Screen::is_quit(key)) return;
      if (key == 'c' || key == 'C' || key == ' ') return hand_over();
      if (const int direction = direction_of_key(key); direction >= 0) {
        const bool forbidden = game_.step(direction) == Escape::Step::forbidden;
        remark = forbidden ? "You have been there; you may only back out" : "";
      }
    }
  }

  bool handed_over() const { return handed_over_; }

 private:
  void hand_over() {
    handed_over_ = true;
    screen_.animate(
        game_.computer_walk().cells, [&](Point cell) { game_.follow(cell); },
        [&] { draw("The computer walks | q quit"); });
  }

  void draw(const std::string& remark) {
    screen_.draw(
        game_.position(), [&](Point cell) { return game_.visited(cell); },
        steps_text(game_.step_count()) + ", shortest " + std::to_string(shortest_) + " | " +
            remark);
  }

  Screen screen_;
  Escape& game_;
  int shortest_;
  std::string keys_;
  bool handed_over_ = false;
};

class Play final : public Command {
 public:
  void declare(Options& options) override {
    quest_options_.declare(options);
    options.flag("--strict", "Enter a visited cell only to back out of a blind alley", strict_);
  }

  Exit run(Console& console) override {
    if (!Screen::available()) {
      throw Error("play needs a terminal; 'mapgen solve' works without one");
    }
    Exit exit = Exit::failed;
    quest_options_.for_each(
        console,
        [&](Map& map, const Crossing& crossing, const std::string& where) {
          const Trail shortest =
              walk_shortest(crossing.walkable, map.topology, crossing.from, crossing.to);
          if (shortest.arrived) {
            Destination().write(play(map, crossing, shortest.step_count(), console.colors(true)));
            exit = Exit::done;
          } else {
            console.error(where + no_way_message(crossing));
          }
          return false;
        },
        [&](const Playable& playable) {
          if (strict_) throw Error("--strict is for mazes: in a quest, one must often go back");
          if (const std::optional<std::string> last_word = play_quest(playable, console)) {
            Destination().write(*last_word);
            exit = Exit::done;
          }
          return false;
        });
    return exit;
  }

 private:
  // Returns the last word, for when the terminal is itself again.
  std::string play(const Map& map, const Crossing& crossing, int shortest, bool colored) const {
    Escape game(crossing.walkable, map.topology, crossing.from, crossing.to, strict_);
    Session session(map, crossing, game, shortest, colored);
    session.run();
    const char* outcome = !game.escaped()         ? "You gave up after "
                          : session.handed_over() ? "The computer led you out in "
                                                  : "You escaped in ";
    return outcome + steps_text(game.step_count()) + "; the shortest way takes " +
           std::to_string(shortest) + ".\n";
  }

  CrossingOptions quest_options_;
  bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> make_play_command() { return std::make_unique<Play>(); }

}  // namespace mapgen
