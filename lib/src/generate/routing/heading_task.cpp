#include "generate/routing/heading_task.hpp"

#include <cstdlib>

namespace mapgen {

HeadingAStar::Task::Task(const Request& request, const RouteEnd& first, const RouteEnd& last,
                         Workspace& map)
    : Request(request),
      from(first),
      to(last),
      workspace(map),
      paintable(map.unsealed(route.paintable)),
      walkable(map.layers.cells_of(walkable_set)),
      routed(map.layers.routed()),
      bridges(route.bridge_plans.empty() ? nullptr : &map.layers.cells_of(route.bridge_tiles)),
      prices(style_prices::prices_of(
          route.style.value_or(river != nullptr ? RouteStyle::natural : RouteStyle::elbow))),
      goal(last.reach()),
      aim(goal) {
  if (network != nullptr) {
    std::int64_t work = 0;
    aim = network->aim_from(from.shape().box, to.instance(), goal, work);
    workspace.spend(work);
  }
  // Makes earlier routes dear for a loop, but only in styles that price turns: the others would
  // then run beside the earlier road.
  if (is_loop && prices.keeps_headings()) prices.shared = 4 * style_prices::step;
  // A river's mouth is judged by RiverCourse.
  if (river != nullptr) prices.scrape = prices.beside_floor = prices.beside_route = 0;
}

HeadingAStar::Surroundings HeadingAStar::Task::surroundings_of(Point cell) const {
  const Window passable = window_at(terrain.passable, cell);
  const Window unpainted = passable & ~window_at(paintable, cell);
  Window routes = window_at(routed, cell);
  if (routes != 0) routes &= unpainted | (passable & window_at(walkable, cell));
  Surroundings around{whole_window & ~passable, routes, unpainted & ~routes, style_prices::step};
  if (river != nullptr) around.waters = river->waters_around(cell);
  if ((routes & window_centre) != 0) {
    around.plain = prices.shared;
  } else if (prices.is_rough) {
    around.plain = 6 + style_prices::roughness_at(land_stream, cell);
  } else if (prices.beside_route == style_prices::forbidden) {
    // A little noise for each row and column, so that corridors do not all turn at the same place.
    around.plain +=
        static_cast<int>((derive(own_stream, cell.x) >> 63) + (derive(~own_stream, cell.y) >> 63));
  }
  return around;
}

int HeadingAStar::Task::price_of_leaving(const Surroundings& around, const Step& step,
                                         Direction out) const {
  const bool is_start = step.entry.is_start != 0;
  const Direction in = is_start ? out : Direction(step.entry.heading);
  int price = around.plain + (in != out ? prices.turn : 0);
  const Window clear =
      style_prices::clear_for(in, out) | (is_start ? window_side(opposite(in)) : 0);
  if ((around.waters & clear) != 0) return style_prices::forbidden;
  if (!around.is_fresh()) return is_start ? 0 : price;
  if (prices.wanders) {
    // It takes more to turn a river aside, as a steep slope pulls it straight on.
    price = style_prices::wandering_price(step.recent, in, out, around.plain,
                                          river != nullptr ? 3 * per_height : 5);
  }

  if ((around.routes & clear) != 0) {
    if (prices.beside_route == style_prices::forbidden) return style_prices::forbidden;
    price += prices.beside_route;
  }
  if (prices.wanders && prices.beside_route > 0) {
    // Roads with only a cell or two between them look like a mistake too.
    const Point side = steps[(out + 1) % 4];
    for (const int distance : {-3, -2, 2, 3}) {
      const Point beside = step.cell() + side * distance;
      if (routed.has(beside) && walkable.test(beside)) price += prices.beside_route / 8;
    }
  }
  if (!is_start && (around.floors & clear) != 0) price += prices.beside_floor;
  // A wall is not scraped by a route that goes through it.
  Window scraped = around.blocked;
  for (const Direction side : {opposite(in), out}) {
    if (((around.blocked | around.floors) & window_bit(steps[side])) != 0) {
      scraped &= ~window_side(side);
    }
  }
  return scraped != 0 ? price + prices.scrape : price;
}

// Whether the goal lies only on the map's edge. Its cell then has no edge penalty, or the search
// would try the whole map before paying it.
bool HeadingAStar::Task::is_needed_on_edge(Point cell) const {
  return river == nullptr && goal.clipped(terrain.inner).empty() && to.is_reached_at(cell);
}

std::int64_t HeadingAStar::Task::price_of_entering(Point cell, Point before) const {
  const std::int64_t added = costs.at(cell);
  if (added < 0 || terrain.avoids(cell, from, to)) return style_prices::forbidden;
  std::int64_t price = added * style_prices::step;
  if (!terrain.inner.contains(cell) && !is_needed_on_edge(cell)) price += on_edge;
  if (river != nullptr) {
    if (!river->may_flow_into(cell)) return style_prices::forbidden;
    price += 3 * per_height * std::max(river->height_at(cell) - river->height_at(before), 0);
  }
  return price;
}

// Draws a preferred place along each wall, or every door would be in the corner nearest the other
// end.
int HeadingAStar::Task::price_of_door(const RouteEnd& end, DoorSite site) const {
  const Box box = end.shape().box;
  const bool is_upright = site.out == east || site.out == west;
  const int length = is_upright ? box.height : box.width;
  const int place = is_upright ? site.cell.y - box.y : site.cell.x - box.x;
  Random random(derive(own_stream, 4 * end.instance() + site.out));
  const int margin = std::min(std::max(2, length / 4), (length - 1) / 2);
  const int lane = random.between(margin, length - 1 - margin);
  return prices.door + prices.off_lane * std::min(std::abs(place - lane), 8);
}

bool HeadingAStar::Task::may_end_at(const Step& step) const {
  const Point cell = step.cell();
  if (!goal.contains(cell) || !to.is_reached_at(cell)) return false;
  if (prices.beside_route != style_prices::forbidden) return true;
  const Surroundings around = surroundings_of(cell);
  const Window behind =
      step.entry.is_start != 0 ? 0 : window_side(opposite(Direction(step.entry.heading)));
  return !around.is_fresh() || (around.routes & ~behind) == 0;
}

int HeadingAStar::Task::bridge_plan_at(Point cell) const {
  for (int index = 0; index < std::ssize(route.bridge_plans); ++index) {
    if (workspace.unsealed(route.bridge_plans[index].crossed).has(cell)) return index;
  }
  return -1;
}

}  // namespace mapgen
