#include "generate/routing/search/river_course.hpp"

#include <algorithm>

namespace mapgen {

RiverCourse::RiverCourse(Workspace& workspace, const RoutePlan& route, InstanceId source,
                         InstanceId sea, const std::uint8_t* heights)
    : heights_(heights),
      ground_(workspace.unsealed(route.ground)),
      paintable_(workspace.unsealed(route.paintable)),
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

// An earlier river's spring was painted as a subject and not as a route, so it is known by its
// neighbours.
bool RiverCourse::is_river(Point cell) const {
  if (!is_own_tile(cell)) return false;
  if (routed_.test(cell)) return true;
  return !source_.contains(cell) && std::any_of(steps.begin(), steps.begin() + 4, [&](Point step) {
    return is_sea(cell + step) || (is_own_tile(cell + step) && routed_.test(cell + step));
  });
}

Window RiverCourse::find_waters_around(Point cell) const {
  // Only the sea, and cells that the route may not paint, can be water, so most cells need no
  // closer look.
  const Window seas = sea_cells_ != nullptr ? window_at(*sea_cells_, cell) : whole_window;
  const Window doubtful = (seas | ~window_at(paintable_, cell)) & whole_window & ~window_centre;
  if (doubtful == 0) return 0;
  Window waters = 0;
  for (const Point step : steps) {
    if ((doubtful & window_bit(step)) != 0 && !may_flow_into(cell + step))
      waters |= window_bit(step);
  }
  return waters;
}

RiverCourse::Bank RiverCourse::bank_at(Point cell) const {
  const Window waters = waters_around(cell);
  if (waters == 0) return Bank::inland;
  int sides = 0;
  bool meets_river = false;
  Window shore = 0;
  Window corner = whole_window;
  for (const Direction side : {north, east, south, west}) {
    if ((waters & window_bit(steps[side])) == 0) continue;
    if ((waters & window_bit(steps[opposite(side)])) != 0) return Bank::barred;
    ++sides;
    meets_river = meets_river || !is_sea(cell + steps[side]);
    shore |= window_side(side);
    corner &= window_side(side);
  }
  if (sides == 0) return Bank::inland;
  // Water on two sides is a mouth only if it is one stretch of sea that fills the corner between
  // them.
  const bool is_one_shore = sides == 1 || (!meets_river && (waters & corner) != 0);
  return is_one_shore && (waters & ~shore) == 0 ? Bank::mouth : Bank::barred;
}

}  // namespace mapgen
