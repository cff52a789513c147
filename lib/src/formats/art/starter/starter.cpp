#include "formats/art/starter/starter.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/art/starter/looks.hpp"
#include "formats/art/starter/sprites.hpp"
#include "formats/art/tileset.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/tiled/xml_text.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

constexpr std::size_t most_starter_tiles = 1024;
constexpr int starter_columns = 2 * blob_size.width;
// Of a texture's variants. The calm one is commonest, or a floor would be all cracks.
constexpr std::array<double, 4> variant_probabilities = {1, 0.5, 0.25, 0.0625};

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

class StarterSheet {
 public:
  // Call it before add_rest(), which fills the places that the blobs leave.
  void add_blob(const Tile& tile, const TileLook& look) {
    const int blob = static_cast<int>(wang_sets_.size());
    const Point corner{blob % 2 * blob_size.width, blob / 2 * blob_size.height};
    json color = {{"name", tile.name},
                  {"color", color_text(picture_color(tile))},
                  {"probability", 1},
                  {"tile", -1}};
    if (!look.joins.empty()) {
      color["properties"] = json::array({property("mapgen_joins", "string", look.joins)});
    }
    wang_sets_.push_back({{"name", tile.name},
                          {"type", "mixed"},
                          {"tile", -1},
                          {"colors", json::array({color})},
                          {"wangtiles", json::array()}});
    int wholes = 0;
    for (int place = 0; place < std::ssize(blob_shapes); ++place) {
      const Point at = corner + Point{place % blob_size.width, place / blob_size.width};
      const BlobShape shape = blob_shapes[place];
      add_shape(at.y * starter_columns + at.x, tile, look, shape,
                shape == whole_blob ? wholes++ : 0);
    }
  }

  void add_rest(const Tile& tile, const TileLook& look) {
    if (!look.sprite.empty()) return add(free_number(), tile, draw_sprite(look, tile), 0);
    if (look.relief == Relief::built || look.relief == Relief::rugged ||
        look.relief == Relief::deck || look.relief == Relief::cliff)
      return;
    const int variants = look.texture == Texture::plain ? 1 : std::ssize(variant_probabilities);
    // A blob holds the first two already.
    for (int variant = look.relief == Relief::none ? 0 : 2; variant < variants; ++variant) {
      add_shape(free_number(), tile, look, whole_blob, variant);
    }
  }

  std::string image() const {
    Output png;
    const auto paint = [&](int y, std::span<Color> pixels) {
      for (int x = 0; x < std::ssize(pixels); ++x) {
        const auto found = patches_.find(y / patch_side * starter_columns + x / patch_side);
        if (found != patches_.end()) pixels[x] = found->second.at({x % patch_side, y % patch_side});
      }
    };
    put_png(png, starter_columns * patch_side, rows() * patch_side, paint, Alpha::premultiplied);
    return std::string(png.held());
  }

  json document(const std::string& name, const std::string& image) const {
    json tiles = json::array();
    for (const auto& entry : tiles_) tiles.push_back(entry.second);
    return {
        {"type", "tileset"},
        {"version", tiled_format_version},
        {"tiledversion", tiled_release},
        {"name", name},
        {"image", name + ".png"},
        {"imagewidth", starter_columns * patch_side},
        {"imageheight", rows() * patch_side},
        {"tilewidth", patch_side},
        {"tileheight", patch_side},
        {"margin", 0},
        {"spacing", 0},
        {"columns", starter_columns},
        {"tilecount", starter_columns * rows()},
        {"properties", json::array({property(fingerprint_property, "string", fingerprint(image))})},
        {"tiles", tiles},
        {"wangsets", wang_sets_}};
  }

 private:
  int rows() const { return patches_.rbegin()->first / starter_columns + 1; }

  int free_number() {
    while (patches_.contains(first_free_)) ++first_free_;
    return first_free_;
  }

  void add_shape(int number, const Tile& tile, const TileLook& look, BlobShape shape, int variant) {
    add(number, tile, draw_blob(look.relief, look.texture, picture_color(tile), shape, variant),
        variant);
    // Tiled keeps no tile without a colour in a set, so the lone one goes by its class.
    if (look.relief == Relief::none || shape == 0) return;
    WangId id{};
    for (int place = 0; place < 8; ++place) id[place] = shape >> place & 1;
    for (json& set : wang_sets_) {
      if (set["name"] == tile.name)
        set["wangtiles"].push_back({{"tileid", number}, {"wangid", id}});
    }
  }

  void add(int number, const Tile& tile, const Patch& patch, int variant) {
    patches_[number] = patch;
    json& entry = tiles_[number];
    entry = {{"id", number},
             {"type", tile.name},
             {"properties",
              {property("glyph", "string", tile.glyph),
               property("kind", "string", kind_names[static_cast<int>(tile.kind)]),
               property("walkable", "bool", tile.walkable())}}};
    if (variant > 0) entry["probability"] = variant_probabilities[variant];
    if (tile.walkable()) return;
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
  }

  std::map<int, Patch> patches_;  // by the tile's number
  std::map<int, json> tiles_;
  json wang_sets_ = json::array();
  int first_free_ = 0;
};

}  // namespace

Starter make_starter(const std::vector<Tile>& legend, const std::string& definition,
                     const std::string& name, TiledSyntax syntax) {
  if (legend.size() > most_starter_tiles) {
    throw Error("a starter for " + std::to_string(legend.size()) +
                " different tiles is past the limit of 1,024");
  }
  const std::vector<TileLook> looks = choose_looks(legend, definition);
  StarterSheet sheet;
  for (std::size_t tile = 0; tile < legend.size(); ++tile) {
    if (looks[tile].relief != Relief::none) sheet.add_blob(legend[tile], looks[tile]);
  }
  for (std::size_t tile = 0; tile < legend.size(); ++tile)
    sheet.add_rest(legend[tile], looks[tile]);

  Starter starter{"", sheet.image()};
  const json document = sheet.document(name, starter.image);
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
  // Release 1.1 wrote no hash of the text. Tiled would have saved it with another beginning.
  if (tileset[place] == '"') {
    return tileset.starts_with("{\n \"columns\"") ||
           tileset.starts_with(std::string(xml_declaration) + "<tileset columns=");
  }
  return tileset ==
         with_text_hash(std::string(tileset).erase(place, tileset.find('"', place) - place));
}

}  // namespace mapgen
