#include "generate/routing/passable_regions.hpp"

#include <algorithm>

namespace mapgen {

void PassableRegions::look_at(const BitGrid& passable, Box bounds) {
  bounds_ = bounds;
  latest_.crop(passable, bounds);
  if (latest_ == cells_) return;
  cells_ = latest_;
  regions_.label(cells_);
}

int PassableRegions::place_of(Point cell) const {
  cell = cell - bounds_.corner();
  return cells_.test(cell) ? regions_.region_at(cell) : -1 - (cell.y * bounds_.width + cell.x);
}

void PassableRegions::list_places(const RouteEnd& end, std::vector<int>& places) const {
  const Box reach = end.reach().clipped(bounds_);
  if (reach.empty()) return;
  const auto first = places.size();
  const auto add = [&](Point cell) {
    if (!bounds_.contains(cell)) return;
    const int place = place_of(cell);
    if (places.size() == first || places.back() != place) places.push_back(place);
  };
  Shape{reach}.for_each_cell([&](Point cell) {
    if (end.is_reached_at(cell)) add(cell);
  });
  const Shape& shape = end.shape();
  for (const Direction out : {north, east, south, west}) {
    (shape.is_box() ? sides_of(shape.box, 1 << out) : shape).for_each_cell([&](Point cell) {
      if (!end.opens_at({cell, out})) return;
      for (const int distance : {-1, 0, 1}) add(cell + steps[out] * distance);
    });
  }
}

bool PassableRegions::may_meet(const RouteEnd& from, const RouteEnd& to) {
  from_places_.clear();
  to_places_.clear();
  list_places(from, from_places_);
  list_places(to, to_places_);
  std::sort(from_places_.begin(), from_places_.end());
  return std::any_of(to_places_.begin(), to_places_.end(), [&](int place) {
    return std::binary_search(from_places_.begin(), from_places_.end(), place);
  });
}

}  // namespace mapgen
