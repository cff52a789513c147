#include "generate/placing/door_sites.hpp"

#include <algorithm>

namespace mapgen {

bool DoorSites::has_in_any_shape(DoorSite site) const {
  const Point out = steps[site.out];
  const Point along = steps[(site.out + 1) % 4];
  const Point cell = site.cell;
  if (!shape_.contains(cell) || shape_.contains(cell + out) ||
      !walkable_->box().contains(cell + out)) {
    return false;
  }
  if (stamp_ != nullptr) {
    return std::any_of(stamp_->doors.begin(), stamp_->doors.end(), [&](Point door) {
      return shape_.box.corner() + stamp_->turned(door, orientation_) == cell;
    });
  }
  return shape_.contains(cell - out) && walkable_->test(cell - out) &&
         shape_.contains(cell + along) && shape_.contains(cell - along) && !touches(*doors_, cell);
}

void DoorSites::list_candidates(Sides sides, std::vector<DoorSite>& sites, BitGrid& outline) const {
  sites.clear();
  for (const Direction out : {north, east, south, west}) {
    if (!has_side(sides, out)) continue;
    const auto add = [&](Point cell) { sites.push_back({cell, out}); };
    if (stamp_ != nullptr) {
      for (const Point door : stamp_->doors) {
        add(shape_.box.corner() + stamp_->turned(door, orientation_));
      }
    } else if (shape_.mask == nullptr) {
      sides_of(shape_.box, 1 << out).for_each_cell(add);
    } else {
      outline = *shape_.mask;
      outline.remove(*shape_.mask, steps[out]);
      Shape{shape_.box, &outline}.for_each_cell(add);
    }
  }
}

}  // namespace mapgen
