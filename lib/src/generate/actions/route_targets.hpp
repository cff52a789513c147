#pragma once

#include <vector>

#include "generate/actions/match_pool.hpp"
#include "generate/actions/route_drawer.hpp"

namespace mapgen {

// A relation's `to`: chooses the far end of each route, and draws it.
class RouteTargets {
 public:
  explicit RouteTargets(const ActionContext& context)
      : relation_(context.relation), workspace_(context.workspace), drawer_(context) {}

  void start(InstanceId parent);
  // Takes in the matches made so far. Call it before each run.
  void refresh(InstanceId parent);
  // Gives Reason::none, or why no route was drawn.
  Miss::Reason route_from(const RelationRun& run, InstanceId from, Random& random);

 private:
  const Relation& relation_;
  Workspace& workspace_;
  RouteDrawer drawer_;
  MatchPool targets_;
  Marks avoided_;  // for UNIQUE
  BoxTree tree_;   // for NEAREST
  std::vector<int> refused_;
};

}  // namespace mapgen
