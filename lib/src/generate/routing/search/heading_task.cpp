#include "generate/routing/search/heading_task.hpp"

namespace mapgen {
namespace {

// It may hold passable cells too. With one kind of bridge, no further grid need be kept.
const BitGrid* cells_to_bridge(const RoutePlan& route, Workspace& map) {
  if (route.bridge_plans.empty()) return nullptr;
  return &map.unsealed(route.bridge_plans.size() == 1 ? route.bridge_plans.front().crossed
                                                      : route.crossable);
}

// Without a preferred place along each wall, every door would be in the corner nearest the other
// end.
std::array<int, 4> draw_lanes(const RouteEnd& end, std::uint64_t stream) {
  std::array<int, 4> lanes{};
  if (end.unblocked() == nullptr) return lanes;
  const Box box = end.shape().box;
  for (const Direction out : {north, east, south, west}) {
    const int length = is_sideways(out) ? box.height : box.width;
    const int margin = std::min(std::max(2, length / 4), (length - 1) / 2);
    Random random(derive(stream, 4 * end.instance() + out));
    lanes[out] = (is_sideways(out) ? box.y : box.x) + random.between(margin, length - 1 - margin);
  }
  return lanes;
}

}  // namespace

HeadingAStar::Task::Task(const Request& request, const RouteEnd& first, const RouteEnd& last,
                         Workspace& map)
    : Request(request),
      from(first),
      to(last),
      workspace(map),
      bridges(route.bridge_plans.empty() ? nullptr : &map.layers.cells_of(route.bridge_tiles)),
      prices(style_prices::prices_of(
          route.style.value_or(river != nullptr ? RouteStyle::natural : RouteStyle::elbow),
          river != nullptr)),
      goal(last.reach()),
      lanes_of_from(draw_lanes(first, own_stream)),
      lanes_of_to(draw_lanes(last, own_stream)),
      source{layers,
             terrain,
             first,
             last,
             goal,
             cells_to_bridge(route, map),
             prices.wanders && prices.beside_route > 0} {
  if (network != nullptr) {
    std::int64_t work = 0;
    source.aim = network->aim_from(from.shape().box, to.instance(), goal, work);
    workspace.spend(work);
  }
  // Makes earlier routes dear for a loop, but only in styles that price turns: the others would
  // then run beside the earlier road.
  if (is_loop && prices.keeps_headings()) prices.shared = 4 * style_prices::step;
  // A little noise for each row and column, so that corridors do not all turn at the same place.
  if (prices.beside_route == style_prices::forbidden) source.jitter_stream = own_stream;
}

HeadingAStar::Variant HeadingAStar::Task::variant() const {
  if (prices.wanders) return river != nullptr ? Variant::river : Variant::road;
  return prices.beside_route == style_prices::forbidden && costs.area.empty() ? Variant::tidy
                                                                              : Variant::other;
}

// Whether the goal lies only on the map's edge. Its cell then has no edge penalty, or the search
// would try the whole map before paying it.
bool HeadingAStar::Task::is_needed_on_edge(Point cell) const {
  return river == nullptr && goal.clipped(terrain.inner).empty() && to.is_reached_at(cell);
}

std::int64_t HeadingAStar::Task::price_of_any_start() const {
  if (river != nullptr || !from.reach().clipped(terrain.inner).empty()) return 0;
  std::int64_t least = on_edge;
  from.for_each_footing(terrain, [&](Point cell) {
    least = std::clamp<std::int64_t>(price_of_start(cell), 0, least);
  });
  return least;
}

bool HeadingAStar::Task::has_arrived(Step step) const {
  const Point cell = step.cell();
  if (!to.is_reached_at(cell)) return false;
  if (prices.beside_route != style_prices::forbidden) return true;
  const Surroundings around = layers.around(cell);
  const Window behind = step.entry().is_start() ? 0 : window_side(opposite(step.entry().heading()));
  return !around.is_fresh() || (around.routes() & ~behind) == 0;
}

int HeadingAStar::Task::bridge_plan_at(Point cell) const {
  for (int index = 0; index < std::ssize(route.bridge_plans); ++index) {
    if (workspace.unsealed(route.bridge_plans[index].crossed).has(cell)) return index;
  }
  return -1;
}

}  // namespace mapgen
