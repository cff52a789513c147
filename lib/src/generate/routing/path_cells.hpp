#pragma once

#include <span>
#include <vector>

#include "generate/routing/route_line.hpp"

namespace mapgen {

// One cell of a route that HeadingAStar found.
struct PathCell {
  Point cell;
  InstanceId opens = no_instance;  // the end whose wall it is
  Direction out = north;           // of that end
  int bridge_plan = -1;            // indexes RoutePlan::bridge_plans, on a bridge
};

// Shunning straight runs can make a route bulge out and come back beside itself. This cuts such
// bulges off.
void cut_bulges(std::vector<PathCell>& way);
// Makes `line` the way's ends and turns, with its doors and bridges.
void make_line(std::span<const PathCell> way, RouteLine& line);

}  // namespace mapgen
