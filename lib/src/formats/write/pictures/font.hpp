#pragma once

#include "grid/geometry.hpp"
#include "map/tile.hpp"

// A dot font of printable ASCII, for glyphs in pictures.
namespace mapgen {

constexpr Size letter_size{5, 7};

// Any point may be asked about. A byte that the font lacks shows as '?'.
bool letter_has_pixel(char letter, Point dot);

// The letter that stands for a tile: its glyph, or the start of its name if the font lacks that.
char letter_of(const Tile& tile);

}  // namespace mapgen
