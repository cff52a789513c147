#pragma once

#include "formats/write/pictures/raster.hpp"
#include "formats/write/tiled/level.hpp"

namespace mapgen {

// The user's own tileset, as the writers see it. formats/art implements it; they do not link to
// that, since loading a tileset takes packages that the core library does without.
//
// Any thread may call these. The results refer to the map and to the Art.
class Art {
 public:
  virtual ~Art() = default;

  virtual Size tile_size() const = 0;
  // These throw an Error if a tile of the map's legend has no art.
  virtual TiledLevel level(const Map& map, TiledSyntax syntax) const = 0;
  virtual Raster picture(const Map& map) const = 0;
};

}  // namespace mapgen
