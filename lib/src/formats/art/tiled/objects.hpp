#pragma once

#include "formats/art/strata.hpp"

namespace mapgen {

// Adds the visible layer `things`, and the hidden one `structures`.
void add_object_layers(const Strata& strata, const Tileset& tileset, TiledLevel& level);

}  // namespace mapgen
