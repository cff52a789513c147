#include "terminal/game_screen.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// The screen marks one cell, so only a goal of one cell on a single level is marked.
Point marked_goal(const PlayGraph& graph) {
  const std::vector<Point> goals = graph.goal_cells();
  return goals.size() == 1 && graph.moves().height() == 1 ? goals.front() : Point{-1, -1};
}

void show_as(Map& map, Point cell, const Tile& tile) {
  const auto index = std::ranges::find(map.legend, tile) - map.legend.begin();
  if (index >= limits::tiles) return;
  if (index == std::ssize(map.legend)) map.legend.push_back(tile);
  map.tiles[map.index_of(cell)] = static_cast<TileIndex>(index);
}

Tile opened(const Tile& lock) { return {"open", "'", lock.color, Kind::door}; }

void show_ground(Map& map, Point cell) {
  const Tile* under = map.under.empty() ? nullptr : &map.legend[map.under[map.index_of(cell)]];
  const bool is_ground =
      under != nullptr &&
      (under->rule == Rule::none ? under->kind == Kind::floor : map.tile_at(cell).is_thing);
  show_as(map, cell, is_ground ? Tile(*under) : Tile{"floor", ".", std::nullopt, Kind::floor});
}

}  // namespace

GameScreen::GameScreen(Game& game, std::span<const Map> levels, bool shows_trail, bool colored)
    : game_(game),
      levels_(levels.begin(), levels.end()),
      shown_(std::move(levels_.front())),
      trail_(shows_trail ? shown_.size : Size{}),
      screen_(shown_, marked_goal(game.graph()), colored) {
  if (game.graph().has_switches()) show_bars();
  catch_up();
  // The walker has the same glyph as most starts, and there should be one of it.
  if (shown_.tile_at(game.position().cell).glyph == "@") show_ground(shown_, game.position().cell);
}

void GameScreen::open_door(Position at) {
  const PlayGraph& graph = game_.graph();
  const PlayNode& entered = game_.node_at(at);
  const Tile open = opened(*entered.tile);
  for (int node = 0; node < graph.size(); ++node) {
    if (graph[node].opened_bit == entered.opened_bit) show_as(shown_, graph[node].at.cell, open);
  }
}

// With switches about, which locks are open is too much to keep in one's head.
void GameScreen::show_bars() {
  const PlayGraph& graph = game_.graph();
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    if (own.lock < 0 || own.opened_bit >= 0 || own.at.level != level_) continue;
    if (shown_.tile_at(own.at.cell).is_thing) continue;
    show_as(shown_, own.at.cell, game_.inventory().is_open(own) ? opened(*own.tile) : *own.tile);
  }
}

// Must follow each step.
void GameScreen::catch_up() {
  const Position at = game_.position();
  const bool has_changed = at.level != level_ || events_shown_ != game_.events().size();
  if (at.level != level_) {
    levels_[std::exchange(level_, at.level)] = std::exchange(shown_, std::move(levels_[at.level]));
  }
  for (const PlayEvent& event : game_.events().subspan(events_shown_)) {
    // A door that needs its key each time stays as it is.
    if (event.action == PlayEvent::Action::opens && game_.node_at(at).opened_bit >= 0)
      open_door(at);
  }
  events_shown_ = game_.events().size();
  if (has_changed && game_.graph().has_switches()) show_bars();
  if (trail_.box().contains(at.cell)) trail_.set(at.cell);
  const int key = game_.node_at(at).key;
  if (key < 0) return;
  const Tile& tile = *game_.graph().keys()[key].tile;
  if (tile.rule == Rule::none && shown_.tile_at(at.cell).name == tile.name) {
    show_ground(shown_, at.cell);
  }
}

std::string GameScreen::held_text() const {
  std::string text;
  const std::span<const KeyKind> keys = game_.graph().keys();
  for (int key = 0; key < std::ssize(keys); ++key) {
    const int count = game_.inventory().held(key);
    if (count == 0) continue;
    text += (text.empty() ? "" : ", ") + printable(keys[key].name()) +
            (keys[key].is_switch() ? " on"
             : count > 1           ? " x" + std::to_string(count)
                                   : "");
  }
  return keys.empty() ? "" : "holding " + (text.empty() ? "nothing" : text) + " | ";
}

void GameScreen::draw(const std::string& remark) {
  catch_up();
  const std::string level = levels_.size() > 1 ? "level " + std::to_string(level_ + 1) + " | " : "";
  screen_.draw(game_.position().cell, trail_,
               level + "step " + std::to_string(game_.step_count()) + " | " + held_text() + remark);
}

bool GameScreen::animate(std::span<const WalkStep> walk, const std::string& remark) {
  // A long walk takes several steps in a frame, so that none lasts over ten seconds or so.
  constexpr std::chrono::milliseconds frame(25);
  constexpr std::size_t most_frames = 400;
  std::size_t stride = walk.size() / most_frames + 1;
  for (std::size_t next = 0; next < walk.size();) {
    for (const std::size_t end = std::min(walk.size(), next + stride); next < end; ++next) {
      game_.follow(walk[next]);
      catch_up();
    }
    draw(remark);
    const int key = screen_.wait_for_key(frame);
    if (Screen::is_quit(key)) return false;
    if (key != Keyboard::no_key) stride = walk.size();
  }
  return true;
}

}  // namespace mapgen
