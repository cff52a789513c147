#include "generate/placing/quest_places.hpp"

namespace mapgen {

bool QuestPlaces::find_matches(const Reference& reference, InstanceId parent) {
  const Drawing& drawing = workspace_.drawing;
  const Topology topology = drawing.catalog.topology;
  view_.look_at(root_instance, drawing.attempts);
  const BitGrid& walkable = view_.walkable();
  for (BitGrid* grid : {&matched_, &footings_, &painted_}) grid->reset(drawing.size);
  workspace_.spend(3 * std::ssize(matched_.words()));
  for (const InstanceId match : workspace_.find(tracked_, reference, parent)) {
    const Instance& instance = drawing.instances[match];
    workspace_.spend(instance.shape.box.area());
    match_.clear();
    const auto add = [&](Point cell) { match_.push_back(cell); };
    if (drawing.is_tile(instance)) {
      workspace_.layers.for_each_shown(match, add);
      for (const Point cell : match_) painted_.set(cell);
    } else {
      instance.walled_shape().for_each_cell(add);
    }
    for (const Point cell : match_) matched_.set(cell);
    stands_.clear();
    add_footings(match_, walkable, topology, stands_);
    for (const Point cell : stands_) footings_.set(cell);
  }
  return matched_.any();
}

bool QuestPlaces::build_graph(const BitGrid* blocked, const GraphOptions& options) {
  stack_.assign(workspace_.levels_above.begin(), workspace_.levels_above.end());
  stack_.push_back(&view_);
  const auto level = static_cast<int>(stack_.size()) - 1;
  prover_.reset(stack_, *view_.quest(), {.blocked = blocked, .blocked_level = level}, options);
  workspace_.spend(prover_.take_work() + view_.work());
  return !prover_.graph().starts().empty();
}

Miss::Reason QuestPlaces::find_before(const Reference& locks, InstanceId parent) {
  places_.reset(workspace_.drawing.size);
  if (!find_matches(locks, parent)) {
    if (workspace_.drawing.levels == 0) return Miss::Reason::no_match;
    places_.reset(workspace_.drawing.size, true);
    return Miss::Reason::none;
  }
  if (view_.gravity() != nullptr) {
    const BitGrid* const rests = side_places_.before(matched_);
    if (rests == nullptr) return Miss::Reason::no_start;
    places_ = *rests;
    withhold_tiles_in_play(places_);
    return Miss::Reason::none;
  }
  // The goal ends the way on any level, so that a level is the same whether or not it is the last.
  if (!build_graph(&matched_, {.opens_keyless_locks = true})) return Miss::Reason::no_start;
  const bool is_decided = prover_.find_places_before(matched_, places_);
  workspace_.spend(prover_.take_work());
  if (!is_decided) throw PastLimit{};
  withhold_tiles_in_play(places_);
  return Miss::Reason::none;
}

// Removes the cells of keys, grants, tiles with a rule, the start and the goal from `offered`,
// since painting over one would change the quest.
void QuestPlaces::withhold_tiles_in_play(BitGrid& offered) {
  const std::span<const Tile> legend = view_.legend();
  const Quest& quest = *view_.quest();
  for (int index = 0; index < std::ssize(legend); ++index) {
    const Tile& tile = legend[index];
    if (tile.rule != Rule::none || tile.grants || tile.answers_to(quest.from.names.back()) ||
        tile.answers_to(quest.to.names.back()) ||
        std::ranges::any_of(legend, [&](const Tile& lock) { return lock.asks_about(tile); })) {
      offered.remove(view_.in_play(index));
    }
  }
}

Miss::Reason QuestPlaces::find_cut(const Reference& guarded, InstanceId parent, BitGrid& offered,
                                   Random& random) {
  if (!find_matches(guarded, parent)) return Miss::Reason::no_match;
  offered.keep(view_.walkable());
  offered.remove(painted_);
  withhold_tiles_in_play(offered);
  BitGrid& own_nodes = matched_;
  own_nodes = offered;
  own_nodes.fill(footings_, {});
  // The goal is left out, since a lock must hold against one who walks over it too.
  if (!build_graph(nullptr, {.own_nodes = &own_nodes, .ignores_goal = true}))
    return Miss::Reason::no_start;
  const std::int64_t work_left = workspace_.ending.work_allowed - workspace_.work_done();
  const MinimumCut::Result result =
      cut_.find(prover_.graph(), offered, footings_, random, work_left);
  workspace_.spend(cut_.work());
  return result == MinimumCut::Result::found    ? Miss::Reason::none
         : result == MinimumCut::Result::no_way ? Miss::Reason::nothing_to_guard
                                                : Miss::Reason::no_cut;
}

}  // namespace mapgen
