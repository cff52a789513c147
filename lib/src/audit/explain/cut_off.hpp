#pragma once

#include <optional>

#include "audit/report/report.hpp"
#include "grid/bit_grid.hpp"
#include "grid/portals.hpp"

namespace mapgen {

// How a map of several regions falls apart.
struct CutOff {
  BitGrid main;  // the largest region
  std::optional<Pocket> pocket;
  BitGrid pocket_cells;
  // Every blocked cell on a shortest way from the pocket to another region.
  BitGrid barrier;
};

// Takes as the pocket the largest other region that has one of the `suspects`, if there is one.
CutOff find_cut_off(const BitGrid& walkable, Topology topology, const BitGrid& suspects,
                    const Portals& portals = {});

}  // namespace mapgen
