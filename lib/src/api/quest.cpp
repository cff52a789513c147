#include <optional>
#include <vector>

#include "api/guard.hpp"
#include "api/map.hpp"
#include "measures/quest/setback.hpp"
#include "measures/quest/winning_walk.hpp"

namespace mapgen::api {
namespace {

constexpr std::string_view undecided_quest = "undecided: the search of the quest passed its limits";

// search(mapgen_map&, Game&) gives a walk, or else sets the map's message and gives null.
template <typename Search>
mapgen_status search_quest(mapgen_map* map, const mapgen_walk** walk, Search search) {
  return guard(map, [&](mapgen_map& self) {
    const std::optional<Quest>& quest = self.drawing().catalog.quest;
    required(walk, "the place for the walk");
    if (!quest) throw Error("the definition has no quest");
    if (!self.is_whole) return fail(self, "this seed gave no map to walk");
    const std::vector<Map> levels = self.engine->replay_levels();
    Game game(levels, *quest);
    if (!game.has_start()) return fail(self, "the quest has nowhere to begin");
    const mapgen_walk* found = search(self, game);
    if (found == nullptr) return MAPGEN_FAILED;
    *walk = found;
    return MAPGEN_OK;
  });
}

const mapgen_walk* search_win(mapgen_map& map, Game& game) {
  const Quantity can_win = game.can_still_win();
  const std::optional<WinningWalk> win = holds(can_win) ? find_winning_walk(game) : std::nullopt;
  if (!win) {
    map.message = can_win == 0 ? "the quest cannot be won" : undecided_quest;
    return nullptr;
  }
  std::vector positions{game.position()};
  for (const Game::Stride& stride : win->strides) {
    game.follow(stride);
    positions.push_back(game.position());
  }
  return map.walk.describe(positions, game.events(), win->is_shortest, game.levels().size() > 1);
}

const mapgen_walk* search_loss(mapgen_map& map, Game& game) {
  Prover& prover = game.prover();
  const Quantity can_win = prover.winnable();
  const Quantity is_safe = holds(can_win) ? prover.never_stuck() : std::nullopt;
  const std::optional<Setback> loss = is_safe == 0 ? find_losing_play(prover) : std::nullopt;
  if (!loss) {
    map.message = can_win == 0     ? "the quest cannot be won"
                  : holds(is_safe) ? "the quest cannot be lost"
                                   : undecided_quest;
    return nullptr;
  }
  std::vector positions{loss->start};
  for (const PlayEvent& event : loss->events) {
    positions.push_back(event.at);
    if (event.to) positions.push_back(*event.to);
  }
  return map.walk.describe(positions, loss->events, loss->is_shortest, game.levels().size() > 1);
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

const mapgen_quest* mapgen_map_quest(const mapgen_map* map) {
  if (map == nullptr || map->is_empty() || !map->engine->quest) return nullptr;
  return &*map->engine->quest;
}

mapgen_status mapgen_find_win(mapgen_map* map, const mapgen_walk** walk) {
  return search_quest(map, walk, search_win);
}

mapgen_status mapgen_find_loss(mapgen_map* map, const mapgen_walk** walk) {
  return search_quest(map, walk, search_loss);
}
