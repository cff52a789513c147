#include "generate/graph/graph_runner.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mapgen {

std::optional<GraphFault> GraphRunner::find_anchor(RoomPlacer::Request& request, Point corner,
                                                   Random& random) {
  const auto room = std::ranges::find_if(drawn_.rooms, [](const ExpandedGraph::Room& one) {
    return one.node->place.below != nullptr;
  });
  if (room == drawn_.rooms.end() || workspace_.levels_above.empty()) return std::nullopt;
  const Reference& below = *room->node->place.below;
  workspace_.levels_above.back()->find(below, matches_above_);
  workspace_.spend(std::ssize(matches_above_.cells));
  const auto count = static_cast<int>(matches_above_.group_count());
  if (count == 0) {
    return GraphFault{room->node->origin,
                      "the level above has no " + in_quotes(below.text) + " to be 'below'"};
  }
  request.anchored = static_cast<int>(room - drawn_.rooms.begin());
  request.anchor = Box::at(matches_above_.middle_of(random.below(count)) - corner);
  return std::nullopt;
}

GraphFault GraphRunner::explain(const RoomPlacer::Request& request, RoomPlacer::Failure failure) {
  Random random(request.stream);
  std::int64_t filled = 0;
  for (int room = 0; room < request.graph.room_count(); ++room) {
    const Shape shape = chooser_.draw_forms(room, {}, random).front().shape_at({});
    filled += shape.mask != nullptr ? shape.mask->count() : shape.box.area();
  }
  const std::int64_t area = request.shape != nullptr ? cells_.count() : request.size.area();
  const std::int64_t share = 100 * filled / std::max<std::int64_t>(area, 1);
  const std::string name = drawn_.name_of(failure.room);
  GraphFault fault{drawn_.rooms[failure.room].node->origin, "there is no place for " + name};
  std::string change = "make it smaller";
  if (failure.edge >= 0) {
    const std::string other = drawn_.name_of(request.graph.edge(failure.edge).other(failure.room));
    fault.origin = drawn_.styles[failure.edge]->origin;
    fault.advice = failure.closes_cycle
                       ? "no corridor closes the cycle from " + name + " to " + other
                       : fault.advice + " beside " + other;
    const bool has_cycles = request.graph.edge_count() > request.graph.room_count();
    change = failure.closes_cycle ? "raise 'detour'"
             : has_cycles         ? "raise 'detour' or 'length'"
                                  : "widen 'length'";
    change += ", give these rooms more doors of one width or flags ROTATE, or fewer links";
  } else if (request.anchored >= 0) {
    change += ", or keep what it is 'below' away from the edge";
  }
  // Past about half, rooms seldom fit whatever their doors.
  if (share > 50) change = "make the shape larger, or the rooms fewer or smaller";
  fault.advice += ", and the rooms would fill " + std::to_string(share) + "% of its " +
                  size_text(request.size) + ": " + change;
  return fault;
}

std::optional<GraphFault> GraphRunner::place(const Shape& shape, Random& random) {
  if (auto fault = chooser_.start(shape.box.size())) return fault;
  RoomPlacer::Request request{drawn_.graph, chooser_, shape.box.size()};
  request.stream = random.next();
  request.has_one_size = drawn_.has_one_size();
  if (!shape.is_box()) {
    shape.copy_to(cells_, shape.box);
    request.shape = &cells_;
  }
  if (auto fault = find_anchor(request, shape.box.corner(), random)) return fault;
  // Once a seed has spent most of its work on failures, further attempts get only a short try. So
  // a hopeless seed fails soon and reports why, on a map of any size.
  const std::int64_t rooms = drawn_.graph.room_count();
  std::int64_t& wasted = workspace_.ending.work_on_failed_graphs;
  request.work_allowed = std::max(
      std::min({200'000 * rooms, limits::work_base / 3, limits::work_base * 3 / 4 - wasted}),
      1'000 * rooms);
  const std::int64_t work_before = workspace_.work_done();
  const std::optional<RoomPlacer::Failure> failure = placer_.place(request);
  if (!failure) return std::nullopt;
  wasted += workspace_.work_done() - work_before;
  return explain(request, *failure);
}

bool GraphRunner::run(const Copy& owner) {
  constexpr std::uint64_t graph_label = fnv1a("graph");
  Random random(derive(owner.stream, graph_label));
  std::optional<GraphFault> fault = drawn_.draw(plan_, random.next());
  if (!fault && drawn_.rooms.empty()) return true;
  if (!fault) fault = place(Shape(workspace_.drawing.instances[owner.instance].shape), random);
  if (!fault) return builder_.build(owner);
  workspace_.ending.miss = {Miss::Reason::layout, fault->origin, owner.choice.type};
  workspace_.ending.layout_refusal = std::move(fault->advice);
  return false;
}

}  // namespace mapgen
