// Godot's scene format. Without Art, the scene holds an image of its own: a square of colour for
// each tile.
#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "formats/art/terrain.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/scene/scene.hpp"
#include "formats/write/scene/tscn_text.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {
namespace {

// A layer numbers its cells and its art in 16 bits with a sign, and its rim needs some too.
constexpr int longest_scene_side = 32'000;
constexpr int most_scene_cells = 1 << 24;
constexpr int longest_texture_side = 16'384;

void check_scene_art(const Tileset& tileset) {
  for (const TilesetImage& image : tileset.images) {
    if (std::max(image.size.width, image.size.height) > longest_texture_side) {
      throw Error("an image of " + size_text(image.size) +
                  " is past Godot's limit of 16,384 pixels for a side");
    }
    if (image.transparent) {
      throw Error("Godot cannot take a colour of '" + printable(path_text(image.path)) +
                  "' as transparent; give the image an alpha channel instead");
    }
  }
  if (tileset.columns == 0 && std::ssize(tileset.tiles) > longest_scene_side) {
    throw Error("in a scene, a collection's tiles may have numbers up to 32,000");
  }
  for (const TilesetTile& tile : tileset.tiles) {
    if (tileset.scales_tiles && tile.image >= 0 && tile.box.size() != tileset.cell) {
      throw Error("the tileset has its tiles scaled to the grid, which a scene cannot do");
    }
  }
}

Tileset tileset_of_squares(const Map& map, int side) {
  const int count = static_cast<int>(map.legend.size());
  Tileset tileset{.cell = {side, side}, .columns = std::min(count, 16)};
  while (tileset.columns * tileset.columns < count) ++tileset.columns;
  const int rows = (count + tileset.columns - 1) / tileset.columns;
  tileset.images.push_back({.size = {tileset.columns * side, rows * side}});
  for (int number = 0; number < count; ++number) {
    const Point at = atlas_place(tileset, number).cell;
    tileset.tiles.push_back({0, {at.x * side, at.y * side, side, side}});
    tileset.set_class(number, map.legend[number].name);
  }
  return tileset;
}

DressedMap dress_in_squares(const Map& map, const Tileset& squares, const WarnOnce& warn) {
  std::vector<Brush> brushes;
  brushes.reserve(map.legend.size());
  for (int number = 0; number < std::ssize(map.legend); ++number) {
    brushes.push_back({.tiles = TileChoice({squares.option(number)})});
  }
  const auto strata = std::make_shared<const Strata>(map, std::move(brushes));
  return {&squares, {}, strata, tile_layers(strata, squares.cell, squares.terms, warn)};
}

std::string put_texture_of_squares(Output& output, const Map& map, const Tileset& squares) {
  const Size size = squares.images[0].size;
  output << "\n[sub_resource type=\"Image\" id=\"image\"]\ndata = {\n\"data\": ";
  TscnBytes bytes(output);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int tile = y / squares.cell.height * squares.columns + x / squares.cell.width;
      const Color color = tile < std::ssize(map.legend) ? picture_color(map.legend[tile]) : 0;
      for (const int shift : {16, 8, 0}) bytes.add_byte(color >> shift);
    }
  }
  bytes.finish();
  output
      << ",\n\"format\": \"RGB8\",\n\"height\": " << size.height
      << ",\n\"mipmaps\": false,\n\"width\": " << size.width << "\n}\n"
      << "\n[sub_resource type=\"ImageTexture\" id=\"squares\"]\nimage = SubResource(\"image\")\n";
  return "SubResource(\"squares\")";
}

// Gives a reference to each.
std::vector<std::string> put_texture_files(Output& output, const std::vector<std::string>& paths) {
  std::vector<std::string> references;
  for (const std::string& path : paths) {
    const std::string id = "\"image_" + std::to_string(references.size()) + '"';
    output << "\n[ext_resource type=\"Texture2D\" path=" << TscnString{path} << " id=" << id
           << "]\n";
    references.push_back("ExtResource(" + id + ')');
  }
  return references;
}

// Two tiles, a solid one and then a platform, which show only if the layer is made visible.
void put_barrier_tile_set(Output& output, Size cell) {
  const TscnVector2i size{cell.width, cell.height};
  output << "\n[sub_resource type=\"Gradient\" id=\"red\"]\n"
            "colors = PackedColorArray(1, 0, 0, 0.4, 1, 0, 0, 0.4)\n"
            "\n[sub_resource type=\"GradientTexture2D\" id=\"barrier_texture\"]\n"
            "gradient = SubResource(\"red\")\nwidth = "
         << 2 * cell.width << "\nheight = " << cell.height
         << "\n\n[sub_resource type=\"TileSetAtlasSource\" id=\"barrier_source\"]\n"
            "texture = SubResource(\"barrier_texture\")\ntexture_region_size = "
         << size << "\n0:0/0 = 0\n";
  put_tscn_shape(output, "0:0/0", Barrier::solid, cell);
  put_tscn_shape(output << "1:0/0 = 0\n", "1:0/0", Barrier::one_way, cell);
  output << "\n[sub_resource type=\"TileSet\" id=\"barriers\"]\ntile_size = " << size
         << "\nphysics_layer_0/collision_layer = 1\nsources/0 = SubResource(\"barrier_source\")\n";
}

void put_room_shapes(Output& output, const Map& map, Size cell) {
  std::set<std::pair<int, int>> sizes;
  for (const int room : find_rooms(map)) {
    const Box box = room_box(map.structures[room]);
    sizes.emplace(box.width, box.height);
  }
  for (const auto& [width, height] : sizes) {
    output << "\n[sub_resource type=\"RectangleShape2D\" id=\"box_" << width << '_' << height
           << "\"]\nsize = " << TscnHalves{{2 * width * cell.width, 2 * height * cell.height}}
           << '\n';
  }
}

void put_root(Output& output, const Map& map) {
  // Filter 1 is the nearest pixel.
  output << "\n[node name=\"level\" type=\"Node2D\"]\ntexture_filter = 1\nmetadata/definition = "
         << TscnString{map.definition} << "\nmetadata/seed = " << TscnString{map.seed.value_or("")}
         << "\nmetadata/level = " << std::max(map.level, 1)
         << "\nmetadata/size = " << TscnVector2i{map.size.width, map.size.height};
  put_tscn_dictionary(output << "\nmetadata/params = ", map.params);
  if (map.quest) {
    put_tscn_dictionary(output << "\nmetadata/quest = ",
                        {{"from", map.quest->from.text}, {"to", map.quest->to.text}});
  }
  output << '\n';
}

// The data of a TileMapLayer: its version, and then twelve bytes for each cell.
class LayerData {
 public:
  explicit LayerData(Output& output) : bytes_(output << "tile_map_data = ") {
    bytes_.add_16_bits(0);
  }
  void add(Point cell, AtlasPlace place, int alternative) {
    for (const int number :
         {cell.x, cell.y, place.source, place.cell.x, place.cell.y, alternative}) {
      bytes_.add_16_bits(number);
    }
  }
  void finish() { bytes_.finish(); }

 private:
  TscnBytes bytes_;
};

// TileSetAtlasSource's TRANSFORM_FLIP_H, TRANSFORM_FLIP_V and TRANSFORM_TRANSPOSE.
int transform_of(Gid gid) {
  return ((gid & flipped_across) != 0 ? 4096 : 0) | ((gid & flipped_down) != 0 ? 8192 : 0) |
         ((gid & transposed) != 0 ? 16384 : 0);
}

void put_layers(Output& output, const Scene& scene) {
  const Tileset& tileset = scene.tileset;
  const bool overlaps = std::ranges::any_of(tileset.tiles, [&](const TilesetTile& tile) {
    return tile.box.width > tileset.cell.width || tile.box.height > tileset.cell.height;
  });
  std::set<std::string> names;
  for (const SceneLayer& layer : scene.layers) {
    std::string name = plain_node_name(layer.name);
    while (!names.insert(name).second) name += '_';
    output << "\n[node name=\"" << name << "\" type=\"TileMapLayer\" parent=\".\"]\n";
    const Point offset = layer.offset + tileset.offset;
    if (offset != Point{}) output << "position = " << TscnHalves{offset + offset} << '\n';
    // Otherwise Godot draws column by column.
    if (overlaps) output << "y_sort_enabled = true\n";
    LayerData data(output);
    for (int index = 0; index < std::ssize(layer.gids); ++index) {
      const Gid gid = layer.gids[index];
      if (gid == 0) continue;
      data.add({index % layer.size.width, index / layer.size.width},
               atlas_place(tileset, tile_number(gid)), transform_of(gid));
    }
    data.finish();
    output << "\ntile_set = SubResource(\"tile_set\")\n";
  }
}

void put_barrier_layer(Output& output, const Scene& scene) {
  output << "\n[node name=\"collision\" type=\"TileMapLayer\" parent=\".\"]\nvisible = false\n";
  LayerData data(output);
  const Box bounds = barrier_bounds(scene.map);
  for (int y = bounds.y; y < bounds.bottom(); ++y) {
    for (int x = bounds.x; x < bounds.right(); ++x) {
      const Barrier barrier = scene.missing_barrier({x, y});
      if (barrier != Barrier::none)
        data.add({x, y}, {0, {barrier == Barrier::solid ? 0 : 1, 0}}, 0);
    }
  }
  data.finish();
  output << "\ntile_set = SubResource(\"barriers\")\n";
}

}  // namespace

void write_godot(const Map& map, const WriteOptions& options, Output& output) {
  if (std::max(map.size.width, map.size.height) > longest_scene_side ||
      map.size.area() > most_scene_cells) {
    throw Error("a scene of " + size_text(map.size) +
                " is past the limit of 32,000 cells for a side, or 2^24 in all");
  }
  const Tileset squares =
      options.art != nullptr ? Tileset{} : tileset_of_squares(map, options.scale.value_or(16));
  const WarnOnce no_warnings;  // only a Wang set gives any
  const DressedMap dressed = options.art != nullptr ? options.art->dress(map)
                                                    : dress_in_squares(map, squares, no_warnings);
  check_scene_art(*dressed.tileset);
  const Scene scene(map, dressed);

  // Format 4, of Godot 4.3, has bytes in base64.
  output << "[gd_scene format=4]\n";
  const std::vector<std::string> textures =
      options.art != nullptr ? put_texture_files(output, dressed.image_paths)
                             : std::vector{put_texture_of_squares(output, map, squares)};
  put_tscn_tile_set(output, scene, textures);
  put_barrier_tile_set(output, scene.tileset.cell);
  put_room_shapes(output, map, scene.tileset.cell);
  put_root(output, map);
  put_layers(output, scene);
  put_tscn_nodes(output, scene, textures);
  put_barrier_layer(output, scene);
}

}  // namespace mapgen
