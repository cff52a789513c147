// Tiled's formats. Without Art, the tileset is a square of colour for each tile.
#include <algorithm>
#include <array>

#include "formats/write/art.hpp"
#include "formats/write/json_text.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/pictures/png_file.hpp"
#include "formats/write/tiled/record.hpp"
#include "formats/write/tiled/xml_text.hpp"
#include "formats/write/writers.hpp"
#include "grid/random.hpp"

namespace mapgen {
namespace {

// The legend as an image: a square of each tile's colour, in the legend's order.
struct Squares {
  Squares(const Map& map, const WriteOptions& options)
      : scale(options.scale.value_or(16)),
        columns(std::min(static_cast<int>(map.legend.size()), 16)),
        rows((static_cast<int>(map.legend.size()) + columns - 1) / columns) {
    std::string looks = std::to_string(scale);
    for (const Tile& tile : map.legend) {
      colors.push_back(picture_color(tile));
      looks += color_text(colors.back());
    }
    colors.resize(static_cast<std::size_t>(columns) * rows, picture_background);
    // Named after what it shows, so that maps share one and never overwrite another's.
    file_name = "tileset-" + std::to_string(scramble(fnv1a(looks)) >> 32) + ".png";
  }

  int scale;
  int columns;
  int rows;
  std::vector<Color> colors;
  std::string file_name;
};

void put_json_squares(Output& output, const Map& map, const Squares& tileset) {
  int id = 0;
  const auto add_tile = [&](JsonFields& json, const Tile& tile) {
    json.add("id", id++).add("type", tile.name).start("properties");
    put_json_list(output, std::array{"glyph", "kind", "walkable"}, [&](std::string_view name) {
      JsonFields::put_object(output, [&](JsonFields& property) {
        property.add("name", name).add("type", name == "walkable" ? "bool" : "string");
        if (name == "glyph") property.add("value", tile.glyph);
        if (name == "kind") property.add("value", kind_names[static_cast<int>(tile.kind)]);
        if (name == "walkable") property.add("value", tile.walkable());
      });
    });
  };
  JsonFields::put_object(output, [&](JsonFields& json) {
    const int side = tileset.scale;
    json.add("firstgid", 1).add("name", "mapgen").add("image", tileset.file_name);
    json.add("imagewidth", tileset.columns * side).add("imageheight", tileset.rows * side);
    json.add("tilewidth", side).add("tileheight", side).add("columns", tileset.columns);
    json.add("tilecount", tileset.columns * tileset.rows).add("margin", 0).add("spacing", 0);
    json.add_objects("tiles", map.legend, add_tile);
  });
}

void put_xml_squares(Output& output, const Map& map, const Squares& tileset) {
  output << R"( <tileset firstgid="1" name="mapgen")" << XmlAttribute("tilewidth", tileset.scale)
         << XmlAttribute("tileheight", tileset.scale)
         << XmlAttribute("tilecount", tileset.columns * tileset.rows)
         << XmlAttribute("columns", tileset.columns) << ">\n  <image"
         << XmlAttribute("source", tileset.file_name)
         << XmlAttribute("width", tileset.columns * tileset.scale)
         << XmlAttribute("height", tileset.rows * tileset.scale) << "/>\n";
  int id = 0;
  for (const Tile& tile : map.legend) {
    output << "  <tile" << XmlAttribute("id", id++) << XmlAttribute("type", tile.name)
           << ">\n   <properties>\n    <property name=\"glyph\""
           << XmlAttribute("value", tile.glyph) << "/>\n    <property name=\"kind\""
           << XmlAttribute("value", kind_names[static_cast<int>(tile.kind)])
           << "/>\n    <property name=\"walkable\" type=\"bool\""
           << XmlAttribute("value", tile.walkable() ? "true" : "false")
           << "/>\n   </properties>\n  </tile>\n";
  }
  output << " </tileset>\n";
}

TiledLayer layer_of_squares(const Map& map, const char* name, const std::vector<TileIndex>& tiles) {
  std::vector<Gid> gids(map.legend.size());
  for (Gid index = 0; index < gids.size(); ++index) {
    gids[index] = map.legend[index].kind == Kind::none ? 0 : index + 1;
  }
  return {name, map.size, {}, [&tiles, gids](int y, std::span<Gid> row) {
            const std::size_t first = y * row.size();
            for (std::size_t x = 0; x < row.size(); ++x) {
              row[x] = tiles.empty() ? 0 : gids[tiles[first + x]];
            }
          }};
}

TiledLevel level_of(const Map& map, const WriteOptions& options, TiledSyntax syntax) {
  if (options.art != nullptr) return options.art->level(map, syntax);
  const Squares squares(map, options);
  const int scale = squares.scale;
  Output tileset;
  (syntax == TiledSyntax::json ? put_json_squares : put_xml_squares)(tileset, map, squares);
  TiledLevel level{
      map.size,
      {scale, scale},
      tiled_map_properties(map, "mapgen:"),
      std::string(tileset.held()),
      {layer_of_squares(map, "under", map.under), layer_of_squares(map, "tiles", map.tiles)}};
  add_record(map, nullptr, "mapgen:", level);
  // Hidden at first, or the boxes would cover the map.
  TiledObjectLayer& layer = level.object_layers.emplace_back(TiledObjectLayer{"structures", false});
  for (const MapStructure& structure : map.structures) {
    const Box box = structure.box;
    layer.objects.push_back(
        {++level.object_count,
         structure.name,
         {box.x * scale, box.y * scale, box.width * scale, box.height * scale},
         0,
         tiled_structure_properties(structure, structure.parent + 1, "mapgen:")});
  }
  return level;
}

}  // namespace

void write_tiled(const Map& map, const WriteOptions& options, Output& output) {
  put_tmj(output, level_of(map, options, TiledSyntax::json));
}

void write_tmx(const Map& map, const WriteOptions& options, Output& output) {
  put_tmx(output, level_of(map, options, TiledSyntax::xml));
}

Companion tiled_tileset(const Map& map, const WriteOptions& options) {
  const Squares tileset(map, options);
  const int scale = tileset.scale;
  Output image;
  put_png(image, tileset.columns * scale, tileset.rows * scale,
          [&](int y, std::span<Color> pixels) {
            for (int x = 0; x < std::ssize(pixels); ++x) {
              pixels[x] = tileset.colors[y / scale * tileset.columns + x / scale];
            }
          });
  return {tileset.file_name, std::string(image.held())};
}

}  // namespace mapgen
