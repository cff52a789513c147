#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/art/wang_set.hpp"

// A tileset, cut down to what choosing and drawing tiles needs. It comes from a file of Tiled's
// (tiled/tileset_file.hpp), or as plain data through the C interface, and then has no images.
//
//   Brush        the art for each tile of a map's legend   pairing.hpp
//   Strata       what lies on what in each cell            strata.hpp
//   WangTerrain  autotiling, which gives the tile layers   terrain.hpp
//
// This folder and `starter` are part of the core, and so may use no package.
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

// What messages call the parts of a tileset. By default they are Tiled's and the program's words.
struct ArtTerms {
  const char* pair = "--art";
  const char* one_name = "a class or a colour";
  const char* classes = "classes";
  const char* colors = "Wang colours";
  const char* set = "Wang set";
};

struct Tileset {
  Size cell;     // in a collection, the commonest size of its tiles
  Point offset;  // in pixels, at which every tile is drawn
  // How a single image is cut up. A collection has no columns.
  int columns = 0;
  int margin = 0;
  int spacing = 0;
  bool scales_tiles = false;
  bool has_old_terrains = false;  // as before Tiled 1.5; they are not read
  std::vector<TilesetImage> images;
  std::vector<TilesetTile> tiles;                   // by number
  std::map<std::string, std::vector<int>> classes;  // in lower case, with their tiles
  std::vector<WangSet> wang_sets;
  ArtTerms terms;

  // Build it in this order: the classes, the tiles of the Wang sets, and then finish_wang_sets().
  void set_class(int number, std::string type);
  void add_wang_tile(WangSet& set, int number, const WangId& id, AllowedFlips flips) const;
  void finish_wang_sets();

  bool has_tile(std::int64_t number) const {
    return number >= 0 && number < std::ssize(tiles) && tiles[number].image >= 0;
  }
  const TilesetTile& tile_of(Gid gid) const { return tiles[tile_number(gid)]; }
  TileChoice::Option option(int number) const {
    return {static_cast<Gid>(number) + 1, tiles[number].probability};
  }
};

// The names in a list such as "sea, Bridge", for WangColor::joins.
std::vector<std::string> parse_joins(std::string_view list);

}  // namespace mapgen
