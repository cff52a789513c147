#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "formats/read/layered/whole_file.hpp"
#include "formats/read/listing.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/readers.hpp"

namespace mapgen {

// Adds to `mark` what the properties of a tile, an object or a layer say, and offers them to the
// list: one that is true by its name, and any as NAME=VALUE.
void read_tiled_properties(const Members& owner, Listing& listing, Mark& mark);

struct TiledTileset {
  std::map<std::uint32_t, Mark> marks;  // of the tiles that it says something of
  double tile_width = 0;
  double tile_height = 0;
  std::string object_alignment;
};

// The tilesets of a map or a template, by their first numbers.
class TiledTiles {
 public:
  void add(std::uint32_t first, std::shared_ptr<const TiledTileset> tileset) {
    tilesets_[first] = std::move(tileset);
  }
  // Null for a number below them all.
  const TiledTileset* tileset_of(std::uint32_t number) const;
  Mark mark_of(std::uint32_t number) const;

 private:
  std::map<std::uint32_t, std::shared_ptr<const TiledTileset>> tilesets_;
};

// An object that others are made from.
struct TiledTemplate {
  nlohmann::json object;
  TiledTiles tiles;
  std::int64_t bytes = 0;
};

// The tilesets and templates that one map names, each read once.
class TiledLibrary {
 public:
  TiledLibrary(Reading& reading, Listing& listing) : reading_(reading), listing_(listing) {}

  // `entry` holds the tileset, or names its file from `from`.
  void add_tileset(const Members& entry, const std::filesystem::path& from, TiledTiles& tiles);
  const TiledTemplate& template_at(const std::filesystem::path& path);

  // Whether some tile has the property `walkable` with that value.
  bool says_walkable(bool value) const { return value ? says_walkable_ : says_blocked_; }

 private:
  nlohmann::json load(const std::filesystem::path& path, const std::string& type);
  std::shared_ptr<const TiledTileset> read_tileset(const Members& tileset);

  Reading& reading_;
  Listing& listing_;
  std::map<std::filesystem::path, std::shared_ptr<const TiledTileset>> tilesets_;
  std::map<std::filesystem::path, TiledTemplate> templates_;
  std::size_t bytes_ = 0;
  bool says_walkable_ = false;
  bool says_blocked_ = false;
};

}  // namespace mapgen
