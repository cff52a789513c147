#include "quests/oracle.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mapgen::test {
namespace {

std::vector<Tile> quest_tiles() {
  const auto tile = [](const char* name, const char* glyph, Rule rule = Rule::none,
                       const char* other = "") {
    Tile made{.name = name, .glyph = glyph, .kind = Kind::floor, .rule = rule};
    if (made.is_lock()) {
      made.conditions = {{other}};
    } else {
      made.rule_target = other;
    }
    return made;
  };
  std::vector<Tile> tiles = {{"wall", "#", {}, Kind::wall},
                             {"statue", "S", {}, Kind::obstacle},
                             tile("floor", "."),
                             tile("start", "@"),
                             tile("goal", "G"),
                             tile("gold", "*"),
                             tile("key", "k"),
                             tile("lock", "L", Rule::takes, "key"),
                             tile("gate", "K", Rule::needs, "key"),
                             tile("master_lock", "M", Rule::takes, "master"),
                             tile("red_key", "r"),
                             tile("red_door", "R", Rule::needs, "red_key"),
                             tile("blue_key", "b"),
                             tile("blue_door", "B", Rule::needs, "blue_key"),
                             tile("portal", "o", Rule::leads_to, "portal"),
                             tile("chute", "p", Rule::leads_to, "landing"),
                             tile("landing", "q"),
                             tile("bell", "x", Rule::leads_to, "lock"),
                             tile("stairs", ">", Rule::down_to, "upstairs"),
                             tile("upstairs", "<", Rule::up_to, "stairs"),
                             tile("hole", "!", Rule::down_to, "floor"),
                             tile("master", "m")};
  tiles.back().also = {"key"};
  for (const Direction way : {north, east, south, west}) {
    tiles.push_back(tile("", "", Rule::way));
    tiles.back().name = "ledge_" + std::string(direction_names[way]);
    tiles.back().glyph = direction_names[way].substr(0, 1);
    tiles.back().way = way;
  }
  const auto add_lock = [&](const char* name, const char* glyph, std::vector<Condition> conditions,
                            Rule rule = Rule::needs) {
    tiles.push_back(tile(name, glyph, rule));
    tiles.back().conditions = std::move(conditions);
  };
  tiles.insert(tiles.end(), {tile("crystal", "c", Rule::toggles, "crystal"),
                             tile("lever", "v", Rule::toggles, "lever"),
                             tile("far_crystal", "d", Rule::toggles, "crystal"), tile("boss", "z"),
                             tile("coin", "$"), tile("purse", "%"), tile("bomb", "u")});
  for (Tile& made : tiles) {
    if (made.rule == Rule::toggles) made.also = {"any_switch"};
    if (made.name == "far_crystal") made.also.emplace_back("crystal");
    if (made.name == "purse") made.also = {"coin"};
    if (made.name == "purse" || made.name == "bomb") made.worth = 2;
  }
  add_lock("blue_bar", "1", {{"crystal"}});
  add_lock("red_bar", "2", {{"crystal", 1, true}});
  add_lock("grate", "3", {{"lever"}, {"crystal", 1, true}});
  add_lock("double_bar", "4", {{"any_switch", 2}});
  add_lock("tunnel", "T", {{"boss", 1, true}});
  add_lock("exit_gate", "Z", {{"boss"}});
  add_lock("club", "C", {{"coin", 3}});
  add_lock("almshouse", "N", {{"coin", 1, true}});
  add_lock("altar", "A", {{"coin", 2}, {"red_key"}, {"boss", 1, true}});
  add_lock("toll", "t", {{"coin"}}, Rule::takes);
  add_lock("dear_toll", "D", {{"coin", 2}}, Rule::takes);
  add_lock("rubble", "X", {{"bomb", 3}}, Rule::takes);
  return tiles;
}

}  // namespace

Map quest_map(const std::vector<std::string>& rows, Topology topology) {
  Map map;
  map.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  map.topology = topology;
  static const std::vector<Tile> tiles = quest_tiles();
  map.legend = tiles;
  map.quest = Quest{{.text = "start", .names = {"start"}}, {.text = "goal", .names = {"goal"}}};
  for (const std::string& row : rows) {
    for (const char glyph : row) {
      const auto found = std::ranges::find(map.legend, std::string(1, glyph), &Tile::glyph);
      map.tiles.push_back(static_cast<TileIndex>(found - map.legend.begin()));
    }
  }
  return map;
}

std::vector<Map> random_stack(Random& random, int levels, Topology topology, bool has_puzzles) {
  // Each mix makes the search take another of its shortcuts.
  const auto mixes =
      std::to_array<std::string_view>({"kkLLL", "rRRbBB", "kkLLnesw", "rRbBnesw", "kkLLrRoo",
                                       "kLLKK", "kmLLMM", "kLrRpqx", "kLKmMrRbBneswopqx"});
  const auto puzzles = std::to_array<std::string_view>(
      {"cc1122", "cdv1234", "cd12nesw", "cd12kkLL", "cv123kLoo", "zTTZkkLL", "zTZc12kL", "zTkkLLes",
       "$$%CCtD", "$%NNtD", "$$%rAAzZ", "uuuXXes", "c12rRkLpqx",
       "cdv1234zTZ$%CNAtuXkLmMKrRneswopqx"});
  const std::string_view mix = has_puzzles ? puzzles[random.below(std::ssize(puzzles))]
                                           : mixes[random.below(std::ssize(mixes))];
  const int width = random.between(levels == 1 ? 4 : 2, levels == 1 ? 9 : 5);
  const int height = random.between(1, levels == 1 ? 4 : 2);
  const int walls = random.between(0, topology.moves == 8 ? 55 : 35);
  std::vector<Map> stack;
  for (int level = 0; level < levels; ++level) {
    std::vector<std::string> rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
      for (char& glyph : row) glyph = random.percent(walls) ? '#' : '.';
    }
    const auto put = [&](char glyph, int chance) {
      const Point cell = random.cell_in({width, height});
      if (random.percent(chance)) rows[cell.y][cell.x] = glyph;
    };
    put('S', 50);
    put('*', 60);
    for (int left = 9 / levels; left > 0; --left) put(mix[random.below(std::ssize(mix))], 90);
    for (const char glyph : {'>', '<', '!'}) put(glyph, levels == 1 ? 0 : 15);
    for (const char glyph : {'>', '<'}) put(glyph, levels == 1 ? 0 : 100);
    for (const int chance : {10, 100}) put('@', level == 0 ? chance : 10);
    for (const int chance : {10, 100}) put('G', level + 1 == levels ? chance : 10);
    stack.push_back(quest_map(rows, topology));
  }
  return stack;
}

int round_count(int usual) {
  const char* const asked = std::getenv("MAPGEN_ROUNDS");
  return asked == nullptr ? usual : std::stoi(asked);
}

std::string stack_text(const std::vector<Map>& stack) {
  std::string text;
  for (const Map& map : stack) {
    for (int index = 0; index < map.size.area(); ++index) {
      text += (index % map.size.width == 0 ? "\n" : "") + map.legend[map.tiles[index]].glyph;
    }
    text += '\n';
  }
  return text;
}

int PlayOracle::number_of(Position at) const {
  return at.level * static_cast<int>(stack_[0].size.area()) + stack_[0].index_of(at.cell);
}

Position PlayOracle::position_of(int cell) const {
  const Size size = stack_[0].size;
  return {cell / size.width / size.height, {cell % size.width, cell / size.width % size.height}};
}

const Tile& PlayOracle::tile_of(int cell) const {
  const Position at = position_of(cell);
  return stack_[at.level].tile_at(at.cell);
}

bool PlayOracle::is_open(int cell) const {
  return tile_of(cell).walkable() && tile_of(cell).name != without_;
}

bool PlayOracle::is_key(const Tile& tile, Rule of) const {
  return std::ranges::any_of(stack_[0].legend, [&](const Tile& lock) {
    return lock.rule == of && tile.rule != Rule::toggles && lock.asks_about(tile);
  });
}

bool PlayOracle::is_won(const State& state) const {
  return tile_of(state.cell).name == goal_ &&
         position_of(state.cell).level + 1 == std::ssize(stack_);
}

std::vector<int> PlayOracle::cells_named(int level, const std::string& name) const {
  std::vector<int> cells;
  if (level < 0 || level >= std::ssize(stack_)) return cells;
  for (int cell = number_of({level, {}}); cell < number_of({level + 1, {}}); ++cell) {
    if (tile_of(cell).answers_to(name)) cells.push_back(cell);
  }
  return cells;
}

std::vector<int> PlayOracle::destinations(int cell) const {
  const Position at = position_of(cell);
  const Tile& here = tile_of(cell);
  std::vector<int> cells;
  if (here.rule == Rule::leads_to) cells = cells_named(at.level, here.rule_target);
  if (here.rule == Rule::down_to || here.rule == Rule::up_to) {
    cells = cells_named(at.level + (here.rule == Rule::down_to ? 1 : -1), here.rule_target);
    if (cells.size() > 1) {
      std::erase_if(cells, [&](int other) { return position_of(other).cell != at.cell; });
    }
  }
  for (int direction = 0; direction < stack_[0].topology.moves; ++direction) {
    Position next = at;
    if (!stack_[0].topology.step(next.cell, direction, stack_[0].size)) continue;
    const Tile& there = tile_of(number_of(next));
    if (here.rule == Rule::way && here.way != direction) continue;
    if (there.rule != Rule::way || there.way == direction) cells.push_back(number_of(next));
  }
  std::erase_if(cells, [&](int other) { return !is_open(other); });
  return cells;
}

std::set<int> PlayOracle::door_of(int cell) const {
  std::set<int> door{cell};
  for (std::vector<int> pending{cell}; !pending.empty();) {
    const Position at = position_of(pending.back());
    pending.pop_back();
    for (int direction = 0; direction < 4; ++direction) {
      Position next = at;
      if (stack_[0].topology.step(next.cell, direction, stack_[0].size) &&
          tile_of(number_of(next)) == tile_of(cell) && door.insert(number_of(next)).second) {
        pending.push_back(number_of(next));
      }
    }
  }
  return door;
}

int PlayOracle::count_held(const State& state, const std::string& name) const {
  int count = 0;
  std::set<std::string> on;
  for (const Tile& tile : stack_[0].legend) {
    if (!tile.answers_to(name)) continue;
    if (tile.rule == Rule::toggles && state.on.contains(tile.rule_target))
      on.insert(tile.rule_target);
    if (state.held.contains(tile.name)) count += state.held.at(tile.name);
  }
  return count + static_cast<int>(on.size());
}

std::vector<PlayOracle::State> PlayOracle::enter(State state, int cell) const {
  const Tile& tile = tile_of(cell);
  state.cell = cell;
  if (!tile.is_lock() || state.opened.contains(*door_of(cell).begin())) {
    const bool is_a_key = is_key(tile, Rule::takes) || is_key(tile, Rule::needs);
    if (is_a_key && state.taken.insert(cell).second) state.held[tile.name] += tile.worth;
    return {state};
  }
  if (tile.rule == Rule::needs) {
    for (const Condition& condition : tile.conditions) {
      const int held = count_held(state, condition.key);
      if (condition.is_negated ? held > 0 : held < condition.count) return {};
    }
    return {state};
  }
  // One key at a time, each of any kind that fits.
  const Condition& price = tile.conditions.front();
  state.opened.insert(*door_of(cell).begin());
  std::set<State> states{state};
  for (int paid = 0; paid < price.count; ++paid) {
    for (const State& before : std::exchange(states, {})) {
      for (const auto& [name, count] : before.held) {
        const Tile& key = *std::ranges::find(stack_[0].legend, name, &Tile::name);
        if (count == 0 || !key.answers_to(price.key)) continue;
        State after = before;
        --after.held[name];
        states.insert(after);
      }
    }
  }
  return {states.begin(), states.end()};
}

int PlayOracle::add(const State& state) {
  const auto [found, is_new] = numbers_.emplace(state, states_.size());
  if (is_new) states_.push_back(state);
  return found->second;
}

PlayOracle::PlayOracle(const std::vector<Map>& stack, std::string without, std::string goal)
    : stack_(stack), without_(std::move(without)), goal_(std::move(goal)) {
  for (const int cell : cells_named(0, "start")) {
    if (is_open(cell)) starts_.push_back(add({cell}));
  }
  std::vector<std::vector<int>> earlier;
  std::vector<int> winners;
  for (int number = 0; number < std::ssize(states_); ++number) {
    const State state = states_[number];
    next_.emplace_back();
    if (is_won(state)) {
      winners.push_back(number);
      continue;
    }
    for (const int cell : destinations(state.cell)) {
      for (const State& after : enter(state, cell)) next_.back().push_back(add(after));
    }
    if (const Tile& here = tile_of(state.cell); here.rule == Rule::toggles) {
      State flipped = state;
      if (flipped.on.erase(here.rule_target) == 0) flipped.on.insert(here.rule_target);
      next_.back().push_back(add(flipped));
    }
    earlier.resize(states_.size());
    for (const int after : next_.back()) earlier[after].push_back(number);
  }
  earlier.resize(states_.size());
  can_win_.resize(states_.size());
  while (!winners.empty()) {
    const int number = winners.back();
    winners.pop_back();
    if (!can_win_[number])
      winners.insert(winners.end(), earlier[number].begin(), earlier[number].end());
    can_win_[number] = true;
  }
}

bool PlayOracle::winnable() const {
  return !starts_.empty() &&
         std::ranges::all_of(starts_, [&](int start) { return can_win_[start]; });
}

bool PlayOracle::might_win() const {
  return std::ranges::any_of(starts_, [&](int start) { return can_win_[start]; });
}

bool PlayOracle::never_stuck() const {
  return !starts_.empty() && std::find(can_win_.begin(), can_win_.end(), false) == can_win_.end();
}

std::vector<int> PlayOracle::steps_from(int start) const {
  std::vector<int> taken(states_.size(), -1);
  taken[start] = 0;
  std::vector<int> queue{start};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const int after : next_[queue[head]]) {
      const bool is_flip = states_[after].on != states_[queue[head]].on;
      const int length = taken[queue[head]] + (is_flip ? 0 : 1);
      if (taken[after] >= 0 && taken[after] <= length) continue;
      taken[after] = length;
      queue.push_back(after);
    }
  }
  return taken;
}

bool PlayOracle::obtainable(const std::string& tile) const {
  std::vector<int> things;
  for (int level = 0; level < std::ssize(stack_); ++level) {
    for (const int cell : cells_named(level, tile)) things.push_back(cell);
  }
  for (const int start : starts_) {
    std::set<int> touched;
    const std::vector<int> taken = steps_from(start);
    for (std::size_t number = 0; number < states_.size(); ++number) {
      if (taken[number] < 0) continue;
      touched.insert(states_[number].cell);
      for (int direction = 0; direction < stack_[0].topology.moves; ++direction) {
        Position next = position_of(states_[number].cell);
        if (stack_[0].topology.step(next.cell, direction, stack_[0].size) &&
            !tile_of(number_of(next)).walkable()) {
          touched.insert(number_of(next));
        }
      }
    }
    if (!std::ranges::includes(touched, things)) return false;
  }
  return !starts_.empty() && !things.empty();
}

bool PlayOracle::explorable() const {
  std::set<int> entered;
  for (const State& state : states_) entered.insert(state.cell);
  for (int cell = 0; cell < number_of({static_cast<int>(stack_.size()), {}}); ++cell) {
    if (is_open(cell) && tile_of(cell).rule != Rule::way && !entered.contains(cell)) return false;
  }
  return !starts_.empty();
}

std::optional<int> PlayOracle::shortest_win() const {
  std::optional<int> least;
  const std::vector<int> taken = steps_from(starts_.at(0));
  for (std::size_t number = 0; number < states_.size(); ++number) {
    if (taken[number] < 0 || !is_won(states_[number])) continue;
    least = std::min(least.value_or(taken[number]), taken[number]);
  }
  return least;
}

std::optional<int> PlayOracle::fewest_changes_that_lose() const {
  std::optional<int> least;
  for (std::size_t number = 0; number < states_.size(); ++number) {
    const State& state = states_[number];
    auto changes = static_cast<int>(state.opened.size());
    for (const auto& [name, count] : state.held) changes += name.ends_with("_key") ? 1 : 0;
    for (const int cell : state.taken) changes += is_key(tile_of(cell), Rule::takes) ? 1 : 0;
    if (!can_win_[number]) least = std::min(least.value_or(changes), changes);
  }
  return least;
}

bool PlayOracle::can_lose_after(const std::vector<PlayEvent>& events) const {
  // The events leave out a key for which no level has a lock.
  const auto is_spendable = [&](int cell) {
    return std::ranges::any_of(stack_, [&](const Map& map) {
      return std::ranges::any_of(map.tiles, [&](TileIndex tile) {
        return map.legend[tile].rule == Rule::takes && map.legend[tile].asks_about(tile_of(cell));
      });
    });
  };
  std::set<int> spendable;
  std::set<int> opened;
  std::set<std::string> on;
  for (const PlayEvent& event : events) {
    const int cell = number_of(event.at);
    if (event.action == PlayEvent::Action::flips && on.erase(event.tile) == 0)
      on.insert(event.tile);
    if (event.action == PlayEvent::Action::opens) opened.insert(*door_of(cell).begin());
    if (is_spendable(cell)) spendable.insert(cell);
  }
  const int last = number_of(events.back().to.value_or(events.back().at));
  for (std::size_t number = 0; number < states_.size(); ++number) {
    std::set<int> taken = states_[number].taken;
    std::erase_if(taken, [&](int cell) { return !is_spendable(cell); });
    if (!can_win_[number] && states_[number].cell == last && states_[number].opened == opened &&
        taken == spendable && states_[number].on == on) {
      return true;
    }
  }
  return false;
}

bool is_needed(const std::vector<Map>& stack, const std::string& tile) {
  bool has_match = false;
  for (std::size_t level = 0; level < stack.size(); ++level) {
    const Map& map = stack[level];
    for (int first = 0; first < map.size.area(); ++first) {
      const Tile& match = map.legend[map.tiles[first]];
      if (match.name != tile) continue;
      has_match = true;
      std::vector<Map> blocked = stack;
      blocked[level].legend.push_back(match);
      blocked[level].legend.back().name = "blocked";
      blocked[level].legend.back().also.push_back(tile);
      // A lock goes with all of its kind that it touches.
      for (std::vector<int> pending{first}; !pending.empty();) {
        const int index = pending.back();
        pending.pop_back();
        blocked[level].tiles[index] = static_cast<TileIndex>(map.legend.size());
        for (int direction = 0; direction < 4 && match.is_lock(); ++direction) {
          Point next{index % map.size.width, index / map.size.width};
          if (map.topology.step(next, direction, map.size) &&
              blocked[level].tile_at(next) == match) {
            pending.push_back(map.index_of(next));
          }
        }
      }
      if (PlayOracle(blocked, "blocked").might_win()) return false;
    }
  }
  return has_match;
}

}  // namespace mapgen::test
