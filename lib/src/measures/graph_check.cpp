#include "measures/graph_check.hpp"

#include <algorithm>

#include "grid/window.hpp"

namespace mapgen {

// Every walkable cell of every door must be in one region, and each door must have such a cell.
bool GraphCheck::has_barrier(std::span<const Box> doors) {
  doors_ = doors;
  if (!std::ranges::all_of(doors, [&](Box door) { return walkable_->any(door); })) return true;
  const Topology topology{drawing_->catalog.topology.moves};
  if (doors.empty() || regions_.count(open_, topology) == 1) return false;
  regions_.label(open_, topology);
  int first = -1;
  bool is_parted = false;
  for (const Box door : doors) {
    Shape{door}.for_each_cell([&](Point cell) {
      if (!walkable_->test(cell)) return;
      const int region = regions_.region_at(cell - box_.corner());
      if (first < 0) first = region;
      is_parted = is_parted || region != first;
    });
  }
  return is_parted;
}

// A step that leaves a room begins on its outline. A corridor's outline is all of it.
bool GraphCheck::has_shortcut(std::span<const Box> doors, bool is_room) {
  const Topology topology = drawing_->catalog.topology;
  draw_outline(outline_, shape_);
  // A diagonal step can leave a wide door past a blocked cell of its corridor.
  if (is_room || topology.moves == 4) outline_.keep(open_);
  for (const Box door : doors) outline_.fill(door.moved(Point{} - box_.corner()), false);
  outline_.for_each([&](Point local) {
    const Point cell = local + box_.corner();
    for (int direction = 0; direction < topology.moves; ++direction) {
      Point next = cell;
      if (!topology.step(next, direction, drawing_->size) || !walkable_->test(next)) continue;
      if (shape_.has(next - box_.corner()) && next == cell + steps[direction]) continue;
      opening_ = is_room ? cell : next;
    }
  });
  return opening_.has_value();
}

GraphCheck::Fault GraphCheck::find_fault(const Drawing& drawing, const BitGrid& walkable,
                                         InstanceId scope, std::int64_t& work) {
  drawing_ = &drawing;
  walkable_ = &walkable;
  opening_.reset();
  for (const GraphEnclosure& enclosure : drawing.enclosures) {
    InstanceId holder = enclosure.holder;
    while (holder > scope) holder = drawing.instances[holder].parent;
    if (holder != scope) continue;
    const std::span<const Box> boxes(drawing.enclosure_boxes.begin() + enclosure.first_box,
                                     enclosure.door_count + enclosure.leg_count);
    const bool is_room = enclosure.leg_count == 0;
    if (is_room) {
      box_ = drawing.instances[enclosure.holder].shape.box;
      drawing.instances[enclosure.holder].shape.copy_to(shape_, box_);
    } else {
      box_ = boxes.front();
      for (const Box box : boxes) box_ = box_.joined(box);
      shape_.reset(box_.size());
      for (const Box box : boxes) shape_.fill(box.moved(Point{} - box_.corner()));
    }
    open_ = shape_;
    open_.keep(walkable, box_.corner());
    work += 8 * Shape{box_}.words();
    const std::span<const Box> doors = boxes.first(enclosure.door_count);
    if (has_barrier(doors)) return Fault::barrier;
    if (!drawing.catalog.allow_shortcuts && has_shortcut(doors, is_room)) return Fault::shortcut;
  }
  return Fault::none;
}

// For a barrier: the doors that are wholly blocked, or else all that blocks beside a walkable cell.
void GraphCheck::mark_fault(BitGrid& cells) const {
  cells.reset(drawing_->size);
  if (opening_) {
    cells.set(*opening_);
    return;
  }
  for (const Box door : doors_) {
    if (!walkable_->any(door)) cells.fill(door);
  }
  if (cells.any()) return;
  shape_.for_each([&](Point cell) {
    if (!open_.test(cell) && touches(open_, cell)) cells.set(cell + box_.corner());
  });
}

}  // namespace mapgen
