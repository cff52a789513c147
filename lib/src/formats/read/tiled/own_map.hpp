// Reading back a Tiled map that mapgen wrote, and that the user may since have edited.
//
// write/tiled/record.hpp describes the two properties that such a map has. The first is given to
// the JSON reader, so all that JSON holds for play comes back with no list of fields here. The
// second tells which tile of the legend each piece of art stands for.
//
// The cells and the structures come from the layers and the objects, as in any other map, so that
// an edit counts. One that cannot be understood is raised as a doubt.
//
// Release 1.1 wrote neither property. Its maps are read by their tiles' classes and properties.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/read/tiled/tiled_tiles.hpp"

namespace mapgen {

// If mapgen wrote the object, fills in its other names and ids, and gives its parent's object id.
std::optional<int> read_own_structure(const Members& object, MapStructure& structure);

constexpr const char* damaged_art = "mapgen's property 'art' is damaged";
// A number in that property. Throws that Error for any other value.
std::uint32_t art_number(const nlohmann::json& number);

class OwnTiledMap {
 public:
  // All of these must outlive this. It does nothing to a map of anyone else's.
  OwnTiledMap(const Members& map, const TiledTiles& tiles, Reading& reading, Listing& listing);

  bool has_legend() const { return !head_.legend.empty(); }
  bool has_tile(const std::string& name) const { return by_name_.contains(name); }
  // Call it once the tilesets are read.
  void find_tileset();

  // These give the traits the legend's tile that the art stands for, if there is one.
  void describe_tile(const TiledTiles::Found& art, CellTraits& traits);
  void describe_object(const TiledTiles::Found& art, bool has_class, const Members& object,
                       CellTraits& traits);

  // Whether a tile layer is one of a corner set, which holds no cells. Checks that it is unedited.
  bool takes_corner_layer(const std::string& name, const std::vector<LayeredMap::Patch>& patches);
  // Leaves only the top tile of each cell in mapgen's layers, and adds the cells that no art shows.
  // `ids` has Tiled's id for each layer.
  void restore_cells(LayeredMap& level, const std::vector<double>& ids);
  // The map without its cells and structures.
  const Map& head() const { return head_; }

 private:
  void read_head();
  void read_art_key();
  void describe(const Tile& tile, CellTraits& traits);
  void describe_edited(const Tile& tile, std::optional<Kind> kind, CellTraits& traits);
  std::vector<const Tile*> tiles_drawn_by(const TiledTiles::Found& art) const;
  LayeredMap::Layer recorded_layer(const char* list, const std::vector<std::uint32_t>& top,
                                   LayeredMap& level);
  void separate_covered(std::vector<LayeredMap::Layer*> stack, LayeredMap& level);

  const TiledTiles& tiles_;
  Reading& reading_;
  Listing& listing_;
  std::map<std::string, const nlohmann::json*> properties_;  // mapgen's, without their prefix
  Map head_;
  nlohmann::json key_;  // the second property, parsed
  std::map<std::string, const Tile*> by_name_;
  const TiledTileset* tileset_ = nullptr;
  std::multimap<std::uint32_t, const Tile*> by_art_;
  std::set<std::uint32_t> overruled_;
  std::set<std::string> corner_layers_;  // that have been met
  std::deque<Tile> edited_;              // CellTraits::own points to these
};

}  // namespace mapgen
