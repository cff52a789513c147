#pragma once

#include <optional>

#include "generate/placing/door_sites.hpp"

namespace mapgen {

// Where a route will run.
struct RouteLine {
  // A cell of an end's outline that the route goes through.
  struct Opening {
    Point cell;
    InstanceId instance = root_instance;
  };

  Pile<Point> points;  // its ends and turns
  Pile<Opening> openings;

  void clear() {
    points.clear();
    openings.clear();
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

// One end of a route.
class RouteEnd {
 public:
  RouteEnd(Workspace& workspace, InstanceId instance, bool may_open);
  // A cell that is walkable, or will be.
  explicit RouteEnd(Point cell) : shape_{Box::at(cell)}, form_(Form::cell) {}

  InstanceId instance() const { return instance_; }
  const Shape& shape() const { return shape_; }
  // Whether the cell blocks the way and belongs to an outline that the route may open.
  bool is_wall(Point cell) const {
    return unblocked_ != nullptr && shape_.contains(cell) && !unblocked_->test(cell);
  }
  // For a cell that is_wall().
  bool takes_door(DoorSite site) const { return !sites_->are_drawn() && sites_->has(site); }
  bool opens_at(DoorSite site) const { return is_wall(site.cell) && takes_door(site); }
  // Whether a route that stands on the cell has arrived.
  bool is_reached_at(Point cell) const {
    return is_plain_floor_ ? shape_.box.contains(cell) && walkable_->test(cell)
                           : is_reached_in_any_form(cell);
  }
  // Makes an end with nothing to walk on one that is reached from the next cell, or at its centre
  // if that is `passable`.
  void settle_for_less(const BitGrid& passable);
  // The box that holds all cells at which it is reached.
  Box reach() const { return form_ == Form::solid ? shape_.box.grown(1) : shape_.box; }

 private:
  enum class Form : std::uint8_t { cell, tile, structure, solid };

  bool covers(Point cell) const;
  bool is_reached_in_any_form(Point cell) const;

  Workspace* workspace_ = nullptr;
  InstanceId instance_ = no_instance;
  Shape shape_;
  Form form_;
  bool is_scattered_ = false;  // only the cells that show it count
  bool is_floored_ = false;
  bool is_plain_floor_ = false;  // a floored box, as most rooms are
  const BitGrid* walkable_ = nullptr;
  const BitGrid* unblocked_ = nullptr;  // null unless it may be opened
  std::optional<DoorSites> sites_;      // likewise
};

// What a route may cross.
struct Terrain {
  const BitGrid& passable;
  Box bounds;
  Box inner;  // the bounds without the map's outermost cells
  const Marks* avoided = nullptr;

  bool avoids(Point cell, const RouteEnd& from, const RouteEnd& to) const {
    return avoided != nullptr && avoided->has(cell) && !from.shape().contains(cell) &&
           !to.shape().contains(cell);
  }
};

// Tries a few Z shapes between the sides that face each other.
bool find_elbow(const Terrain& terrain, const RouteEnd& from, const RouteEnd& to, Random& random,
                RouteLine& line);

}  // namespace mapgen
