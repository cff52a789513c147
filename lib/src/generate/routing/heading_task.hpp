#pragma once

#include "generate/routing/box_tree.hpp"
#include "generate/routing/heading_a_star.hpp"
#include "generate/routing/style_prices.hpp"

namespace mapgen {

// What lies round one cell, and what it costs to pass through.
struct HeadingAStar::Surroundings {
  Window blocked = 0;
  Window routes = 0;
  Window floors = 0;  // what else the route may pass over and would not paint
  int plain = 0;      // the price of a step, before its shape is judged
  Window waters = 0;  // for a river: what it must run into, if it touches it at all

  bool is_fresh() const { return ((blocked | routes | floors) & window_centre) == 0; }
};

// One search: what was asked, the layers that it reads, and the prices that follow from them.
struct HeadingAStar::Task : Request {
  // What a river would pay to be one rank lower. More makes it keep closer to the steepest way.
  static constexpr int per_height = 20;
  // Dearer than nearly any way round.
  static constexpr int on_edge = 1 << 24;

  Task(const Request& request, const RouteEnd& first, const RouteEnd& last, Workspace& map);

  std::int64_t guess_at(Point cell) const {
    if (river != nullptr) return per_height * river->height_at(cell);
    const int gap = gap_between(Box::at(cell), aim);
    return prices.guess * gap + prices.far_guess * std::max(gap - style_prices::near_enough, 0);
  }
  Surroundings surroundings_of(Point cell) const;
  // Each of these may give style_prices::forbidden.
  int price_of_leaving(const Surroundings& around, const Step& step, Direction out) const;
  std::int64_t price_of_entering(Point cell, Point before) const;
  int price_of_door(const RouteEnd& end, DoorSite site) const;
  bool is_needed_on_edge(Point cell) const;
  bool may_end_at(const Step& step) const;
  // Indexes RoutePlan::bridge_plans, or is -1.
  int bridge_plan_at(Point cell) const;

  const RouteEnd& from;
  const RouteEnd& to;
  Workspace& workspace;
  const BitGrid& paintable;
  const BitGrid& walkable;
  const BitGrid& routed;
  const BitGrid* bridges;  // null without `over`
  style_prices::StylePrices prices;
  Box goal;
  Box aim;  // the goal, or a place on the network
};

}  // namespace mapgen
