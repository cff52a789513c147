#include "base/error.hpp"
#include "commands/command.hpp"
#include "commands/quest_commands.hpp"
#include "formats/write/json_text.hpp"
#include "grid/solvers.hpp"
#include "io/map_output.hpp"
#include "options/crossing_options.hpp"
#include "terminal/screen.hpp"

namespace mapgen {
namespace {

void put_solution(Output& output, const Trail& walk) {
  if (!walk.arrived) {
    output << R"({"solved":false,"steps":null,"path":[]})" << '\n';
    return;
  }
  output << R"({"solved":true,"steps":)" << walk.step_count() << R"(,"path":)";
  put_json_list(output, walk.cells,
                [&](Point cell) { output << '[' << cell.x << ',' << cell.y << ']'; });
  output << "}\n";
}

// False if the viewer left.
bool show_walker(const Map& map, const Crossing& crossing, const Trail& walk, bool colored) {
  Screen screen(map, crossing.to, colored);
  BitGrid visited(map.size);
  Point walker = crossing.from;
  int count = 0;
  const auto advance = [&](Point cell) {
    visited.set(std::exchange(walker, cell));
    ++count;
  };
  return screen.animate(walk.cells, advance, [&] {
    screen.draw(
        walker, [&](Point cell) { return visited.test(cell); },
        steps_text(count) + " | any key skips to the end");
  });
}

class Solve final : public Command {
 public:
  void declare(Options& options) override {
    quest_options_.declare(options);
    options.choice({"--method", "METHOD", "How to find the way"}, {"shortest", "right-hand"},
                   method_);
    options.flag("--animate", "Show the walker on the terminal", animate_);
    output_options_.declare(options);
  }

  Exit run(Console& console) override {
    output_options_.settle(console);
    if (!output_options_.values().fields.all()) throw Error("--fields is for maps, not for a way");
    if (animate_ && !Screen::available()) {
      console.warning("--animate needs a terminal, so here is only the result");
      animate_ = false;
    }
    MapOutput output(output_options_, console);
    bool all_solved = true;
    const bool all_tried = quest_options_.for_each(
        console,
        [&](Map& map, const Crossing& crossing, const std::string& where) {
          if (!solve(map, crossing, where, output, console)) all_solved = false;
          return !output.reader_left();
        },
        [&](const Playable& playable) {
          if (method_ != "shortest")
            throw Error("the right-hand rule knows nothing of a quest's locks, ledges and portals");
          const bool as_json = output_options_.format().name == "json";
          if (!solve_quest(playable, as_json, animate_, output, console)) all_solved = false;
          return !output.reader_left();
        });
    output.finish();
    return all_tried && all_solved ? Exit::done : Exit::failed;
  }

 private:
  bool solve(Map& map, const Crossing& crossing, const std::string& where, MapOutput& output,
             Console& console) {
    const auto walk_by = [&](auto method) {
      return method(crossing.walkable, map.topology, crossing.from, crossing.to);
    };
    const Trail walk = walk_by(method_ == "shortest" ? walk_shortest : walk_right_hand);
    if (animate_) animate_ = show_walker(map, crossing, walk, console.colors(true));
    const bool as_json = output_options_.format().name == "json";
    if (as_json) {
      output.add(map, [&](Output& bytes) { put_solution(bytes, walk); });
    } else {
      draw_way(map, walk.cells);
      output.add(map);
    }
    if (walk.arrived && !as_json) {
      console.note(where + steps_text(walk.step_count()) + " from " + point_text(crossing.from) +
                   " to " + point_text(crossing.to));
    }
    if (walk.arrived) return true;
    const bool way_exists = method_ != "shortest" && walk_by(walk_shortest).arrived;
    console.error(where + (way_exists ? "the right-hand rule goes in a circle: after " +
                                            steps_text(walk.step_count()) + " it is back at " +
                                            point_text(walk.cells.back()) +
                                            ", as around an island; --method shortest finds a way"
                                      : no_way_message(crossing)));
    return false;
  }

  CrossingOptions quest_options_;
  OutputOptions output_options_;
  std::string method_ = "shortest";
  bool animate_ = false;
};

}  // namespace

std::unique_ptr<Command> make_solve_command() { return std::make_unique<Solve>(); }

}  // namespace mapgen
