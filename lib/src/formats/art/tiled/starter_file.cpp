#include "formats/art/tiled/starter_file.hpp"

#include <nlohmann/json.hpp>

#include "formats/art/starter/sheet.hpp"
#include "formats/art/tiled/tileset_file.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/tiled/xml_text.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

json property(const char* name, const char* type, const json& value) {
  return {{"name", name}, {"type", type}, {"value", value}};
}

// A starter's property `mapgen_image` is "starter-IMAGE-TEXT". Those are the hashes of its image,
// and of its own text without "-TEXT", so each shows whether that file has been edited.
constexpr const char* fingerprint_property = "mapgen_image";
constexpr std::string_view fingerprint_prefix = "starter-";

std::string fingerprint(const std::string& image) {
  return std::string(fingerprint_prefix) + std::to_string(fnv1a(image));
}

// Where "-TEXT" belongs; npos if the text has no fingerprint.
std::size_t text_hash_place(const std::string& text) {
  const std::size_t value = text.find('"' + std::string(fingerprint_prefix),
                                      text.find('"' + std::string(fingerprint_property) + '"'));
  if (value == std::string::npos) return value;
  return text.find_first_not_of("0123456789", value + 1 + fingerprint_prefix.size());
}

std::string with_text_hash(std::string text) {
  return text.insert(text_hash_place(text), '-' + std::to_string(fnv1a(text)));
}

json wang_set_json(const StarterSheet::Blob& blob) {
  json color = {{"name", blob.tile->name},
                {"color", color_text(picture_color(*blob.tile))},
                {"probability", 1},
                {"tile", -1}};
  if (!blob.joins.empty()) {
    color["properties"] = json::array({property("mapgen_joins", "string", blob.joins)});
  }
  json tiles = json::array();
  for (const WangSet::Member& member : blob.members) {
    tiles.push_back({{"tileid", member.number}, {"wangid", member.id}});
  }
  return {{"name", blob.tile->name},
          {"type", "mixed"},
          {"tile", -1},
          {"colors", json::array({color})},
          {"wangtiles", tiles}};
}

json piece_json(int number, const StarterSheet::Piece& piece) {
  const Tile& tile = *piece.tile;
  json entry = {{"id", number},
                {"type", tile.name},
                {"properties",
                 {property("glyph", "string", tile.glyph),
                  property("kind", "string", kind_names[static_cast<int>(tile.kind)]),
                  property("walkable", "bool", tile.walkable())}}};
  if (piece.probability != 1) entry["probability"] = piece.probability;
  if (tile.walkable()) return entry;
  const json box = {{"id", 1},
                    {"name", ""},
                    {"type", ""},
                    {"x", 0},
                    {"y", 0},
                    {"rotation", 0},
                    {"visible", true},
                    {"width", patch_side},
                    {"height", patch_side}};
  entry["objectgroup"] = {{"type", "objectgroup"},
                          {"draworder", "index"},
                          {"name", ""},
                          {"opacity", 1},
                          {"visible", true},
                          {"x", 0},
                          {"y", 0},
                          {"objects", json::array({box})}};
  return entry;
}

std::string sheet_png(const StarterSheet& sheet) {
  Output png;
  put_png(
      png, std::int64_t{StarterSheet::columns} * patch_side,
      std::int64_t{sheet.rows()} * patch_side,
      [&](int y, std::span<Color> pixels) { sheet.paint(y, pixels); }, Alpha::premultiplied);
  return std::string(png.held());
}

json sheet_json(const StarterSheet& sheet, const std::string& name, const std::string& image) {
  json tiles = json::array();
  for (const auto& [number, piece] : sheet.pieces()) tiles.push_back(piece_json(number, piece));
  json wang_sets = json::array();
  for (const StarterSheet::Blob& blob : sheet.blobs()) wang_sets.push_back(wang_set_json(blob));
  return {
      {"type", "tileset"},
      {"version", tiled_format_version},
      {"tiledversion", tiled_release},
      {"name", name},
      {"image", name + ".png"},
      {"imagewidth", StarterSheet::columns * patch_side},
      {"imageheight", sheet.rows() * patch_side},
      {"tilewidth", patch_side},
      {"tileheight", patch_side},
      {"margin", 0},
      {"spacing", 0},
      {"columns", StarterSheet::columns},
      {"tilecount", StarterSheet::columns * sheet.rows()},
      {"properties", json::array({property(fingerprint_property, "string", fingerprint(image))})},
      {"tiles", tiles},
      {"wangsets", wang_sets}};
}

}  // namespace

Starter make_starter(const std::vector<Tile>& legend, const std::string& definition,
                     const std::string& name, TiledSyntax syntax) {
  const StarterSheet sheet(legend, definition);
  Starter starter{"", sheet_png(sheet)};
  const json document = sheet_json(sheet, name, starter.image);
  if (syntax == TiledSyntax::json) {
    starter.tileset = document.dump(1, ' ', false, json::error_handler_t::replace) + '\n';
  } else {
    Output xml;
    put_tileset_xml(xml << xml_declaration, document, 0);
    starter.tileset = xml.held();
  }
  starter.tileset = with_text_hash(starter.tileset);
  return starter;
}

bool is_unpainted(const Starter& starter) {
  return starter.tileset.find(fingerprint(starter.image)) != std::string::npos;
}

bool is_unedited(std::string tileset) {
  std::erase(tileset, '\r');  // as a checkout on Windows adds
  const std::size_t place = text_hash_place(tileset);
  if (place == std::string::npos) return false;
  return tileset ==
         with_text_hash(std::string(tileset).erase(place, tileset.find('"', place) - place));
}

}  // namespace mapgen
