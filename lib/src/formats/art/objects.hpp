#pragma once

#include "formats/art/strata.hpp"

namespace mapgen {

// The tile of the thing that stands on a cell, or 0.
Gid thing_at(const Strata& strata, Point cell);

// Adds the visible layer `things`, and the hidden one `structures`.
void add_object_layers(const Strata& strata, const Tileset& tileset, TiledLevel& level);

}  // namespace mapgen
