#pragma once

#include "formats/read/layered/layered_map.hpp"
#include "formats/read/layered/whole_file.hpp"

namespace mapgen {

// Tiled keeps a tile's flips in the top four bits of its number.
constexpr std::uint32_t without_flips(std::uint32_t number) { return number & 0x0fffffff; }

// The cells of a tile layer, in any encoding, whole or in chunks, with their flips. They are
// charged to `level`.
std::vector<LayeredMap::Patch> read_patches(const Members& layer, LayeredMap& level);

// The smallest box that holds every tile; empty if there is none.
Box bounds_of_tiles(const LayeredMap& level);

}  // namespace mapgen
