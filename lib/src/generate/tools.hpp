#pragma once

#include "generate/cells/cell_values.hpp"
#include "generate/placing/box_finder.hpp"
#include "generate/placing/culler.hpp"
#include "generate/placing/outlines.hpp"
#include "generate/placing/step_counts.hpp"
#include "generate/routing/connector.hpp"
#include "generate/routing/route_painter.hpp"
#include "generate/routing/search/cell_a_star.hpp"
#include "generate/routing/search/heading_a_star.hpp"
#include "generate/routing/tunnels.hpp"

namespace mapgen {

// What all relations share, since its buffers are as large as the map. A result must be used up
// before any structure is built: the relations inside that one use the same tools.
struct Tools {
  explicit Tools(Workspace& workspace)
      : box_finder(workspace),
        outlines(workspace),
        fields(workspace),
        cell_values(workspace, fields, step_counts),
        culler(workspace),
        cell_a_star(workspace, passable_regions),
        heading_a_star(workspace, passable_regions),
        route_painter(workspace),
        connector(workspace),
        tunnels(workspace) {}

  BoxFinder box_finder;
  Outlines outlines;
  StepCounts step_counts;
  Fields fields;
  CellValues cell_values;
  Culler culler;
  PassableRegions passable_regions;
  CellAStar cell_a_star;
  HeadingAStar heading_a_star;
  RoutePainter route_painter;
  Connector connector;
  Tunnels tunnels;
  RouteLine line;
  BitGrid cells;
};

}  // namespace mapgen
