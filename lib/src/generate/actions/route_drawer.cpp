#include "generate/actions/route_drawer.hpp"

#include <algorithm>
#include <optional>

#include "generate/routing/direct_route.hpp"

namespace mapgen {
namespace {

// Whether the layout has `gap -1`, the only setting of a layout with slots that can be negative.
bool has_overlapping_slots(const Blueprint& blueprint, Variables variables) {
  if (!blueprint.layout || blueprint.layout->info->slot_size == nullptr) return false;
  return std::ranges::any_of(blueprint.layout->settings, [&](const Value& setting) {
    return std::ranges::any_of(setting.spans,
                               [&](const Span& span) { return span.low.in(variables) < 0; });
  });
}

}  // namespace

void RouteDrawer::start(InstanceId parent) {
  follows_failure_ = false;
  const Relation& relation = context_.relation;
  if (!route().needs_heading_a_star() && relation.door_width.empty()) return;
  const Instance& holder = context_.workspace.drawing.instances[parent];
  Random random(derive(~holder.stream, relation.label));
  land_stream_ = random.next();
  door_width_ =
      static_cast<int>(relation.door_width.draw(random, context_.workspace.variables(), 1));
  network_.clear();
  if (!route().cost) return;
  costs_.area = holder.shape.box;
  context_.tools.cell_values.measure(*route().cost, {parent, parent, costs_.area, random.next()});
  context_.tools.cell_values.fill(costs_.values);
  for (std::int64_t& value : costs_.values) {
    value =
        value == CellValues::undefined ? -1 : std::clamp<std::int64_t>(value, 0, limits::step_cost);
  }
}

bool RouteDrawer::draw_line(const RelationRun& run, Box inner, InstanceId from, InstanceId to,
                            Random& random) {
  const Relation& relation = context_.relation;
  Workspace& workspace = context_.workspace;
  RouteLine& line = context_.tools.line;
  const InstanceId subject = relation.creates() ? from : no_instance;
  context_.tools.route_painter.paint(
      {relation, run.parent, inner, run.replaces, subject, door_width_}, line, random);
  workspace.add_route(relation.subject.type, from, to, line.points);
  for (const RouteLine::Opening& opening : line.openings) {
    const Box box = doorway({opening.cell, opening.out}, door_width_);
    if (!context_.maker.build_in(*relation.door, opening.instance, box, random.next(),
                                 relation.origin, run.replaces)) {
      return false;
    }
  }
  return true;
}

// The box that a route keeps to: its parent's, or the whole map if an end lies outside that.
Box RouteDrawer::bounds_for(const RelationRun& run, Box ends) const {
  const Box parent = context_.workspace.drawing.instances[run.parent].shape.box;
  return parent.contains(ends) ? parent : context_.workspace.map_box();
}

RouteEnd RouteDrawer::end_at(InstanceId instance) const {
  RouteEnd end(context_.workspace, instance, context_.relation.door != nullptr);
  if (route().needs_heading_a_star()) end.keep_to_shown_cells();
  if (door_width_ > 1) {
    end.widen_doors(door_width_, context_.workspace.unsealed(route().passable));
  }
  return end;
}

bool RouteDrawer::lies_in_overlapping_slots(InstanceId instance) const {
  const Workspace& workspace = context_.workspace;
  for (InstanceId holder = instance; holder != no_instance;
       holder = workspace.drawing.instances[holder].parent) {
    if (has_overlapping_slots(workspace.blueprint_of(holder), workspace.variables())) return true;
  }
  return false;
}

// Whether later routes join earlier ones to the same end. Rivers join by their own rule, and the
// pairs of `connect` seldom share an end.
bool RouteDrawer::keeps_network() const {
  return route().style >= RouteStyle::tidy && route().to && route().downhill < 0;
}

bool RouteDrawer::find_way(const Terrain& terrain, const RouteEnd& from, const RouteEnd& to,
                           Random& random, bool is_loop) {
  Workspace& workspace = context_.workspace;
  const std::uint64_t stream = random.next();
  const RouteLayers layers{terrain.passable, workspace.unsealed(route().paintable),
                           workspace.layers.cells_of(walkable_set), workspace.layers.routed()};
  if (route().style == RouteStyle::direct) {
    const Profiler::Scope weighed = workspace.weigh(weight::direct_route);
    std::int64_t work = 0;
    const bool is_found = find_direct_route({terrain, layers, costs_, stream, is_loop}, from, to,
                                            context_.tools.line, work);
    workspace.spend(work);
    if (is_found) return true;
  }
  std::optional<RiverCourse> river;
  if (route().downhill >= 0) {
    river.emplace(workspace, route(), from.instance(), to.instance(),
                  context_.tools.fields.cells_of(route().downhill));
  }
  has_found_way_ = context_.tools.heading_a_star.find(
      {route(), terrain, layers, costs_, land_stream_, stream, is_loop, river ? &*river : nullptr,
       keeps_network() ? &network_ : nullptr},
      from, to, context_.tools.line);
  return has_found_way_;
}

bool RouteDrawer::find_line(const Terrain& terrain, const RouteEnd& from, const RouteEnd& to,
                            Random& random, RouteWishes wishes) {
  RouteLine& line = context_.tools.line;
  const bool needs_heading_a_star = route().needs_heading_a_star();
  if (context_.relation.door && !route().cost && !from.shape().box.clipped(to.shape().box).empty())
      [[unlikely]] {
    // Frozen: release 1.0 left the door between other overlapping rooms to CellAStar, so that
    // stays.
    const bool is_in_slots = lies_in_overlapping_slots(from.instance());
    if ((is_in_slots || needs_heading_a_star) && find_shared_wall(from, to, random, line))
      return true;
    if (is_in_slots && wishes.has_alternatives) return false;
  }
  if (needs_heading_a_star) return find_way(terrain, from, to, random, wishes.is_loop);
  const RouteStyle style = route().style.value_or(RouteStyle::elbow);
  return (style == RouteStyle::elbow && find_elbow(terrain, from, to, random, line)) ||
         context_.tools.cell_a_star.find(terrain, from, to, style, random.next(), line);
}

[[gnu::always_inline]] inline bool RouteDrawer::find_over(const BitGrid& passable,
                                                          const RelationRun& run,
                                                          const RouteEnd& from, const RouteEnd& to,
                                                          Random& random, RouteWishes wishes) {
  Workspace& workspace = context_.workspace;
  const Box bounds = bounds_for(run, from.shape().box.joined(to.shape().box));
  const Terrain terrain{passable, bounds, bounds.clipped(workspace.map_box().grown(-1)),
                        wishes.avoided, follows_failure_};
  workspace.spend(8 + gap_between(from.shape().box, to.shape().box));
  has_found_way_ = false;
  follows_failure_ = !find_line(terrain, from, to, random, wishes);
  inner_ = terrain.inner;
  return !follows_failure_;
}

bool RouteDrawer::find(const RelationRun& run, const RouteEnd& from, const RouteEnd& to,
                       Random& random, RouteWishes wishes) {
  return find_over(context_.workspace.unsealed(route().passable), run, from, to, random, wishes);
}

// Lists the drawn doors that the route just found must replace. While it passes one that will not
// do, that is barred and another route is found. False if there is none.
bool RouteDrawer::choose_drawn_doors(const RelationRun& run, const RouteEnd& from,
                                     const RouteEnd& to, Random& random, RouteWishes wishes) {
  Workspace& workspace = context_.workspace;
  for (bool is_first = true;; is_first = false) {
    drawn_doors_.clear();
    Box refused;
    for_each_step(context_.tools.line.points, [&](Point cell) {
      for (const InstanceId owner : {from.instance(), to.instance()}) {
        const Box doorway = drawn_doorway(workspace, owner, cell);
        if (doorway.empty() || std::ranges::count(drawn_doors_, doorway, &DrawnDoor::doorway) > 0)
          continue;
        // A stream of its own, so that the rest of the map is drawn as it would be without this.
        const std::uint64_t stream =
            derive(workspace.drawing.instances[owner].stream ^ context_.relation.label,
                   doorway.y * limits::map_side + doorway.x);
        Random own(stream);
        const std::ptrdiff_t dealt = workspace.decks.change_count();
        const Subject& door = workspace.pick(*context_.relation.door, own);
        workspace.decks.take_back(dealt);
        if (!has_rule(&door, workspace.plan)) continue;
        if (!may_replace(workspace, door, doorway)) refused = doorway;
        drawn_doors_.push_back({owner, doorway, &door, own.next()});
      }
    });
    if (refused.empty()) return true;
    if (is_first) passable_ = workspace.unsealed(route().passable);
    workspace.spend(std::ssize(passable_.words()));
    if (!passable_.any(refused)) return false;
    passable_.fill(refused, false);
    if (!find_over(passable_, run, from, to, random, wishes)) return false;
  }
}

bool RouteDrawer::replace_drawn_doors(const RelationRun& run) {
  Workspace& workspace = context_.workspace;
  return std::ranges::all_of(drawn_doors_, [&](const DrawnDoor& drawn) {
    const int tile = workspace.plan.catalog.types[drawn.door->type].tile;
    return workspace.layers.showing(tile).all(drawn.doorway) ||
           context_.maker.build_in(*drawn.door, drawn.owner, {drawn.doorway}, drawn.stream,
                                   context_.relation.origin, run.replaces);
  });
}

bool RouteDrawer::join(const RelationRun& run, InstanceId from, InstanceId to, Random& random,
                       RouteWishes wishes) {
  const RouteEnd start = end_at(from);
  const RouteEnd end = end_at(to);
  if (!find(run, start, end, random, wishes) ||
      (door_has_rule_ && !choose_drawn_doors(run, start, end, random, wishes)) ||
      !draw_line(run, inner_, from, to, random) || (door_has_rule_ && !replace_drawn_doors(run))) {
    return false;
  }
  if (has_found_way_ && keeps_network()) {
    const HeadingAStar& search = context_.tools.heading_a_star;
    network_.add(search.way(), search.own_cells(), to,
                 bounds_for(run, start.shape().box.joined(end.shape().box)));
  }
  return true;
}

void RouteDrawer::discard_draws(InstanceId from, InstanceId to, Random& random) const {
  const PodVector<Instance>& instances = context_.workspace.drawing.instances;
  if (!route().needs_heading_a_star() &&
      route().style.value_or(RouteStyle::elbow) == RouteStyle::elbow) {
    discard_elbow_draws(instances[from].shape.box, instances[to].shape.box, random);
  }
  random.next();
}

void RouteDrawer::label_regions(const RelationRun& run, Box ends) {
  context_.tools.passable_regions.look_at(context_.workspace.unsealed(route().crossable),
                                          bounds_for(run, ends));
}

// Elbows aim at the end's own cells; searches may stop beside a blocked end, so list both.
void RouteDrawer::list_places(InstanceId end, std::vector<int>& places) {
  RouteEnd route_end = end_at(end);
  context_.tools.passable_regions.list_places(route_end, places);
  if (route_end.relax_if_floorless(context_.workspace.unsealed(route().passable)))
    context_.tools.passable_regions.list_places(route_end, places);
}

}  // namespace mapgen
