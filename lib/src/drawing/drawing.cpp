#include "drawing/drawing.hpp"

namespace mapgen {

void Drawing::add_route(TypeId type, InstanceId from, InstanceId to,
                        std::span<const Point> points) {
  routes.push_back(
      {type, from, to, static_cast<int>(route_points.size()), static_cast<int>(points.size())});
  for (const Point point : points) route_points.push_back(point);
  count_route(routes.back(), 1);
}

void Drawing::count_route(const Route& route, int change) {
  if (route.from >= 0) instances[route.from].routes_leaving += change;
  if (route.to >= 0) instances[route.to].routes_arriving += change;
}

BitGrid& Drawing::add_mask() {
  if (masks_in_use_ == std::ssize(masks_)) masks_.push_back(std::make_unique<BitGrid>());
  return *masks_[masks_in_use_++];
}

void Drawing::take_back(Extent kept) {
  if (kept.instances == 0) {
    instances.clear();
    routes.clear();
    route_points.clear();
  }
  for (; std::ssize(routes) > kept.routes; routes.pop_back()) {
    count_route(routes.back(), -1);
    route_points.truncate(routes.back().first_point);
  }
  for (; std::ssize(instances) > kept.instances; instances.pop_back()) {
    Instance& parent = instances[instances.back().parent];
    parent.last_child = instances.back().previous_sibling;
    if (instances.back().rounds_parent) parent.round_walls = nullptr;
  }
  strokes.truncate(kept.strokes);
  masks_in_use_ = kept.masks;
}

}  // namespace mapgen
