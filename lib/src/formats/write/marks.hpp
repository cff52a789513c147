#pragma once

#include <cstdint>
#include <vector>

#include "map/map.hpp"

namespace mapgen {

// Whether a glyph reads as a surface. Any other reads as something that stands on one.
bool is_surface_glyph(std::string_view glyph);

// For each tile of the legend, whether it is a mark: something that stands on the ground, where
// others are the ground. A thing is one. Not every definition flags its things, so a floor or an
// obstacle is one too, unless its glyph reads as a surface or it covers 3 by 3 cells somewhere.
std::vector<std::uint8_t> find_marks(const Map& map);

}  // namespace mapgen
