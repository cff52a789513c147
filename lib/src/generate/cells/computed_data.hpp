#pragma once

#include "generate/cells/cell_values.hpp"
#include "map/map.hpp"

namespace mapgen {

// Adds the entries of `data` that are cell expressions to the structures of a replayed map.
void add_computed_data(Workspace& workspace, CellValues& values, Map& map);

}  // namespace mapgen
