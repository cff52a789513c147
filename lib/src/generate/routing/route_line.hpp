// What every way of routing shares: the two ends, the ground between them, and the line found.
//
// Finding and painting are kept apart. find_elbow(), find_direct_route(), CellAStar, HeadingAStar
// and Tunnels each fill a RouteLine and draw nothing, so a failure leaves no trace, and
// RoutePainter turns any line into strokes. A RouteEnd answers for the map as it stood when it was
// made.
#pragma once

#include <optional>
#include <vector>

#include "generate/placing/door_sites.hpp"

namespace mapgen {

// Where a route will run.
struct RouteLine {
  // A cell of an end's outline that the route goes through.
  struct Opening {
    Point cell;
    InstanceId instance = root_instance;
    Direction out = north;
  };

  // A straight stretch over what `over` names.
  struct Bridge {
    Box box;
    int bridge_plan = 0;  // indexes RoutePlan::bridge_plans
    bool is_across = false;
  };

  PodVector<Point> points;  // its ends and turns
  PodVector<Opening> openings;
  PodVector<Bridge> bridges;

  void clear() {
    points.clear();
    openings.clear();
    bridges.clear();
  }
  bool opens(Point cell) const {
    for (const Opening& opening : openings) {
      if (opening.cell == cell) return true;
    }
    return false;
  }
  // Goes on to a cell in line with the last.
  void add(Point cell) {
    if (!points.empty() && points.back() == cell) return;
    const auto count = points.size();
    if (count >= 2 && (points[count - 2].x == cell.x || points[count - 2].y == cell.y)) {
      points.pop_back();
    }
    points.push_back(cell);
  }
};

// The cells of an opening that is `width` wide. It is centred on the site as a brush would be.
inline Box doorway(DoorSite site, int width) {
  const int before = (width - 1) / 2;
  return is_sideways(site.out) ? Box{site.cell.x, site.cell.y - before, 1, width}
                               : Box{site.cell.x - before, site.cell.y, width, 1};
}

// What `cost` adds for each cell of a box, row by row, in steps. A negative one bars the cell.
struct AddedCosts {
  Box area;
  std::vector<std::int64_t> values;

  std::int64_t at(Point cell) const {
    return area.contains(cell) ? values[(cell.y - area.y) * area.width + cell.x - area.x] : 0;
  }
};

class RouteEnd;

// What a route may cross.
struct Terrain {
  const BitGrid& passable;
  Box bounds;
  Box inner;  // the bounds without the map's outermost cells
  const Marks* avoided = nullptr;
  bool follows_failure = false;  // the relation's last search found no way

  bool avoids(Point cell, const RouteEnd& from, const RouteEnd& to) const;
};

// One end of a route.
class RouteEnd {
 public:
  RouteEnd(Workspace& workspace, InstanceId instance, bool may_open);
  // A cell that is walkable, or will be.
  explicit RouteEnd(Point cell) : shape_{Box::at(cell)}, form_(Form::cell) {}

  // Makes a tile the cells that still show it, and not its whole shape.
  void keep_to_shown_cells() { is_scattered_ = is_scattered_ || form_ == Form::tile; }
  void widen_doors(int width, const BitGrid& passable) {
    door_width_ = width;
    passable_ = &passable;
  }

  InstanceId instance() const { return instance_; }
  const Shape& shape() const { return shape_; }
  // Whether the cell blocks the way and belongs to an outline that the route may open.
  bool is_wall(Point cell) const {
    return unblocked_ != nullptr && shape_.contains(cell) && !unblocked_->test(cell);
  }
  // The cells that are no walls to it. Null unless it may be opened.
  const BitGrid* unblocked() const { return unblocked_; }
  // For a cell that is_wall().
  [[gnu::always_inline]] bool takes_door(DoorSite site) const {
    return !sites_->are_drawn() && sites_->has(site) &&
           ((door_width_ == 1 && sealed_ == nullptr) || takes_doorway(site));
  }
  [[gnu::always_inline]] bool opens_at(DoorSite site) const {
    return is_wall(site.cell) && takes_door(site);
  }
  // Whether a route that stands on the cell has arrived.
  bool is_reached_at(Point cell) const {
    if (form_ != Form::structure) return is_reached_in_any_form(cell);
    return shape_.box.contains(cell) && walkable_->test(cell) &&
           (is_plain_floor_ || is_reached_in_any_form(cell));
  }
  // For a structure with no walkable cell of its own: aims at its centre if that is `passable`, and
  // else at any cell beside it. False if the end needs no such change.
  bool relax_if_floorless(const BitGrid& passable);
  // The box that holds all cells at which it is reached.
  Box reach() const { return form_ == Form::solid ? shape_.box.grown(1) : shape_.box; }
  // The box outside which no step leads onto a cell that is_wall().
  Box around_walls() const { return unblocked_ != nullptr ? shape_.box.grown(1) : Box{}; }

  // Calls visit(Point) for each passable cell at which it is reached. Gives the work that took.
  template <typename Visit>
  std::int64_t for_each_footing(const Terrain& terrain, Visit visit) const {
    const Box box = reach().clipped(terrain.bounds);
    if (box.empty()) return 0;
    Shape{box}.for_each_word([&](int y, int index, Word bits) {
      if (is_plain_floor_) bits &= walkable_->row(y)[index];
      for (bits &= terrain.passable.row(y)[index]; bits != 0; bits &= bits - 1) {
        const Point cell{index * 64 + std::countr_zero(bits), y};
        if (is_plain_floor_ || is_reached_at(cell)) visit(cell);
      }
    });
    return box.area();
  }

 private:
  enum class Form : std::uint8_t { cell, tile, structure, solid };

  bool covers(Point cell) const;
  bool is_reached_in_any_form(Point cell) const;
  bool takes_doorway(DoorSite site) const;

  Workspace* workspace_ = nullptr;
  InstanceId instance_ = no_instance;
  Shape shape_;
  Form form_;
  bool is_scattered_ = false;  // only the cells that show it count
  bool is_floored_ = false;
  bool is_plain_floor_ = false;  // a floored box, as most rooms are
  const BitGrid* walkable_ = nullptr;
  const BitGrid* unblocked_ = nullptr;
  const BitGrid* sealed_ = nullptr;
  std::optional<DoorSites> sites_;  // empty unless it may be opened
  int door_width_ = 1;
  const BitGrid* passable_ = nullptr;  // for a wide door
};

inline bool Terrain::avoids(Point cell, const RouteEnd& from, const RouteEnd& to) const {
  return avoided != nullptr && avoided->has(cell) && !from.shape().contains(cell) &&
         !to.shape().contains(cell);
}

// Tries a few Z shapes between the sides that face each other.
bool find_elbow(const Terrain& terrain, const RouteEnd& from, const RouteEnd& to, Random& random,
                RouteLine& line);
// For two structures whose boxes overlap by one row or column.
bool find_shared_wall(const RouteEnd& from, const RouteEnd& to, Random& random, RouteLine& line);
// Draws the numbers that find_elbow() would, in failing between ends in these boxes.
void discard_elbow_draws(Box from, Box to, Random& random);

}  // namespace mapgen
