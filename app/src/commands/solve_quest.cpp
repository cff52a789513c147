#include "commands/quest_commands.hpp"
#include "formats/write/json_text.hpp"
#include "measures/quest/winning_walk.hpp"
#include "terminal/game_screen.hpp"

namespace mapgen {
namespace {

void put_played_game(Output& output, const Game& game, std::span<const Position> path,
                     bool is_shortest) {
  const bool is_stack = game.levels().size() > 1;
  const auto add_place = [&](JsonFields& json, Position at) {
    if (is_stack) json.add("level", at.level + 1);
    json.add("x", at.cell.x).add("y", at.cell.y);
  };
  JsonFields::put_object(output, [&](JsonFields& json) {
    json.add("solved", true).add("steps", game.step_count());
    put_json_list(json.start("path"), path, [&](Position at) {
      output << '[' << at.cell.x << ',' << at.cell.y;
      if (is_stack) output << ',' << at.level + 1;
      output << ']';
    });
    json.add_objects("events", game.events(), [&](JsonFields& entry, const PlayEvent& event) {
      entry.add("action", PlayEvent::action_names[static_cast<int>(event.action)]);
      add_place(entry.add("tile", event.tile), event.at);
      if (const std::optional<Position> to = event.to) {
        entry.add_object("to", [&](JsonFields& end) { add_place(end, *to); });
      }
    });
    if (!is_shortest) json.add("shortest", false);
  });
  output << '\n';
}

// The ends, and all that the events name, stay in sight.
Map with_walk_drawn(Game& game, int level, std::span<const Position> path) {
  std::vector<Point> cells;
  for (const Position at : path) {
    const Tile& tile = game.tile_at(at);
    const bool is_plain = tile.rule == Rule::none && !tile.is_thing && game.node_at(at).key < 0;
    if (at.level == level && is_plain && at != path.front() && at != path.back())
      cells.push_back(at.cell);
  }
  Map map = game.levels()[level];
  draw_way(map, cells);
  return map;
}

}  // namespace

bool solve_quest(const Playable& playable, bool as_json, bool& animate, MapOutput& output,
                 Console& console) {
  Game& game = playable.game;
  const Map& first = game.levels().front();
  const Quantity can_win = game.has_start() ? game.can_still_win() : 0;
  const std::optional<WinningWalk> walk = holds(can_win) ? find_winning_walk(game) : std::nullopt;
  if (!walk) {
    if (as_json) {
      output.add(first, [&](Output& bytes) {
        bytes << R"({"solved":false,"steps":null,"path":[],"events":[])"
              << (can_win ? "" : R"(,"undecided":true)") << "}\n";
      });
    } else {
      for (const Map& level : game.levels()) output.add(level);
    }
    console.error(playable.where + (can_win ? playable.why_no_win()
                                            : "undecided: the search for a win passed its limits"));
    return false;
  }

  std::vector path{game.position()};
  for (const Game::Stride& stride : walk->strides) path.push_back(stride.to);
  if (animate) {
    animate =
        GameScreen(game, console.colors(true)).animate(walk->strides, "any key skips to the end");
  }
  for (const Game::Stride& stride : std::span(walk->strides).subspan(game.step_count()))
    game.follow(stride);
  if (as_json) {
    output.add(first,
               [&](Output& bytes) { put_played_game(bytes, game, path, walk->is_shortest); });
    return true;
  }
  const bool is_stack = game.levels().size() > 1;
  for (int level = 0; level < std::ssize(game.levels()); ++level)
    output.add(with_walk_drawn(game, level, path));
  std::string story = playable.where + steps_text(game.step_count()) + " from " +
                      position_text(path.front(), is_stack) + " to " +
                      position_text(path.back(), is_stack) +
                      (walk->is_shortest ? "" : ", and there may be a shorter way");
  for (const PlayEvent& event : game.events()) story += "\n  " + event.text(is_stack);
  console.note(story);
  return true;
}

}  // namespace mapgen
