// The tilesets and templates of a Tiled map, and what their properties say.
//
// A TiledLibrary reads each file once. A TiledTileset keeps, for each tile that it describes, the
// traits that the tile has on a layer, and the class, properties and collision shapes that an
// object inherits from it. TiledTiles finds the tileset for a global number, which a map and each
// of its templates count in their own ways.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/read/layered/layered_map.hpp"
#include "formats/read/tiled/tiled_project.hpp"
#include "formats/read/tiled/tiled_shapes.hpp"

namespace mapgen {

struct TiledTile {
  nlohmann::json entry;
  CellTraits traits;
  Vector2 size;  // in pixels
  // Its collision shapes that have an area, in its own pixels, and those that the list names.
  std::vector<Polygon> shapes;
  std::vector<Polygon> listed_shapes;
};

struct TiledTileset {
  std::string name;
  std::map<std::uint32_t, TiledTile> tiles;
  TiledTile plain;  // stands for those that it says nothing of
  Vector2 offset;   // in pixels, at which its tiles are drawn
  std::string object_alignment;
  bool fills_cell = false;  // on a layer, its tiles are scaled to the map's grid
  // Set if its collision shapes are drawn on an isometric grid.
  std::optional<double> isometric_height;
};

// The tilesets of a map or a template, by their first numbers.
class TiledTiles {
 public:
  struct Found {
    const TiledTileset& tileset;
    const TiledTile& tile;
    std::uint32_t id = 0;
  };

  void add(std::uint32_t first, std::shared_ptr<const TiledTileset> tileset) {
    tilesets_[first] = std::move(tileset);
  }
  // `gid` may have flips. A number below all tilesets gives an empty one.
  Found find(std::uint32_t gid) const;
  std::optional<std::uint32_t> first_number_of(const TiledTileset& tileset) const;
  const auto& all() const { return tilesets_; }

 private:
  std::map<std::uint32_t, std::shared_ptr<const TiledTileset>> tilesets_;
};

// An object that others are made from.
struct TiledTemplate {
  nlohmann::json object;
  TiledTiles tiles;
  std::int64_t bytes = 0;
};

class TiledLibrary {
 public:
  TiledLibrary(Reading& reading, Listing& listing, LayeredMap& level)
      : reading_(reading), listing_(listing), project_(reading, level) {}

  TiledProject& project() { return project_; }
  // `entry` holds the tileset, or names its file from `from`.
  void add_tileset(const Members& entry, const std::filesystem::path& from, TiledTiles& tiles);
  const TiledTemplate& template_at(const std::filesystem::path& path);

  // Adds to `traits` what the properties of a tile, an object or a layer say, and offers them to
  // the list: one that is true by its name, and any as NAME=VALUE.
  void read_properties(const TiledProperties& properties, CellTraits& traits);
  // The shapes that decide cells for a tile or a tile object with those traits, in the tile's
  // pixels.
  LayeredMap::Collision collision_of(const TiledTile& tile, const CellTraits& traits) const;

  // Whether some tile has the property `walkable` with that value.
  bool says_walkable(bool value) const { return value ? says_walkable_ : says_blocked_; }

 private:
  nlohmann::json load(const std::filesystem::path& path, const std::string& type);
  std::shared_ptr<const TiledTileset> read_tileset(const Members& tileset);
  void read_shapes(const Members& group, TiledTile& tile);

  Reading& reading_;
  Listing& listing_;
  TiledProject project_;
  std::map<std::filesystem::path, std::shared_ptr<const TiledTileset>> tilesets_;
  std::map<std::filesystem::path, TiledTemplate> templates_;
  std::size_t bytes_ = 0;
  bool says_walkable_ = false;
  bool says_blocked_ = false;
};

// What a layer has from the groups around it, with its own.
struct LayerContext {
  std::string layer;
  bool is_listed = false;
  bool is_hidden = false;
  std::optional<Kind> kind;  // from the property `walkable`
  Vector2 offset;            // in cells

  // Gives the layer's kind to something on it that has none. If either of them blocks, it does.
  void pass_kind_to(CellTraits& traits) const;
};

}  // namespace mapgen
