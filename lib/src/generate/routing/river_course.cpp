#include "generate/routing/river_course.hpp"

#include <algorithm>

namespace mapgen {

RiverCourse::RiverCourse(Workspace& workspace, const RoutePlan& route, InstanceId source,
                         InstanceId sea, const std::uint8_t* heights)
    : heights_(heights),
      ground_(workspace.layers.cells_of(route.ground)),
      paintable_(workspace.layers.cells_of(route.paintable)),
      routed_(workspace.layers.routed()),
      source_(workspace.drawing.instances[source].shape),
      sea_shape_(workspace.drawing.instances[sea].shape) {
  workspace.spend(source_.box.area());
  const int tile = workspace.plan.catalog.types[workspace.drawing.instances[sea].type].tile;
  if (tile >= 0) sea_cells_ = &workspace.layers.showing(tile);
}

bool RiverCourse::is_sea(Point cell) const {
  if (sea_cells_ == nullptr) return sea_shape_.contains(cell);
  return sea_cells_->has(cell) && !source_.contains(cell);
}

// The spring of an earlier river is a subject, which its route did not paint.
bool RiverCourse::is_river(Point cell) const {
  if (!is_own_tile(cell)) return false;
  if (routed_.test(cell)) return true;
  return !source_.contains(cell) && std::any_of(steps.begin(), steps.begin() + 4, [&](Point step) {
    return is_sea(cell + step) || (is_own_tile(cell + step) && routed_.test(cell + step));
  });
}

RiverCourse::Bank RiverCourse::bank_at(Point cell) const {
  int rivers = 0;
  int seas = 0;
  for (const Direction side : {north, east, south, west}) {
    const Point next = cell + steps[side];
    if (is_river(next)) {
      ++rivers;
    } else if (is_sea(next)) {
      seas = 1;
    }
  }
  return rivers + seas == 0 ? Bank::inland : rivers + seas == 1 ? Bank::mouth : Bank::barred;
}

}  // namespace mapgen
