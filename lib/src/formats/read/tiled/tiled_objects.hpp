#pragma once

#include <filesystem>
#include <vector>

#include "formats/read/layered/layered_map.hpp"
#include "formats/read/tiled/own_map.hpp"
#include "formats/read/tiled/tiled_tiles.hpp"

namespace mapgen {

// Turns one map's objects into those of a LayeredMap. An object's own class and properties beat its
// template's, those its tile's, and those its class's defaults.
class TiledObjects {
 public:
  TiledObjects(TiledGrid grid, const TiledTiles& tiles, TiledLibrary& library, Listing& listing,
               OwnTiledMap& own, std::filesystem::path file)
      : grid_(grid),
        tiles_(tiles),
        library_(library),
        listing_(listing),
        own_(own),
        file_(std::move(file)) {}

  void add(const Members& written, const LayerContext& context, LayeredMap& level);
  // Puts mapgen's own objects in the order of their ids, in which parents come first, and links
  // each to its parent.
  void link_parents(LayeredMap& level) const;

 private:
  struct Ids {
    double own = 0;
    double parent = 0;
  };

  void resolve(const Members& object, const TiledTiles& tiles, LayeredMap::Object& made);
  void locate(const Members& object, const TiledTiles& tiles, const LayerContext& context,
              LayeredMap::Object& made) const;

  TiledGrid grid_;
  const TiledTiles& tiles_;
  TiledLibrary& library_;
  Listing& listing_;
  OwnTiledMap& own_;
  std::filesystem::path file_;
  std::vector<Ids> ids_;  // of each object
};

}  // namespace mapgen
