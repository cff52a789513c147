// Chooses the ends of routes, and draws them.
#include <algorithm>

#include "generate/builder.hpp"

namespace mapgen {

bool Builder::draw_line(const RelationRun& run, Box inner, int from, int to, Random& random) {
  const Relation& relation = run.relation;
  const int subject = relation.action == Action::create ? from : -1;
  route_painter_.paint({relation, run.parent, inner, run.replaces, subject}, line_, random);
  drawing_.add_route(relation.subject.type, from, to, line_.points);
  return std::all_of(line_.openings.begin(), line_.openings.end(),
                     [&](const RouteLine::Opening& opening) {
                       return build_in(*relation.door, opening.instance, {Box::at(opening.cell)},
                                       random.next(), relation.origin, run.replaces);
                     });
}

bool Builder::draw_route(const RelationRun& run, const RouteEnd& from, const RouteEnd& to,
                         Random& random) {
  const RoutePlan& route = *run.relation.route;
  Box bounds = drawing_.instances[run.parent].shape.box;
  // An end outside the parent could never be reached from within it.
  if (!bounds.contains(from.shape().box) || !bounds.contains(to.shape().box)) {
    bounds = workspace_.map_box();
  }
  const Terrain terrain{workspace_.layers.cells_of(route.passable), bounds,
                        bounds.clipped(workspace_.map_box().grown(-1)),
                        route.to_flags.has(Flag::unique) ? &run.state.avoided : nullptr};
  const RouteStyle style = route.style.value_or(RouteStyle::elbow);
  workspace_.spend(8 + gap_between(from.shape().box, to.shape().box));
  return ((style == RouteStyle::elbow && find_elbow(terrain, from, to, random, line_)) ||
          route_search_.find(terrain, from, to, style, random.next(), line_)) &&
         draw_line(run, terrain.inner, from.instance(), to.instance(), random);
}

bool Builder::draw_route(const RelationRun& run, int from, int to, Random& random) {
  const bool may_open = run.relation.door != nullptr;
  return draw_route(run, RouteEnd(workspace_, from, may_open), RouteEnd(workspace_, to, may_open),
                    random);
}

void Builder::list_targets(const RelationRun& run) {
  RelationState& state = run.state;
  const Flags flags = run.relation.route->to_flags;
  const std::size_t known = state.to.members.size();
  fill_pool(state.to, *run.relation.to, run.parent);
  for (const int match : std::span(state.to.members).subspan(known)) {
    const Instance& instance = drawing_.instances[match];
    if (flags.has(Flag::nearest)) state.targets.add(instance.shape.box, match);
    if (!flags.has(Flag::unique) || !workspace_.still_matches(match)) continue;
    if (!instance.is_route) workspace_.spend(state.avoided.mark(instance.walled_shape()));
    for (const Stroke& stroke : drawing_.strokes_of(instance)) state.avoided.mark(stroke.shape);
  }
}

Outcome Builder::route_from(const RelationRun& run, int from, Random& random) {
  RelationState& state = run.state;
  const Flags flags = run.relation.route->to_flags;
  const auto is_spent = [&](int to) {
    return flags.has(Flag::unique) && drawing_.instances[to].routes_arriving > 0;
  };
  bool has_target = false;
  const auto try_target = [&](int to) {
    workspace_.spend(1);
    if (is_spent(to)) return Answer::never;
    if (to == from || !workspace_.still_matches(to)) return Answer::no;
    has_target = true;
    return answer(draw_route(run, from, to, random));
  };

  if (!flags.has(Flag::nearest)) {
    if (try_in_random_order(state.to.members, random, try_target)) return Outcome::done;
  } else {
    for (state.refused.clear();;) {
      std::array<BoxTree::Neighbour, 1> nearest;
      std::int64_t work = std::ssize(state.refused);
      const int count =
          state.targets.find(drawing_.instances[from].shape.box, nearest, work, [&](int to) {
            return !is_spent(to) &&
                   !std::binary_search(state.refused.begin(), state.refused.end(), to);
          });
      workspace_.spend(work);
      if (count == 0) break;
      const int to = nearest.front().item;
      if (try_target(to) == Answer::yes) return Outcome::done;
      state.refused.insert(std::lower_bound(state.refused.begin(), state.refused.end(), to), to);
    }
  }
  return has_target ? miss(Miss::Reason::no_route, run)
                    : miss(Miss::Reason::no_match, run, run.relation.to.get());
}

Outcome Builder::route_between(const RelationRun& run, Random& random) {
  const auto is_spent = [&](int from) {
    return !workspace_.still_matches(from) || (run.relation.route->from_flags.has(Flag::unique) &&
                                               drawing_.instances[from].routes_leaving > 0);
  };
  if (run.assigned >= 0) {
    return is_spent(run.assigned) ? Outcome::done : route_from(run, run.assigned, random);
  }
  bool has_start = false;
  if (try_in_random_order(run.state.from.members, random, [&](int from) {
        if (is_spent(from)) return Answer::never;
        has_start = true;
        return answer(route_from(run, from, random) == Outcome::done);
      })) {
    return Outcome::done;
  }
  return has_start ? Outcome::no_place : miss(Miss::Reason::no_match, run, run.relation.from.get());
}

Outcome Builder::connect(const RelationRun& run, Random& random) {
  const std::vector<Reference>& references = run.relation.connected;
  std::vector<int>& members = run.state.subjects;
  run.state.connected.resize(references.size());
  for (std::size_t index = 0; index < references.size(); ++index) {
    for (const int match :
         workspace_.find(run.state.connected[index], references[index], run.parent)) {
      if (workspace_.still_matches(match)) members.push_back(match);
    }
  }
  if (references.size() > 1) {
    std::sort(members.begin(), members.end());
    members.erase(std::unique(members.begin(), members.end()), members.end());
  }

  auto join = [&](int first, int second) { return draw_route(run, first, second, random); };
  const auto loops = static_cast<int>(run.relation.loops.draw(random, drawing_.variables));
  return connector_.connect(members, run.parent, loops, random, std::ref(join))
             ? Outcome::done
             : miss(Miss::Reason::not_joined, run);
}

Outcome Builder::connect_regions(const RelationRun& run, Random& random) {
  const Relation& relation = run.relation;
  const Shape shape = drawing_.instances[run.parent].walled_shape();
  const auto loops = static_cast<int>(relation.loops.draw(random, drawing_.variables));
  bool is_joined = tunnels_.plan(shape, relation.route->paintable, loops, random);
  if (!is_joined && !relation.has(Flag::optional)) return miss(Miss::Reason::not_joined, run);

  const Box inner = shape.box.grown(-1);
  for (int tunnel = 0; tunnel < tunnels_.count(); ++tunnel) {
    const std::span<const Point> cells = tunnels_.cells_of(tunnel);
    if (relation.route->style && !relation.door) {
      is_joined =
          draw_route(run, RouteEnd(cells.front()), RouteEnd(cells.back()), random) && is_joined;
      continue;
    }
    line_.clear();
    for (const Point cell : cells) line_.add(cell);
    // A mouth takes a door where it runs straight between two walls.
    const auto add_door = [&](std::size_t index) {
      const BitGrid& walls = workspace_.layers.cells_of(wall_set);
      const Point cell = cells[index];
      const Point onward = cells[index + 1] - cell;
      const Point side{onward.y, onward.x};
      if (cell - onward == cells[index - 1] && walls.test(cell) && walls.has(cell + side) &&
          walls.has(cell - side) && !touches(workspace_.layers.cells_of(door_set), cell)) {
        line_.openings.push_back({cell, run.parent});
      }
    };
    if (relation.door && cells.size() > 2) add_door(1);
    if (relation.door && cells.size() > 3) add_door(cells.size() - 2);
    is_joined = draw_line(run, inner, -1, -1, random) && is_joined;
  }
  return is_joined ? Outcome::done : miss(Miss::Reason::not_joined, run);
}

}  // namespace mapgen
