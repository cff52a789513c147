#include "generate/routing/route_line.hpp"

#include <algorithm>

namespace mapgen {

RouteEnd::RouteEnd(Workspace& workspace, InstanceId instance, bool may_open)
    : workspace_(&workspace),
      instance_(instance),
      shape_(workspace.drawing.instances[instance].walled_shape()),
      form_(workspace.is_bare_tile(instance) ? Form::tile : Form::structure),
      is_scattered_(workspace.drawing.instances[instance].is_route),
      is_floored_(workspace.drawing.instances[instance].is_floored),
      walkable_(&workspace.layers.cells_of(walkable_set)) {
  if (form_ == Form::structure) {
    const Instance& own = workspace.drawing.instances[instance];
    is_plain_floor_ = own.is_floored && !own.is_route && shape_.is_box();
    if (may_open) {
      unblocked_ = &workspace.layers.cells_of(unblocked_set);
      sealed_ = workspace.sealed_outlines();
      sites_.emplace(workspace, instance, shape_);
    }
    return;
  }
  const Kind kind = workspace.blueprint_of(instance).kind;
  if (kind != Kind::floor && kind != Kind::door) {
    form_ = Form::solid;
    is_scattered_ = true;
  }
}

bool RouteEnd::covers(Point cell) const {
  return shape_.contains(cell) && (!is_scattered_ || workspace_->layers.shows(instance_, cell));
}

bool RouteEnd::is_reached_in_any_form(Point cell) const {
  switch (form_) {
    case Form::cell:
      return shape_.box.contains(cell);
    case Form::tile:
      return covers(cell) && walkable_->test(cell);
    case Form::structure:
      // Another route may cross its box without meeting its floor.
      return covers(cell) && walkable_->test(cell) &&
             (is_floored_ || !workspace_->layers.routed().test(cell));
    default:
      return std::any_of(steps.begin(), steps.begin() + 4,
                         [&](Point step) { return covers(cell + step); });
  }
}

// The cells in front of a wide door must be all passable or all not, or part of it would lead
// nowhere.
bool RouteEnd::takes_doorway(DoorSite site) const {
  const Box box = doorway(site, door_width_);
  if (!shape_.box.contains(box) || (sealed_ != nullptr && sealed_->any(box))) return false;
  if (door_width_ == 1) return true;
  const Point out = steps[site.out];
  const bool is_open = passable_->test(site.cell + out);
  bool fits = true;
  Shape{box}.for_each_cell([&](Point cell) {
    fits = fits && is_wall(cell) && sites_->has({cell, site.out}) &&
           passable_->test(cell + out) == is_open;
  });
  return fits;
}

bool RouteEnd::relax_if_floorless(const BitGrid& passable) {
  if (form_ != Form::structure) return false;
  if (is_floored_ && shape_.meets(*walkable_)) return false;
  const BitGrid& routed = workspace_->layers.routed();
  Word own = 0;
  shape_.for_each_word([&](int y, int index, Word bits) {
    own |= bits & walkable_->row(y)[index] & ~routed.row(y)[index];
  });
  if (own != 0) return false;
  const Point centre = shape_.box.centre();
  const bool is_open = shape_.contains(centre) && passable.test(centre);
  form_ = is_open ? Form::cell : Form::solid;
  if (is_open) shape_ = {Box::at(centre)};
  is_plain_floor_ = false;
  unblocked_ = nullptr;
  return true;
}

}  // namespace mapgen
