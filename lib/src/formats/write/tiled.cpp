#include <algorithm>
#include <limits>

#include "formats/write/json_text.hpp"
#include "formats/write/picture.hpp"
#include "formats/write/png_file.hpp"
#include "formats/write/writers.hpp"
#include "grid/random.hpp"

// Tiled's JSON map format: doc.mapeditor.org/en/stable/reference/json-map-format.
namespace mapgen {
namespace {

// The legend as an image: a square of each tile's colour, in the legend's order.
struct Tileset {
  Tileset(const Map& map, const WriteOptions& options)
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

void put_properties(Output& output, const Data& data) {
  put_json_list(output, data, [&](const auto& entry) {
    Datum value = entry.second;
    // Tiled's int has 32 bits, and its float would round.
    using Int = std::numeric_limits<std::int32_t>;
    if (const auto* whole = std::get_if<std::int64_t>(&value);
        whole != nullptr && (*whole < Int::min() || *whole > Int::max())) {
      value = std::to_string(*whole);
    }
    constexpr std::array<std::string_view, 3> types = {"int", "float", "string"};
    output << R"({"name":)" << JsonString{entry.first} << R"(,"type":")" << types[value.index()]
           << R"(","value":)";
    put_json(output, value);
    output << '}';
  });
}

void put_tileset(Output& output, const Map& map, const Tileset& tileset) {
  output << R"({"firstgid":1,"name":"mapgen","image":")" << tileset.file_name
         << R"(","imagewidth":)" << tileset.columns * tileset.scale << R"(,"imageheight":)"
         << tileset.rows * tileset.scale << R"(,"tilewidth":)" << tileset.scale
         << R"(,"tileheight":)" << tileset.scale << R"(,"columns":)" << tileset.columns
         << R"(,"tilecount":)" << tileset.columns * tileset.rows
         << R"(,"margin":0,"spacing":0,"tiles":)";
  int id = 0;
  put_json_list(output, map.legend, [&](const Tile& tile) {
    output << R"({"id":)" << id++ << R"(,"type":)" << JsonString{tile.name}
           << R"(,"properties":[{"name":"glyph","type":"string","value":)" << JsonString{tile.glyph}
           << R"(},{"name":"kind","type":"string","value":")"
           << kind_names[static_cast<int>(tile.kind)]
           << R"("},{"name":"walkable","type":"bool","value":)"
           << (tile.walkable() ? "true" : "false") << "}]}";
  });
  output << '}';
}

void put_tile_layer(Output& output, const Map& map, int id, std::string_view name,
                    const std::vector<TileIndex>& tiles) {
  output << R"({"id":)" << id << R"(,"name":")" << name
         << R"(","type":"tilelayer","visible":true,"opacity":1,"x":0,"y":0,"width":)"
         << map.size.width << R"(,"height":)" << map.size.height << R"(,"data":[)";
  for (int cell = 0; cell < map.size.area(); ++cell) {
    const bool empty = tiles.empty() || map.legend[tiles[cell]].kind == Kind::none;
    if (cell > 0) output << ',';
    output << (empty ? 0 : tiles[cell] + 1);
  }
  output << "]}";
}

void put_object(Output& output, const MapStructure& structure, int id, int scale) {
  output << R"({"id":)" << id << R"(,"name":)" << JsonString{structure.name} << R"(,"type":)"
         << JsonString{structure.name} << R"(,"x":)" << structure.box.x * scale << R"(,"y":)"
         << structure.box.y * scale << R"(,"width":)" << structure.box.width * scale
         << R"(,"height":)" << structure.box.height * scale
         << R"(,"rotation":0,"visible":true,"properties":)";
  // The prefix keeps these apart from the definition's own data.
  Data data = structure.data;
  data.emplace_back("mapgen:parent", std::int64_t{structure.parent + 1});
  data.emplace_back("mapgen:id_1", std::int64_t{structure.id_1});
  data.emplace_back("mapgen:id_2", std::int64_t{structure.id_2});
  if (!structure.via.empty()) data.emplace_back("mapgen:via", structure.via);
  if (structure.orientation) {
    data.emplace_back("mapgen:rotation", std::int64_t{structure.orientation->degrees()});
    data.emplace_back("mapgen:mirrored",
                      std::int64_t{structure.orientation->is_mirrored() ? 1 : 0});
  }
  put_properties(output, data);
  output << '}';
}

}  // namespace

void write_tiled(const Map& map, const WriteOptions& options, Output& output) {
  const Tileset tileset(map, options);
  output << R"({"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down")"
         << R"(,"infinite":false,"width":)" << map.size.width << R"(,"height":)" << map.size.height
         << R"(,"tilewidth":)" << tileset.scale << R"(,"tileheight":)" << tileset.scale
         << R"(,"backgroundcolor":")" << color_text(picture_background)
         << R"(","nextlayerid":4,"nextobjectid":)" << static_cast<int>(map.structures.size()) + 1
         << R"(,"properties":)";
  Data about = map.params;
  if (!map.definition.empty()) about.emplace_back("mapgen:definition", map.definition);
  if (map.seed) about.emplace_back("mapgen:seed", *map.seed);
  put_properties(output, about);
  output << ",\n\"tilesets\":[";
  put_tileset(output, map, tileset);
  output << "],\n\"layers\":[\n";
  put_tile_layer(output, map, 1, "under", map.under);
  output << ",\n";
  put_tile_layer(output, map, 2, "tiles", map.tiles);
  // Hidden at first, or the boxes would cover the map.
  output << ",\n"
         << R"({"id":3,"name":"structures","type":"objectgroup","draworder":"index")"
         << R"(,"visible":false,"opacity":1,"x":0,"y":0,"objects":)";
  int id = 0;
  put_json_list(output, map.structures, [&](const MapStructure& structure) {
    put_object(output << '\n', structure, ++id, tileset.scale);
  });
  output << "}]}\n";
}

Companion tiled_tileset(const Map& map, const WriteOptions& options) {
  const Tileset tileset(map, options);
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
