// What a Tiled map of ours holds so that it can be read back and played: two properties of the map,
// each with JSON as its text. read/tiled/own_map.hpp is the other side.
//
// `json` is the map's own JSON without its cells and structures: the legend with its rules, the
// quest, and how one walks. The JSON writer makes it, so a new field needs no mention here.
//
// `art` says which tile of that legend each cell is. Squares of colour seldom need it.
//
//   tileset    its name
//   ids        for each tile of the legend, the ids of the art that draws it
//   overruled  the ids whose own property `walkable` disagrees with a tile that they draw
//   cells      runs [first cell, length, gid, tile] for the cells that art cannot tell: those of a
//              tile that shares its art, has none, or has a corner set. A run holds only where the
//              layer `tiles` still has that gid, so that painting over it counts.
//   things     the same for things that have no object
//   corners    a hash of each layer of a corner set, to notice an edit that cannot be read
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/write/tiled/level.hpp"
#include "grid/random.hpp"

namespace mapgen {

struct ArtKey {
  std::string tileset;
  std::vector<std::set<Gid>> ids;
  std::set<Gid> overruled;
  // For each cell: the tile that the layers should be read as, and a thing that has no object. Each
  // is one past the legend where there is none.
  std::vector<TileIndex> ground;
  std::vector<TileIndex> things;
};

// `level` needs its tile layers. Without a key, the art's ids are the indexes of the legend.
void add_record(const Map& map, const ArtKey* key, const std::string& prefix, TiledLevel& level);

class GidHash {
 public:
  void add(std::span<const Gid> gids) {
    for (const Gid gid : gids) hash_ = derive(hash_, gid);
  }
  std::string text() const { return std::to_string(hash_); }

 private:
  std::uint64_t hash_ = 0;
};

}  // namespace mapgen
