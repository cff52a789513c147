#pragma once

#include <utility>

#include "generate/routing/route_line.hpp"
#include "grid/window.hpp"

namespace mapgen {

// Where a route with `downhill` may start and end, and how high the land is.
class RiverCourse {
 public:
  enum class Bank : std::uint8_t {
    inland,
    mouth,   // beside the sea, or beside just one cell of an earlier river
    barred,  // a river here would close a loop, or cut some land off
  };

  // `heights` holds the whole map, row by row.
  RiverCourse(Workspace& workspace, const RoutePlan& route, InstanceId source, InstanceId sea,
              const std::uint8_t* heights);

  int height_at(Point cell) const { return heights_[cell.y * ground_.width() + cell.x]; }
  // The neighbours that are sea, or an earlier river.
  Window waters_around(Point cell) const {
    // A search asks about each cell twice running.
    if (std::exchange(last_cell_, cell) != cell) last_waters_ = find_waters_around(cell);
    return last_waters_;
  }
  Bank bank_at(Point cell) const;
  // Whether a cell that the route may pass is dry land, or else the source itself.
  bool may_flow_into(Point cell) const { return !is_sea(cell) && !is_river(cell); }

  // Calls visit(Point) for the source's cells that a river can run on; failing those, for the cells
  // beside it.
  template <typename Visit>
  void for_each_spring(Box bounds, Visit visit) const {
    bool has_own = false;
    const auto offer = [&](Point cell) {
      const bool suits = bounds.contains(cell) && ground_.test(cell) && may_flow_into(cell);
      if (suits) visit(cell);
      return suits;
    };
    source_.for_each_cell([&](Point cell) { has_own = offer(cell) || has_own; });
    if (has_own) return;
    source_.for_each_cell([&](Point cell) {
      for (const Direction side : {north, east, south, west}) offer(cell + steps[side]);
    });
  }

 private:
  Window find_waters_around(Point cell) const;
  bool is_sea(Point cell) const;
  bool is_river(Point cell) const;
  bool is_own_tile(Point cell) const { return ground_.has(cell) && !paintable_.test(cell); }

  const std::uint8_t* heights_;
  const BitGrid& ground_;
  const BitGrid& paintable_;
  const BitGrid& routed_;
  Shape source_;
  Shape sea_shape_;
  const BitGrid* sea_cells_ = nullptr;  // if the sea is a tile
  mutable Point last_cell_{-1, -1};
  mutable Window last_waters_ = 0;
};

}  // namespace mapgen
