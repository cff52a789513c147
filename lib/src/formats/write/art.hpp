#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/write/pictures/raster.hpp"
#include "formats/write/tiled/level.hpp"

namespace mapgen {

struct Strata;
struct Tileset;

// A map's layers of tiles, with the tileset as data, for a format that spells that in its own way.
struct DressedMap {
  const Tileset* tileset = nullptr;
  std::vector<std::string> image_paths;  // from the map's folder
  std::shared_ptr<const Strata> strata;
  std::vector<TiledLayer> layers;
};

// The user's own tileset, as the writers see it. formats/art/tiled implements it; they do not link
// to that, since loading a tileset takes packages that the core library does without.
//
// Any thread may call these. The results refer to the map and to the Art.
class Art {
 public:
  virtual ~Art() = default;

  virtual Size tile_size() const = 0;
  // These throw an Error if a tile of the map's legend has no art.
  virtual TiledLevel level(const Map& map, TiledSyntax syntax) const = 0;
  virtual DressedMap dress(const Map& map) const = 0;
  virtual Raster picture(const Map& map) const = 0;
};

}  // namespace mapgen
