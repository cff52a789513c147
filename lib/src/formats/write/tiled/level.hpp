// A map as the Tiled editor sees it: one tileset, layers of its tiles, and layers of objects.
//
// Two things make a TiledLevel, squares of colour (squares.cpp) and the user's own Art, and two
// write one, as JSON and as XML, so the four combinations cannot drift apart. A layer gives its
// tiles a row at a time, which keeps a large map from being held a second time.
//
// The formats: doc.mapeditor.org/en/stable/reference/json-map-format and tmx-map-format.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "formats/write/output.hpp"
#include "map/map.hpp"

namespace mapgen {

enum class TiledSyntax : std::uint8_t { json, xml };

// The release of Tiled whose spelling we write. It calls a class `type`, as Phaser needs.
constexpr std::string_view tiled_format_version = "1.8";
constexpr std::string_view tiled_release = "1.8.2";

// 0 for an empty cell, or a tile's number plus 1, with any of the three bits below.
using Gid = std::uint32_t;
constexpr Gid flipped_across = 0x80000000;
constexpr Gid flipped_down = 0x40000000;
constexpr Gid transposed = 0x20000000;  // x and y change places, before the other two
constexpr Gid gid_flips = flipped_across | flipped_down | transposed;
// -1 for an empty cell.
constexpr int tile_number(Gid gid) { return static_cast<int>(gid & ~gid_flips) - 1; }

struct TiledLayer {
  std::string name;
  Size size;
  Point offset;  // in pixels
  std::function<void(int y, std::span<Gid> row)> fill_row;
};

struct TiledObject {
  int id = 0;
  std::string name;  // also written as its class
  Box box;           // in pixels; a tile's y is that of its bottom
  Gid gid = 0;
  Data properties;
};

struct TiledObjectLayer {
  std::string name;
  bool is_visible = true;
  std::vector<TiledObject> objects;
};

// It refers to the Map that it was made from.
struct TiledLevel {
  Size size;
  Size tile_size;
  Data properties;
  std::string tileset;  // written out, in the syntax that the level is for
  std::vector<TiledLayer> layers;
  std::vector<TiledObjectLayer> object_layers;  // above the others
  int object_count = 0;
};

// In these two, `prefix` keeps our properties apart from the definition's own.
Data tiled_map_properties(const Map& map, const std::string& prefix);
Data tiled_structure_properties(const MapStructure& structure, int parent_id,
                                const std::string& prefix);

// Converts the value, if need be, to one that Tiled can hold. Returns Tiled's name for its type.
std::string_view fit_tiled_property(Datum& value);
// Writes the gids with commas between them, and `row_end` after each row's comma.
void put_gids(Output& output, const TiledLayer& layer, std::string_view row_end);

void put_tmj(Output& output, const TiledLevel& level);
void put_tmx(Output& output, const TiledLevel& level);

}  // namespace mapgen
