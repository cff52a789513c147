#include "generate/actions/route_targets.hpp"

#include <algorithm>
#include <array>

namespace mapgen {

void RouteTargets::start(InstanceId parent) {
  drawer_.start(parent);
  targets_.clear();
  targets_.includes_images = true;
  avoided_.clear(workspace_.drawing.instances[parent].shape.box, workspace_.drawing.size);
  tree_.clear();
}

void RouteTargets::refresh(InstanceId parent) {
  const Drawing& drawing = workspace_.drawing;
  const Flags flags = relation_.route->to_flags;
  for (const InstanceId match : targets_.refill(workspace_, *relation_.route->to, parent)) {
    const Instance& instance = drawing.instances[match];
    if (flags.has(Flag::nearest)) tree_.add(instance.shape.box, match);
    if (!flags.has(Flag::unique) || !workspace_.still_matches(match)) continue;
    if (!instance.is_route) workspace_.spend(avoided_.mark(instance.walled_shape()));
    for (const Stroke& stroke : drawing.strokes_of(instance)) avoided_.mark(stroke.shape);
  }
}

Miss::Reason RouteTargets::route_from(const RelationRun& run, InstanceId from, Random& random) {
  const Drawing& drawing = workspace_.drawing;
  const Flags flags = relation_.route->to_flags;
  const auto is_spent = [&](int to) {
    return flags.has(Flag::unique) && drawing.instances[to].routes_arriving > 0;
  };
  Miss::Reason reason = Miss::Reason::no_match;
  const auto try_target = [&](InstanceId to) {
    workspace_.spend(1);
    if (is_spent(to)) return Answer::never;
    if (to == from || !workspace_.still_matches(to)) return Answer::no;
    reason = Miss::Reason::no_route;
    return answer(drawer_.join(run, from, to, random,
                               {.avoided = flags.has(Flag::unique) ? &avoided_ : nullptr}));
  };
  if (!flags.has(Flag::nearest)) {
    return try_in_random_order(targets_.members, random, try_target) ? Miss::Reason::none : reason;
  }
  for (refused_.clear();;) {
    std::array<BoxTree::Neighbour, 1> nearest;
    std::int64_t work = std::ssize(refused_);
    const int count = tree_.find(drawing.instances[from].shape.box, nearest, work, [&](int to) {
      return !is_spent(to) && !std::binary_search(refused_.begin(), refused_.end(), to);
    });
    workspace_.spend(work);
    if (count == 0) return reason;
    const int to = nearest.front().item;
    if (try_target(InstanceId(to)) == Answer::yes) return Miss::Reason::none;
    refused_.insert(std::lower_bound(refused_.begin(), refused_.end(), to), to);
  }
}

}  // namespace mapgen
