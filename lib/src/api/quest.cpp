#include <algorithm>
#include <optional>
#include <vector>

#include "api/guard.hpp"
#include "api/map.hpp"
#include "map/read_view.hpp"
#include "quest/proof.hpp"

namespace mapgen::api {
namespace {

constexpr const char* undecided_quest = "undecided: the search of the quest passed its limits";

// search(mapgen_map&, Proof&, is_stack) gives a walk, or else sets the map's message and gives
// null.
template <typename Search>
mapgen_status search_quest(mapgen_map* map, const mapgen_walk** walk, Search search) {
  return guard(map, [&](mapgen_map& self) {
    const std::optional<Quest>& quest = self.drawing().catalog.quest;
    required(walk, "the place for the walk");
    if (!quest) throw Error("the definition has no quest");
    if (!self.is_whole) return fail(self, "this seed gave no map to walk");
    const std::vector<Map> levels = self.engine->replay_levels();
    const ReadStack stack(levels);
    const std::unique_ptr<Proof> proof = make_proof(*stack.views().front());
    proof->reset(stack.views(), *quest, {});
    const mapgen_walk* found = search(self, *proof, levels.size() > 1);
    if (found == nullptr) return MAPGEN_FAILED;
    *walk = found;
    return MAPGEN_OK;
  });
}

// The Python and C# packages tell a proved answer from an undecided one by "the quest cannot be".
const char* why_no_win(Proof& proof) {
  return proof.explain_loss().failure.problem == QuestFailure::Problem::no_start
             ? "the quest cannot be won, as it has nowhere to begin"
             : "the quest cannot be won";
}

const mapgen_walk* search_win(mapgen_map& map, Proof& proof, bool is_stack) {
  const Solution win = proof.solve();
  if (holds(win.is_found)) {
    return map.walk.describe(win.path(), win.events, win.is_shortest, is_stack);
  }
  map.message = win.is_found ? why_no_win(proof) : undecided_quest;
  return nullptr;
}

const mapgen_walk* search_loss(mapgen_map& map, Proof& proof, bool is_stack) {
  const Quantity can_win = proof.winnable();
  const Quantity is_safe = holds(can_win) ? proof.never_stuck() : std::nullopt;
  if (is_safe != 0) {
    map.message = can_win == 0     ? why_no_win(proof)
                  : holds(is_safe) ? "the quest cannot be lost"
                                   : undecided_quest;
    return nullptr;
  }
  const QuestFailure loss = proof.explain_loss().failure;
  std::vector positions{loss.start};
  std::vector<PlayEvent> events;
  for (const QuestFailure::Event& step : loss.events) {
    events.push_back(step.event);
    positions.push_back(step.event.at);
    if (step.event.to) positions.push_back(*step.event.to);
  }
  if (loss.flight) {
    // The arc takes the place of the events on it.
    const std::vector<Position>& arc = loss.flight->arc;
    positions.erase(std::ranges::find(positions, arc.front()), positions.end());
    positions.insert(positions.end(), arc.begin(), arc.end());
  }
  return map.walk.describe(positions, events, loss.is_shortest, is_stack);
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

const mapgen_quest* mapgen_map_quest(const mapgen_map* map) {
  if (map == nullptr || map->is_empty() || !map->engine->quest) return nullptr;
  return &*map->engine->quest;
}

const mapgen_gravity* mapgen_map_gravity(const mapgen_map* map) {
  if (map == nullptr || map->is_empty() || !map->engine->gravity) return nullptr;
  return &*map->engine->gravity;
}

mapgen_status mapgen_find_win(mapgen_map* map, const mapgen_walk** walk) {
  return search_quest(map, walk, search_win);
}

mapgen_status mapgen_find_loss(mapgen_map* map, const mapgen_walk** walk) {
  return search_quest(map, walk, search_loss);
}
