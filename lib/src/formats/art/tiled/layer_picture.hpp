#pragma once

#include "formats/art/tileset.hpp"
#include "formats/write/pictures/raster.hpp"

// Draws layers of tiles as Tiled does, pixel for pixel.
namespace mapgen {

// The tileset's images, premultiplied. Throws an Error if one cannot be drawn.
std::vector<Image> load_images(const Tileset& tileset);

// For a map of that many cells. Like Tiled's, the picture grows by the offsets of the layers. It
// refers to the tileset and the images.
Raster picture_of_layers(Size size, std::vector<TiledLayer> layers, const Tileset& tileset,
                         const std::vector<Image>& images);

}  // namespace mapgen
