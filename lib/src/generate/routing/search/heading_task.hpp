#pragma once

#include <cstdlib>

#include "generate/routing/box_tree.hpp"
#include "generate/routing/search/heading_a_star.hpp"
#include "generate/routing/search/style_prices.hpp"

namespace mapgen {

// One search: what was asked, the layers that it reads, and the prices that follow from them.
struct HeadingAStar::Task : Request {
  // What a river would pay to be one rank lower. More makes it keep closer to the steepest way.
  static constexpr int per_height = 20;
  // Dearer than nearly any way round.
  static constexpr int on_edge = 1 << 24;

  // What is the same for each way out of a cell.
  struct Standing {
    Surroundings around;
    bool is_start = false;
    RecentTurns recent;
    int plain = 0;      // the price of a step, before its shape is judged
    Window waters = 0;  // for a river: what it must run into, if it touches it at all
    std::array<int, 2> roads_beside{};  // a cell or two away from a step down, and from one across
  };

  Task(const Request& request, const RouteEnd& first, const RouteEnd& last, Workspace& map);

  Variant variant() const;
  template <Variant Known>
  const RiverCourse* river_of() const {
    return Known == Variant::tidy || Known == Variant::road ? nullptr : river;
  }
  // But for `shared`, which is in `prices` alone.
  template <Variant Known>
  const style_prices::StylePrices& prices_of() const {
    static constexpr style_prices::StylePrices known = style_prices::prices_of(
        Known == Variant::tidy ? RouteStyle::tidy : RouteStyle::natural, Known == Variant::river);
    return Known == Variant::other ? prices : known;
  }

  // `gap` is the steps from the cell to the aim.
  template <Variant Known>
  std::int64_t guess_at(Point cell, int gap) const {
    if (const RiverCourse* const course = river_of<Known>())
      return per_height * course->height_at(cell);
    const style_prices::StylePrices& style = prices_of<Known>();
    return style.guess * gap + style.far_guess * std::max(gap - style_prices::near_enough, 0);
  }
  template <Variant Known>
  std::int64_t guess_at(Point cell) const {
    return guess_at<Known>(cell, gap_between(Box::at(cell), source.aim));
  }
  template <Variant Known>
  Standing standing_at(Step step, bool is_start, const PackedSurroundings::Cell& packed,
                       Roughness& roughness) const;
  // Each of these may give style_prices::forbidden.
  template <Variant Known>
  int price_of_leaving(const Standing& here, Direction in, Direction out) const;
  template <Variant Known = Variant::other>
  std::int64_t price_of_entering(Point cell, Point before) const {
    const std::int64_t toll = toll_at<Known>(cell, before);
    if (toll == style_prices::forbidden || terrain.avoids(cell, from, to))
      return style_prices::forbidden;
    return terrain.inner.contains(cell) || is_needed_on_edge(cell) ? toll : toll + on_edge;
  }
  std::int64_t price_of_start(Point cell) const {
    return layers.paintable.test(cell) ? price_of_entering(cell, cell) : 0;
  }
  template <Variant Known = Variant::other>
  std::int64_t toll_at(Point cell, Point before) const;  // the part of that from `cost` and slope
  // What every start costs at least. Leaving that out changes no order, and keeps costs small.
  std::int64_t price_of_any_start() const;
  int price_of_door(const RouteEnd& end, DoorSite site) const {
    const int lane = (&end == &from ? lanes_of_from : lanes_of_to)[site.out];
    const int place = is_sideways(site.out) ? site.cell.y : site.cell.x;
    return prices.door + prices.off_lane * std::min(std::abs(place - lane), 8);
  }
  bool is_needed_on_edge(Point cell) const;
  // With one branch, since which side of the goal a cell lies on cannot be predicted.
  bool may_end_at(Step step) const {
    const Point in = step.cell() - goal.corner();
    return (in.x | in.y | (goal.width - 1 - in.x) | (goal.height - 1 - in.y)) >= 0 &&
           has_arrived(step);
  }
  bool has_arrived(Step step) const;
  // Indexes RoutePlan::bridge_plans, or is -1.
  int bridge_plan_at(Point cell) const;

  const RouteEnd& from;
  const RouteEnd& to;
  Workspace& workspace;
  const BitGrid* bridges;  // null without `over`
  style_prices::StylePrices prices;
  Box goal;
  // For each wall, the row or column where a door would look best.
  std::array<int, 4> lanes_of_from;
  std::array<int, 4> lanes_of_to;
  PackedSurroundings::Source source;  // its `aim` is the goal, or a place on the network
};

template <HeadingAStar::Variant Known>
[[gnu::always_inline]] inline HeadingAStar::Task::Standing HeadingAStar::Task::standing_at(
    Step step, bool is_start, const PackedSurroundings::Cell& packed, Roughness& roughness) const {
  const style_prices::StylePrices& style = prices_of<Known>();
  Standing here{packed.around(), is_start, step.recent(), style_prices::step + packed.jitter()};
  if (const RiverCourse* const course = river_of<Known>())
    here.waters = course->waters_around(step.cell());
  if ((here.around.routes() & window_centre) != 0) {
    here.plain = prices.shared;
  } else if (style.is_rough) {
    here.plain = 6 + roughness.at(step.cell());
  }
  if (style.wanders && style.beside_route > 0) here.roads_beside = packed.roads_beside();
  return here;
}

template <HeadingAStar::Variant Known>
[[gnu::always_inline]] inline int HeadingAStar::Task::price_of_leaving(const Standing& here,
                                                                       Direction in,
                                                                       Direction out) const {
  const style_prices::StylePrices& style = prices_of<Known>();
  const Surroundings around = here.around;
  int price = here.plain + (in != out ? style.turn : 0);
  const Window flanks =
      Surroundings::flanks(in, out) | (here.is_start ? window_side(opposite(in)) : 0);
  if ((here.waters & flanks) != 0) return style_prices::forbidden;
  if (!around.is_fresh()) return here.is_start ? 0 : price;
  if (style.wanders) {
    // It takes more to turn a river aside, as a steep slope pulls it straight on.
    price = style_prices::wandering_price(here.recent, in, out, here.plain,
                                          river_of<Known>() != nullptr ? 3 * per_height : 5);
    // Roads with only a cell or two between them look like a mistake, as those that touch do.
    price += here.roads_beside[out % 2] * (style.beside_route / 8);
  }
  if (around.is_empty()) return price;
  if ((around.routes() & flanks) != 0) {
    if (style.beside_route == style_prices::forbidden) return style_prices::forbidden;
    price += style.beside_route;
  }
  price += !here.is_start && (around.floors() & flanks) != 0 ? style.beside_floor : 0;
  return price + (around.scrapes(in, out) ? style.scrape : 0);
}

template <HeadingAStar::Variant Known>
[[gnu::always_inline]] inline std::int64_t HeadingAStar::Task::toll_at(Point cell,
                                                                       Point before) const {
  const std::int64_t added = Known != Variant::tidy && costs.area.width > 0 ? costs.at(cell) : 0;
  const RiverCourse* const course = river_of<Known>();
  if (added < 0 || (course != nullptr && !course->may_flow_into(cell)))
    return style_prices::forbidden;
  const int climb = course != nullptr ? course->height_at(cell) - course->height_at(before) : 0;
  return added * style_prices::step + 3 * per_height * std::max(climb, 0);
}

}  // namespace mapgen
