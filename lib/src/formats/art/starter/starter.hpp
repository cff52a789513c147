#pragma once

#include <string>
#include <vector>

#include "formats/write/tiled/level.hpp"

// `mapgen tileset`: placeholder art for a definition's maps, to use unchanged or to paint over.
//
// looks.cpp decides what each tile is, from what the definition says of it. Blobs and textures are
// then worked out and sprites are cut from a sheet, all in the tile's own colour. The result uses
// nothing that a tileset made by hand could not.
namespace mapgen {

struct Starter {
  std::string tileset;  // the text of a .tsx or a .tsj
  std::string image;    // a PNG
};

// The tileset is called `name`, and looks for its image beside it, as NAME.png.
Starter make_starter(const std::vector<Tile>& legend, const std::string& definition,
                     const std::string& name, TiledSyntax syntax);

// Whether that image is still the one that was made with that tileset.
bool is_unpainted(const Starter& starter);
// Whether this is the text of a starter's tileset, just as it was made.
bool is_unedited(std::string tileset);

}  // namespace mapgen
