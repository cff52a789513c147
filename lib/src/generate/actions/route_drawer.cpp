#include "generate/actions/route_drawer.hpp"

#include <algorithm>

namespace mapgen {

bool RouteDrawer::draw_line(const RelationRun& run, Box inner, InstanceId from, InstanceId to,
                            Random& random) {
  const Relation& relation = context_.relation;
  RouteLine& line = context_.tools.line;
  const InstanceId subject = relation.creates() ? from : no_instance;
  context_.tools.route_painter.paint({relation, run.parent, inner, run.replaces, subject}, line,
                                     random);
  context_.workspace.drawing.add_route(relation.subject.type, from, to, line.points);
  return std::all_of(
      line.openings.begin(), line.openings.end(), [&](const RouteLine::Opening& opening) {
        return context_.maker.build_in(*relation.door, opening.instance, {Box::at(opening.cell)},
                                       random.next(), relation.origin, run.replaces);
      });
}

bool RouteDrawer::join(const RelationRun& run, const RouteEnd& from, const RouteEnd& to,
                       Random& random, const Marks* avoided) {
  Workspace& workspace = context_.workspace;
  Tools& tools = context_.tools;
  const RoutePlan& route = *context_.relation.route;
  Box bounds = workspace.drawing.instances[run.parent].shape.box;
  // An end outside the parent could never be reached from within it.
  if (!bounds.contains(from.shape().box) || !bounds.contains(to.shape().box)) {
    bounds = workspace.map_box();
  }
  const Terrain terrain{workspace.layers.cells_of(route.passable), bounds,
                        bounds.clipped(workspace.map_box().grown(-1)), avoided};
  const RouteStyle style = route.style.value_or(RouteStyle::elbow);
  workspace.spend(8 + gap_between(from.shape().box, to.shape().box));
  return ((style == RouteStyle::elbow && find_elbow(terrain, from, to, random, tools.line)) ||
          tools.route_search.find(terrain, from, to, style, random.next(), tools.line)) &&
         draw_line(run, terrain.inner, from.instance(), to.instance(), random);
}

bool RouteDrawer::join(const RelationRun& run, InstanceId from, InstanceId to, Random& random,
                       const Marks* avoided) {
  const bool may_open = context_.relation.door != nullptr;
  return join(run, RouteEnd(context_.workspace, from, may_open),
              RouteEnd(context_.workspace, to, may_open), random, avoided);
}

}  // namespace mapgen
