// A scene's TileSet. It has the Wang sets as terrains, so that one can paint with it in Godot, or
// give it to the addon.
#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "formats/write/json_text.hpp"
#include "formats/write/scene/scene.hpp"
#include "formats/write/scene/tscn_text.hpp"

namespace mapgen {
namespace {

// In the order of a WangId.
constexpr std::array<std::string_view, 8> peering_bits = {
    "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
    "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};

struct TileTerrain {
  int set = 0;
  WangColorIndex centre = 0;
  WangId id{};
};

// Tiled has no colour for a tile's middle. It is the one of its class, or else the uppermost.
WangColorIndex centre_of(const WangSet& set, const WangId& id, const std::string& type) {
  if (const WangColorIndex color = set.color_named(type); color != 0) return color;
  return std::ranges::max(id, {}, [&](WangColorIndex color) {
    return std::tuple(color != 0, set.colors[color].blob_shapes, std::ranges::count(id, color));
  });
}

// By the tile's number. In Godot a tile is in one set at most, so the first keeps it.
std::map<int, TileTerrain> find_terrains(const Tileset& tileset) {
  std::map<int, TileTerrain> terrains;
  for (int index = 0; index < std::ssize(tileset.wang_sets); ++index) {
    const WangSet& set = tileset.wang_sets[index];
    for (const auto& [number, id] : set.members) {
      terrains.insert({number, {index, centre_of(set, id, tileset.tiles[number].type), id}});
    }
    for (std::size_t color = 1; color < set.colors.size(); ++color) {
      for (const TileChoice::Option& lone : set.colors[color].lone_tiles) {
        terrains.insert({tile_number(lone.gid), {index, static_cast<WangColorIndex>(color)}});
      }
    }
  }
  return terrains;
}

void put_terrain(Output& output, const std::string& prefix, const WangSet& set,
                 const TileTerrain& terrain) {
  output << prefix << "/terrain_set = " << terrain.set << '\n';
  output << prefix << "/terrain = " << terrain.centre - 1 << '\n';
  for (int place = 0; place < 8; ++place) {
    if (terrain.id[place] == 0 || !set.uses(place)) continue;
    output << prefix << "/terrains_peering_bit/" << peering_bits[place] << " = "
           << terrain.id[place] - 1 << '\n';
  }
}

void put_atlas_tile(Output& output, const Scene& scene, int number, const TileTerrain* terrain) {
  const Tileset& tileset = scene.tileset;
  const TilesetTile& tile = tileset.tiles[number];
  const SceneArt& art = scene.art[number];
  const Point at = atlas_place(tileset, number).cell;
  const std::string prefix = std::to_string(at.x) + ':' + std::to_string(at.y) + "/0";
  output << prefix << " = 0\n";
  if (tile.box.size() != tileset.cell) {
    // Godot centres a tile on its cell, where Tiled stands it on the bottom left corner.
    output << prefix << "/texture_origin = "
           << TscnVector2i{(tileset.cell.width - tile.box.width) / 2,
                           (tile.box.height - tileset.cell.height) / 2}
           << '\n';
  }
  if (tile.probability != 1) {
    put_json(output << prefix << "/probability = ", tile.probability);
    output << '\n';
  }
  if (terrain != nullptr) put_terrain(output, prefix, tileset.wang_sets[terrain->set], *terrain);
  put_tscn_shape(output, prefix, art.barrier, tileset.cell);
  if (!tile.type.empty()) output << prefix << "/custom_data_0 = " << TscnString{tile.type} << '\n';
  if (art.physics != Physics::none) {
    output << prefix
           << "/custom_data_1 = " << TscnString{physics_names[static_cast<int>(art.physics)]}
           << '\n';
  }
}

void put_atlas_head(Output& output, const Tileset& tileset, int number,
                    const std::vector<std::string>& textures) {
  const TilesetTile& tile = tileset.tiles[number];
  const Point margins =
      tileset.columns > 0 ? Point{tileset.margin, tileset.margin} : tile.box.corner();
  output << "\n[sub_resource type=\"TileSetAtlasSource\" id=\"source_"
         << atlas_place(tileset, number).source << "\"]\ntexture = " << textures[tile.image]
         << "\nmargins = " << TscnVector2i{margins.x, margins.y}
         << "\nseparation = " << TscnVector2i{tileset.spacing, tileset.spacing}
         << "\ntexture_region_size = " << TscnVector2i{tile.box.width, tile.box.height} << '\n';
}

void put_terrain_sets(Output& output, const Tileset& tileset) {
  std::map<std::string, std::string> joins;
  for (int index = 0; index < std::ssize(tileset.wang_sets); ++index) {
    const WangSet& set = tileset.wang_sets[index];
    const int mode = set.type == WangSet::Type::mixed    ? 0
                     : set.type == WangSet::Type::corner ? 1
                                                         : 2;
    output << "terrain_set_" << index << "/mode = " << mode << '\n';
    for (int color = 1; color < std::ssize(set.colors); ++color) {
      const WangColor& own = set.colors[color];
      output << "terrain_set_" << index << "/terrain_" << color - 1
             << "/name = " << TscnString{own.name} << '\n';
      for (const std::string& name : own.joins) {
        std::string& list = joins[own.name];
        list += (list.empty() ? "" : ",") + name;
      }
    }
  }
  if (joins.empty()) return;
  put_tscn_dictionary(output << "metadata/mapgen_joins = ", Data(joins.begin(), joins.end()));
  output << '\n';
}

}  // namespace

AtlasPlace atlas_place(const Tileset& tileset, int number) {
  if (tileset.columns == 0) return {number};
  return {0, {number % tileset.columns, number / tileset.columns}};
}

void put_tscn_shape(Output& output, const std::string& prefix, Barrier barrier, Size cell) {
  if (barrier == Barrier::none) return;
  // Godot merges shapes that touch, so platforms above each other must not fill their cells.
  const int bottom = barrier == Barrier::solid ? cell.height : -cell.height / 2;
  output << prefix << "/physics_layer_0/polygon_0/points = PackedVector2Array(";
  put_halves(output, {-cell.width, -cell.height});
  for (const Point corner :
       {Point{cell.width, -cell.height}, Point{cell.width, bottom}, Point{-cell.width, bottom}}) {
    put_halves(output << ", ", corner);
  }
  output << ")\n";
  if (barrier == Barrier::one_way)
    output << prefix << "/physics_layer_0/polygon_0/one_way = true\n";
}

void put_tscn_tile_set(Output& output, const Scene& scene,
                       const std::vector<std::string>& textures) {
  const Tileset& tileset = scene.tileset;
  const std::map<int, TileTerrain> terrains = find_terrains(tileset);
  std::vector<int> sources;
  for (int number = 0; number < std::ssize(tileset.tiles); ++number) {
    const auto terrain = terrains.find(number);
    const bool has_terrain = terrain != terrains.end();
    if (!scene.art[number].is_used && !has_terrain && tileset.tiles[number].type.empty()) continue;
    const int source = atlas_place(tileset, number).source;
    if (sources.empty() || sources.back() != source) {
      sources.push_back(source);
      put_atlas_head(output, tileset, number, textures);
    }
    put_atlas_tile(output, scene, number, has_terrain ? &terrain->second : nullptr);
  }
  output << "\n[sub_resource type=\"TileSet\" id=\"tile_set\"]\ntile_size = "
         << TscnVector2i{tileset.cell.width, tileset.cell.height}
         << "\nphysics_layer_0/collision_layer = 1\n";
  put_terrain_sets(output, tileset);
  // Type 4 is String.
  output << "custom_data_layer_0/name = \"name\"\ncustom_data_layer_0/type = 4\n"
            "custom_data_layer_1/name = \"physics\"\ncustom_data_layer_1/type = 4\n";
  for (const int source : sources) {
    output << "sources/" << source << " = SubResource(\"source_" << source << "\")\n";
  }
}

}  // namespace mapgen
