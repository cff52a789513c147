#pragma once

#include <string_view>

#include "formats/art/starter/looks.hpp"

namespace mapgen {

extern const std::string_view sprite_sheet;

// The sheet's sprite of that name, in a tile's colour. An arrow points the tile's way, and a token
// bears its glyph.
Patch draw_sprite(const TileLook& look, const Tile& tile);

}  // namespace mapgen
