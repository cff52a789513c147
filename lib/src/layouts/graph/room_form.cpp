#include "layouts/graph/room_form.hpp"

#include <algorithm>
#include <array>

namespace mapgen {
namespace {

// Calls visit(Box) for each longest stretch, along a wall that faces `out`, of the cells of `cells`
// that pass the test.
template <typename Test, typename Visit>
void for_each_wall_stretch(const BitGrid& cells, Direction out, Test test, Visit visit) {
  const Point along = steps[is_sideways(out) ? south : east];
  const auto passes = [&](Point cell) { return cells.has(cell) && test(cell); };
  cells.for_each([&](Point first) {
    if (!test(first) || passes(first - along)) return;
    Point last = first;
    while (passes(last + along)) last = last + along;
    visit(Box::between(first, last));
  });
}

}  // namespace

void RoomForm::make_box(Size size) {
  size_ = size;
  is_box_ = true;
  is_drawn_ = false;
  walls.clear();
  fronts.clear();
  const Box box = Box::of(size);
  for (const Direction out : {north, east, south, west}) {
    walls.push_back({sides_of(box.grown(-1), 1 << out).box.moved(steps[out]), out});
    fronts.push_back(sides_of(box, 1 << out).box.moved(steps[out]));
  }
}

void RoomForm::make_shape(const BitGrid& shape, const Drawn* drawn) {
  size_ = shape.size();
  is_box_ = shape.all(shape.box()) && size_.width >= 3 && size_.height >= 3;
  cells_ = shape;
  draw_outline(outline_, shape);
  inside_ = shape;
  inside_.remove(outline_);
  is_drawn_ = drawn != nullptr;
  if (is_drawn_) {
    floor_ = inside_;
    floor_.keep(drawn->walkable);
  }
  walls.clear();
  fronts.clear();
  const bool has_drawn_doors = drawn != nullptr && drawn->doors.any();
  for (const Direction out : {north, east, south, west}) {
    const auto faces_out = [&](Point cell) { return !shape.has(cell + steps[out]); };
    const auto takes_door = [&](Point cell) {
      const Point behind = cell - steps[out];
      if (!faces_out(cell) || !inside_.has(behind)) return false;
      return drawn == nullptr ||
             (has_drawn_doors ? drawn->doors.test(cell) : drawn->walkable.test(behind));
    };
    for_each_wall_stretch(outline_, out, faces_out, [&](Box stretch) {
      if (stretch.area() > 1) fronts.push_back(stretch.moved(steps[out]));
    });
    for_each_wall_stretch(outline_, out, takes_door, [&](Box stretch) {
      walls.push_back(
          {stretch, out, has_drawn_doors, has_drawn_doors && drawn->ruled.any(stretch)});
    });
  }
}

void RoomForm::lower_side_doors(int height) {
  const auto is_free_side = [](const DoorWall& wall) {
    return is_sideways(wall.out) && !wall.is_drawn;
  };
  std::array<int, 4> floors{};
  for (const DoorWall& wall : walls) {
    if (wall.length() >= height) floors[wall.out] = std::max(floors[wall.out], wall.end());
  }
  std::erase_if(walls, [&](const DoorWall& wall) {
    return is_free_side(wall) && (wall.length() < height || wall.end() < floors[wall.out]);
  });
  for (DoorWall& wall : walls) {
    if (is_free_side(wall)) wall.cells = wall.part(wall.end() - height, height);
  }
}

int RoomForm::most_doors() const {
  int count = 0;
  for (const DoorWall& wall : walls) count += wall.is_drawn ? 1 : (wall.length() + 1) / 2;
  return count;
}

}  // namespace mapgen
