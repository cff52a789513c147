#pragma once

#include "generate/routing/route_line.hpp"
#include "generate/routing/surroundings.hpp"

namespace mapgen {

struct DirectRequest {
  const Terrain& terrain;
  RouteLayers layers;
  const AddedCosts& costs;
  std::uint64_t stream = 0;
  bool is_loop = false;  // a loop that left by an earlier route's door would add little
};

// Tries a straight line, then an L, then a Z, and keeps the first that `tidy` would find no fault
// with. It searches nothing, and so is many times quicker. Adds the cells that it tested to `work`.
bool find_direct_route(const DirectRequest& request, const RouteEnd& from, const RouteEnd& to,
                       RouteLine& line, std::int64_t& work);

}  // namespace mapgen
