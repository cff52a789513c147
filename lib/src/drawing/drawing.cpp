#include "drawing/drawing.hpp"

#include <algorithm>

namespace mapgen {

void Drawing::add_route(TypeId type, InstanceId from, InstanceId to,
                        std::span<const Point> points) {
  routes.push_back(
      {type, from, to, static_cast<int>(route_points.size()), static_cast<int>(points.size())});
  Point* added = route_points.extend(std::ssize(points));
  for (const Point point : points) *added++ = point;
  count_route(routes.back(), 1);
}

void Drawing::count_route(const Route& route, int change) {
  if (route.from >= 0) instances[route.from].routes_leaving += change;
  if (route.to >= 0) instances[route.to].routes_arriving += change;
}

void Drawing::give_name(InstanceId instance, TypeId name) {
  if (answers_to(instances[instance], name)) return;
  namings.push_back(
      {instance, name,
       std::exchange(instances[instance].last_naming, static_cast<int>(namings.size()))});
}

bool Drawing::has_other_name(const Instance& instance, TypeId name) const {
  for (int naming = instance.last_naming; naming >= 0; naming = namings[naming].previous) {
    if (namings[naming].name == name) return true;
  }
  const OtherNames& names = catalog.vias[instance.via];
  return std::ranges::find(names.one_ofs, name) != names.one_ofs.end() ||
         std::ranges::find(names.bases, name) != names.bases.end();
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
    namings.clear();
  }
  for (; std::ssize(namings) > kept.namings; namings.pop_back()) {
    instances[namings.back().instance].last_naming = namings.back().previous;
    if (namings.back().instance < kept.instances) ++renamings;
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
  if (kept.enclosures < enclosures.size()) {
    enclosure_boxes.truncate(enclosures[kept.enclosures].first_box);
    enclosures.truncate(kept.enclosures);
  }
  strokes.truncate(kept.strokes);
  masks_in_use_ = kept.masks;
}

}  // namespace mapgen
