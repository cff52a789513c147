#pragma once

#include "generate/workspace.hpp"
#include "grid/window.hpp"

namespace mapgen {

struct DoorSite {
  Point cell;
  Direction out = north;
};

// The outline of one structure, and where a door may go in it, as the map stands when this is made.
class DoorSites {
 public:
  DoorSites(Workspace& workspace, InstanceId instance, const Shape& shape)
      : shape_(shape),
        stamp_(workspace.blueprint_of(instance).stamp.get()),
        orientation_(workspace.drawing.instances[instance].orientation),
        walkable_(&workspace.layers.cells_of(walkable_set)),
        doors_(&workspace.layers.cells_of(door_set)),
        things_(workspace.things()),
        kept_(workspace.kept) {
    if (stamp_ != nullptr && stamp_->doors.empty()) stamp_ = nullptr;
  }

  // Whether they are the doors drawn on a stamp, which need no opening.
  bool are_drawn() const { return stamp_ != nullptr; }
  [[gnu::always_inline]] bool has(DoorSite site) const {
    if (things_ != nullptr && things_->has(site.cell)) return false;
    if (kept_ != nullptr && kept_->shut.has(site.cell)) return false;
    if (stamp_ != nullptr || !shape_.is_box()) return has_in_any_shape(site);
    const Point inside = site.cell - steps[site.out];
    const Point outside = site.cell + steps[site.out];
    return shape_.box.grown(-1).contains(inside) && !shape_.box.contains(outside) &&
           walkable_->box().contains(outside) && walkable_->test(inside) &&
           !touches(*doors_, site.cell);
  }
  // Lists the cells to test with has(). `outline` is scratch space.
  void list_candidates(Sides sides, std::vector<DoorSite>& sites, BitGrid& outline) const;

 private:
  bool has_in_any_shape(DoorSite site) const;

  Shape shape_;
  const Stamp* stamp_ = nullptr;
  Orientation orientation_;
  const BitGrid* walkable_ = nullptr;
  const BitGrid* doors_ = nullptr;
  const BitGrid* things_ = nullptr;
  const KeptCells* kept_ = nullptr;
};

}  // namespace mapgen
