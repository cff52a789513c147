#pragma once

#include <string>
#include <vector>

#include "formats/write/tiled/level.hpp"

// `mapgen tileset`: the starter's sheet as a tileset of Tiled's and its image.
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
