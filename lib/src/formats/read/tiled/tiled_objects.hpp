#pragma once

#include <map>

#include "formats/read/layered/layered_map.hpp"
#include "formats/read/tiled/tiled_tiles.hpp"

namespace mapgen {

// How a map's pixels make its cells.
struct TiledGrid {
  bool is_isometric = false;
  double cell_width = 1;
  double cell_height = 1;
};

// What a layer has from the groups around it, with its own.
struct LayerContext {
  std::string layer;
  bool is_listed = false;
  double x = 0;  // its offset, in cells
  double y = 0;
};

// Turns one map's objects into those of a LayeredMap, in the order that they are given.
class TiledObjects {
 public:
  TiledObjects(TiledGrid grid, const TiledTiles& tiles, TiledLibrary& library, Listing& listing,
               std::filesystem::path file)
      : grid_(grid), tiles_(tiles), library_(library), listing_(listing), file_(std::move(file)) {}

  void add(const Members& written, const LayerContext& context, LayeredMap& level);

 private:
  void take_data(const Members& object, LayeredMap::Object& made);

  TiledGrid grid_;
  const TiledTiles& tiles_;
  TiledLibrary& library_;
  Listing& listing_;
  std::filesystem::path file_;
  std::map<std::int64_t, int> index_by_id_;
};

}  // namespace mapgen
