#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "formats/art/wang_set.hpp"

// A Tiled tileset, checked, and cut down to what choosing and drawing tiles needs.
//
// All else in it (collision shapes, properties, animations) reaches a map untouched, as the whole
// document is embedded there; embed_tileset() does that.
namespace mapgen {

namespace limits {
constexpr int tileset_tiles = 1 << 20;
constexpr int tile_side = 4096;
// Over all of a tileset's images, which a PNG needs unpacked.
constexpr std::int64_t tileset_pixels = std::int64_t{1} << 27;
}  // namespace limits

struct TilesetImage {
  std::filesystem::path path;
  Size size;
  bool is_png = false;
  std::optional<Color> transparent;
};

struct TilesetTile {
  int image = -1;  // -1 for a gap in a collection's numbers
  Box box;         // in the image
  double probability = 1;
  int first_frame = -1;  // the tile that shows in its place, if it is animated
  std::string type;      // its class
};

struct Tileset {
  Size cell;     // in a collection, the commonest size of its tiles
  Point offset;  // in pixels, at which every tile is drawn
  bool scales_tiles = false;
  bool has_old_terrains = false;  // as before Tiled 1.5; they are not read
  std::vector<TilesetImage> images;
  std::vector<TilesetTile> tiles;                   // by number
  std::map<std::string, std::vector<int>> classes;  // in lower case, with their tiles
  std::vector<WangSet> wang_sets;

  bool has_tile(std::int64_t number) const {
    return number >= 0 && number < std::ssize(tiles) && tiles[number].image >= 0;
  }
  const TilesetTile& tile_of(Gid gid) const { return tiles[(gid & ~gid_flips) - 1]; }
  TileChoice::Option option(int number) const {
    return {static_cast<Gid>(number) + 1, tiles[number].probability};
  }
};

// From a document in Tiled's JSON spelling, whose paths start at `folder`. Sizes and counts in the
// document are brought into line with the images. Throws an Error that names no file but an image.
Tileset read_tileset(nlohmann::json& document, const std::filesystem::path& folder);

// The document as it stands in a map in the folder `to`, when its own paths start at `from`.
nlohmann::json embed_tileset(nlohmann::json document, const std::filesystem::path& from,
                             const std::filesystem::path& to);
// The same as an item of a .tmj's "tilesets".
std::string tileset_json(nlohmann::json document);
// The same as an element of TMX, or as the whole of a .tsx but for its declaration.
void put_tileset_xml(Output& output, const nlohmann::json& document, int depth);

}  // namespace mapgen
