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
    const auto for_each_cell = [&](auto visit) {
      if (drawing.is_tile(instance)) {
        workspace_.layers.for_each_shown(match, visit);
      } else {
        instance.walled_shape().for_each_cell(visit);
      }
    };
    workspace_.spend(instance.shape.box.area());
    bool blocks = true;
    for_each_cell([&](Point cell) {
      matched_.set(cell);
      if (drawing.is_tile(instance)) painted_.set(cell);
      if (walkable.test(cell)) footings_.set(cell);
      blocks = blocks && !walkable.test(cell);
    });
    if (!blocks) continue;
    for_each_cell([&](Point cell) {
      for (int direction = 0; direction < topology.moves; ++direction) {
        Point next = cell;
        if (topology.step(next, direction, drawing.size) && walkable.test(next))
          footings_.set(next);
      }
    });
  }
  return matched_.any();
}

bool QuestPlaces::build_graph(const PlayOptions& options) {
  stack_.assign(workspace_.levels_above.begin(), workspace_.levels_above.end());
  stack_.push_back(&view_);
  prover_.reset(stack_, *view_.quest(), options);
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
  // The goal ends the way on any level, so that a level is the same whether or not it is the last.
  if (!build_graph({.blocked = &matched_, .lacks_keys = true})) return Miss::Reason::no_start;
  const bool is_decided = prover_.find_places_before(matched_, places_);
  workspace_.spend(prover_.take_work());
  if (!is_decided) throw PastLimit{};
  withhold_tiles_in_play(places_);
  return Miss::Reason::none;
}

// What is painted there would undo a lock, a ledge, a portal or the start.
void QuestPlaces::withhold_tiles_in_play(BitGrid& offered) {
  const std::span<const Tile> legend = view_.legend();
  const Quest& quest = *view_.quest();
  for (int index = 0; index < std::ssize(legend); ++index) {
    const Tile& tile = legend[index];
    const auto names_it = [&](const Tile& other) { return tile.answers_to(other.rule_tile); };
    if (tile.rule != Rule::none || tile.answers_to(quest.from.names.back()) ||
        tile.answers_to(quest.to.names.back()) ||
        std::ranges::any_of(legend,
                            [&](const Tile& lock) { return lock.is_lock() && names_it(lock); })) {
      offered.remove(view_.showing(index));
    }
  }
}

Miss::Reason QuestPlaces::find_cut(const Reference& guarded, InstanceId parent, BitGrid& offered,
                                   Random& random) {
  if (!find_matches(guarded, parent)) return Miss::Reason::no_match;
  offered.keep(view_.walkable());
  offered.remove(painted_);
  withhold_tiles_in_play(offered);
  BitGrid& singled = matched_;
  singled = offered;
  singled.fill(footings_, {});
  // The goal is left out, since a lock must hold against one who walks over it too.
  if (!build_graph({.singled = &singled, .ignores_goal = true})) return Miss::Reason::no_start;
  const std::int64_t work_left = workspace_.ending.work_allowed - workspace_.work_done();
  const GuardCut::Result result = cut_.find(prover_.graph(), offered, footings_, random, work_left);
  workspace_.spend(cut_.work());
  return result == GuardCut::Result::found    ? Miss::Reason::none
         : result == GuardCut::Result::no_way ? Miss::Reason::nothing_to_guard
                                              : Miss::Reason::no_cut;
}

}  // namespace mapgen
