#pragma once

#include "formats/art/starter/patch.hpp"

// Surfaces that fill a tile. Each joins up with itself on every side, in all of its variants.
namespace mapgen {

enum class Texture : std::uint8_t {
  plain,
  flagstones,
  cobbles,
  planks,
  grass,
  sand,
  dirt,
  waves,
  bricks,
  capstones,
  crags,
  leaves,
};

// Variant 0 is the calmest, and later ones have more to catch the eye.
Patch draw_texture(Texture texture, Color color, int variant);

}  // namespace mapgen
