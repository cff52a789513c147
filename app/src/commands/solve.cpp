#include "audit/report/report_formats.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "formats/write/json_text.hpp"
#include "io/map_output.hpp"
#include "options/walk_options.hpp"
#include "terminal/game_screen.hpp"
#include "walk/trails.hpp"

namespace mapgen {
namespace {

void put_solution(Output& output, const Playable& playable, const Solution& solution) {
  const bool is_solved = holds(solution.is_found);
  const auto add_event = [&](JsonFields& entry, const PlayEvent& event) {
    add_play_event(entry, event, playable.is_stack(), {});
  };
  JsonFields::put_object(output, [&](JsonFields& json) {
    json.add("solved", is_solved);
    json.add("steps", is_solved ? std::optional(solution.steps.size()) : std::nullopt);
    const std::vector<Position> path = is_solved ? solution.path() : std::vector<Position>{};
    put_json_list(json.start("path"), path, [&](Position at) {
      const std::array place{at.cell.x, at.cell.y, at.level + 1};
      put_json_list(output, std::span(place).first(playable.is_stack() ? 3 : 2),
                    [&](int number) { output << number; });
    });
    if (!playable.is_maze) json.add_objects("events", solution.events, add_event);
    if (!solution.is_found) json.add("undecided", true);
    if (!solution.is_shortest) json.add("shortest", false);
  });
  output << '\n';
}

// In a quest, the ends and all that the events name stay in sight.
Map with_walk_drawn(const Playable& playable, const Solution& solution, int level) {
  Map map = playable.levels[level];
  const std::vector<Position> path = solution.path();
  BitGrid kept(map.size);
  const auto keep = [&](Position at) {
    if (at.level == level && at.cell.y >= 0) kept.set(at.cell);
  };
  if (!playable.is_maze) {
    map.select(kept, [](const Tile& tile) {
      return tile.rule != Rule::none || tile.is_thing || tile.physics != Physics::none;
    });
    for (const Position end : {path.front(), path.back()}) keep(end);
    for (const PlayEvent& event : solution.events) keep(event.at);
  }
  std::vector<Point> cells;
  for (const Position at : path) {
    if (at.level == level && at.cell.y >= 0 && !kept.test(at.cell)) cells.push_back(at.cell);
  }
  draw_way(map, cells);
  return map;
}

std::string story_of(const Solution& solution, bool is_stack) {
  std::string story = counted(solution.steps.size(), "step") + " from " +
                      position_text(solution.start, is_stack) + " to " +
                      position_text(solution.path().back(), is_stack) +
                      (solution.is_shortest ? "" : ", and there may be a shorter way");
  for (const PlayEvent& event : solution.events) story += "\n  " + event.text(is_stack);
  return story;
}

class Solve final : public Command {
 public:
  void declare(Options& options) override {
    walk_options_.declare(options);
    options.choice({"--method", "METHOD", "How to find the way"}, {"shortest", "right-hand"},
                   method_);
    options.flag("--animate", "Show the walker on the terminal", animate_);
    output_options_.declare(options);
  }

  Exit run(Console& console) override {
    output_options_.resolve(console);
    if (!output_options_.values().fields.all()) throw Error("--fields is for maps, not for a way");
    if (animate_ && !Screen::available()) {
      console.warning("--animate needs a terminal, so here is only the result");
      animate_ = false;
    }
    MapOutput output(output_options_, console);
    bool all_solved = true;
    const bool all_tried = walk_options_.for_each(console, [&](const Playable& playable) {
      all_solved = solve(playable, output, console) && all_solved;
      return !output.reader_left();
    });
    output.finish();
    return all_tried && all_solved ? Exit::done : Exit::failed;
  }

 private:
  Solution find_way(const Playable& playable, Proof& proof) const {
    if (method_ == "shortest") return proof.solve();
    if (!playable.is_maze) {
      throw Error("the right-hand rule knows nothing of a quest's locks, ledges and portals");
    }
    TopDownMoves moves;
    moves.reset(*playable.views.front(), {});
    return Solution::of(walk_right_hand(moves, playable.ends.from->cell, playable.ends.to->cell));
  }

  // False if the viewer left.
  static bool animate(const Playable& playable, const Solution& solution, bool colored) {
    Prover prover;
    playable.set_up(prover);
    Game game(prover);
    return GameScreen(game, playable.levels, playable.is_maze, colored)
        .animate(solution.steps, "any key skips to the end");
  }

  // False, after saying why, if the walk does not arrive.
  bool solve(const Playable& playable, MapOutput& output, Console& console) {
    if (animate_ && playable.levels.front().gravity)
      throw Error("--animate cannot go with gravity");
    const std::unique_ptr<Proof> proof = make_proof(*playable.views.front());
    playable.set_up(*proof);
    const Solution solution = find_way(playable, *proof);
    const bool is_shown = holds(solution.is_found) || playable.is_maze;
    if (animate_ && is_shown) animate_ = animate(playable, solution, console.colors(true));
    const bool as_json = output_options_.format().name == "json";
    if (as_json) {
      output.add(playable.levels.front(),
                 [&](Output& bytes) { put_solution(bytes, playable, solution); });
    }
    for (int level = 0; level < std::ssize(playable.levels) && !as_json; ++level) {
      output.add(is_shown ? with_walk_drawn(playable, solution, level) : playable.levels[level]);
    }
    if (holds(solution.is_found)) {
      if (!as_json) console.note(playable.where + story_of(solution, playable.is_stack()));
      return true;
    }
    console.error(playable.where + why_unsolved(playable, *proof, solution));
    return false;
  }

  std::string why_unsolved(const Playable& playable, Proof& proof, const Solution& solution) const {
    if (!solution.is_found) return "undecided: the search for a win passed its limits";
    if (method_ == "shortest" || proof.winnable() == 0) return playable.why_no_win(proof);
    return "the right-hand rule goes in a circle: after " + counted(solution.steps.size(), "step") +
           " it is back at " + point_text(solution.path().back().cell) +
           ", as around an island; --method shortest finds a way";
  }

  WalkCommandOptions walk_options_;
  OutputOptions output_options_;
  std::string method_ = "shortest";
  bool animate_ = false;
};

}  // namespace

std::unique_ptr<Command> make_solve_command() { return std::make_unique<Solve>(); }

}  // namespace mapgen
