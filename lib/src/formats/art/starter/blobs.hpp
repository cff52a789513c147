#pragma once

#include "formats/art/starter/textures.hpp"

// The 47 tiles of a blob: every way that a cell can join its eight neighbours, given that a corner
// counts only where both sides beside it do.
namespace mapgen {

// A bit for each neighbour that is joined, in the order of a WangId.
using BlobShape = std::uint8_t;
constexpr BlobShape whole_blob = 255;

// In the usual template of 12 by 4, where tiles lie beside those that they fit, so that it can be
// painted over as a few large pieces. The whole tile fills the template's one gap as well.
constexpr Size blob_size{12, 4};
constexpr std::array<BlobShape, 48> blob_shapes = {
    16, 20, 84, 80, 213, 92,  116, 87,  28, 125, 124, 112,  //
    17, 21, 85, 81, 29,  127, 253, 113, 31, 119, 255, 245,  //
    1,  5,  69, 65, 23,  223, 247, 209, 95, 255, 221, 241,  //
    0,  4,  68, 64, 117, 71,  197, 93,  7,  199, 215, 193};

enum class Relief : std::uint8_t {
  none,    // no blob
  built,   // a wall with a top and a front
  rugged,  // the same, but round and uneven
  sunken,  // water within banks
  flat,    // a road or a lawn, with a ragged verge
  deck,    // a bridge, with rails
  cliff,   // solid ground, seen from the side
  turf,    // the same, with grass on top
  pool,    // water, seen from the side
};

// `texture` is that of the top.
Patch draw_blob(Relief relief, Texture texture, Color color, BlobShape shape, int variant);

}  // namespace mapgen
