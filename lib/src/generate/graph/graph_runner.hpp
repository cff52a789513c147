#pragma once

#include <optional>

#include "generate/graph/graph_builder.hpp"
#include "generate/graph/room_chooser.hpp"

namespace mapgen {

// Runs one structure's `layout graph`: draws the graph, has its rooms placed, and builds them.
class GraphRunner {
 public:
  GraphRunner(const GraphPlan& plan, Workspace& workspace, Maker& maker)
      : plan_(plan),
        workspace_(workspace),
        drawn_(workspace),
        chooser_(workspace, drawn_),
        builder_(workspace, maker, drawn_, placer_) {}

  // False if the rooms do not fit the copy's shape, or something in one finds no place.
  bool run(const Copy& owner);

 private:
  std::optional<GraphFault> place(const Shape& shape, Random& random);
  std::optional<GraphFault> find_anchor(RoomPlacer::Request& request, Point corner, Random& random);
  GraphFault explain(const RoomPlacer::Request& request, RoomPlacer::Failure failure);

  const GraphPlan& plan_;
  Workspace& workspace_;
  ExpandedGraph drawn_;
  RoomChooser chooser_;
  RoomPlacer placer_;
  GraphBuilder builder_;
  BitGrid cells_;
  Targets matches_above_;
};

}  // namespace mapgen
