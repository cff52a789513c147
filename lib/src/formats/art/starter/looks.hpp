#pragma once

#include <string>
#include <vector>

#include "formats/art/starter/blobs.hpp"

namespace mapgen {

// How the starter draws a tile: as a sprite, or else as a texture, which may be a blob's.
struct TileLook {
  std::string_view sprite;
  Texture texture = Texture::plain;
  Relief relief = Relief::none;
  std::string joins;  // the other tiles that its blob runs into, as a river does into the sea
  bool is_side_view = false;
};

// A look for each tile, from its kind, its rule, the words of its name, and its glyph. The
// definition's name tells a cave's wall from a castle's. A legend that has a tile with `physics`
// is drawn from the side.
std::vector<TileLook> choose_looks(const std::vector<Tile>& legend, const std::string& definition);

}  // namespace mapgen
