#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/art/tileset.hpp"

// Which of a tileset's art draws each tile of a map's legend.
namespace mapgen {

// One --art.
struct ArtPair {
  // From "NAME=ART". Throws an Error.
  static ArtPair parse(const std::string& text);

  std::string tile;  // a name, or a glyph
  std::string art;   // a class, a Wang colour or set, "SET:COLOUR", a tile's number, or "none"
};

// A Wang colour, some plain tiles, or neither for a tile that is left out.
struct Brush {
  const WangSet* set = nullptr;
  WangColorIndex color = 0;
  TileChoice tiles;  // for a colour, those that show nothing else

  bool draws() const { return !tiles.empty(); }
};

// Gives a message, unless one on that topic was given before.
using WarnOnce = std::function<void(const std::string& topic, const std::string& message)>;

// A brush for each tile of the legend. Throws an Error that lists both sides if some have no art.
std::vector<Brush> pair_tiles(const Map& map, const Tileset& tileset,
                              const std::vector<ArtPair>& pairs, const WarnOnce& warn);

}  // namespace mapgen
