#include "formats/read/tiled/tiled_tiles.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/tiled/tiled_document.hpp"
#include "formats/read/tiled/tiled_layers.hpp"

namespace mapgen {
namespace {

bool offer_property(Listing& listing, const std::string& name, std::string_view text) {
  if (lower_case(text) != "true")
    return listing.offer("properties", name + '=' + std::string(text));
  // The error that shows the offers has only the shorter spelling.
  const bool by_value = listing.has(name + "=true") && listing.offer("properties", name + "=true");
  return listing.offer("properties", name) || by_value;
}

// An enum that allows several values has commas between them.
bool offer_value(Listing& listing, const TiledProject::Value& property, std::string_view text) {
  bool is_listed = false;
  for (const std::string_view part : property.is_enum ? split(text, ',') : std::vector{text}) {
    if (offer_property(listing, property.name, part)) is_listed = true;
    if (property.path != property.name && offer_property(listing, property.path, part))
      is_listed = true;
  }
  return is_listed;
}

}  // namespace

TiledTiles::Found TiledTiles::find(std::uint32_t gid) const {
  static const TiledTileset none;
  const auto after = tilesets_.upper_bound(without_flips(gid));
  if (after == tilesets_.begin()) return {none, none.plain};
  const auto& [first, tileset] = *std::prev(after);
  const std::uint32_t id = without_flips(gid) - first;
  const auto found = tileset->tiles.find(id);
  return {*tileset, found == tileset->tiles.end() ? tileset->plain : found->second, id};
}

std::optional<std::uint32_t> TiledTiles::first_number_of(const TiledTileset& tileset) const {
  for (const auto& [first, other] : tilesets_) {
    if (other.get() == &tileset) return first;
  }
  return std::nullopt;
}

void LayerContext::pass_kind_to(CellTraits& traits) const {
  if (!traits.kind) traits.kind = kind;
  if (kind != Kind::wall || !traits.kind || !Tile{.kind = *traits.kind}.walkable()) return;
  traits.kind = kind;
  if (traits.own == nullptr) return;
  traits.own = nullptr;
  traits.names.clear();
}

void TiledLibrary::read_properties(const TiledProperties& properties, CellTraits& traits) {
  std::optional<bool> walkable;
  std::optional<Kind> kind;
  project_.for_each_value(properties, [&](const TiledProject::Value& property) {
    if (property.path.starts_with("mapgen")) return;
    const nlohmann::json& value = property.value;
    // Before Tiled had types, every value was text.
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    const std::string word = lower_case(text);
    if (offer_value(listing_, property, text)) traits.is_listed = true;
    if (lower_case(property.name) == "walkable" && (word == "true" || word == "false")) {
      walkable = walkable.value_or(true) && word == "true";
    }
    if (property.path == "glyph" && is_glyph(text)) traits.glyph = text;
    const auto named = std::ranges::find(kind_names, text) - kind_names.begin();
    if (property.path == "kind" && named < std::ssize(kind_names)) kind = static_cast<Kind>(named);
  });
  if (!walkable) return;
  const bool agrees = kind && Tile{.kind = *kind}.walkable() == *walkable;
  traits.kind = agrees ? *kind : *walkable ? Kind::floor : Kind::wall;
}

LayeredMap::Collision TiledLibrary::collision_of(const TiledTile& tile,
                                                 const CellTraits& traits) const {
  if (traits.is_listed) return {};
  if (!tile.listed_shapes.empty()) return {tile.listed_shapes, true};
  if (traits.kind || reading_.options.has_walls_or_walkable()) return {};
  return {tile.shapes};
}

nlohmann::json TiledLibrary::load(const std::filesystem::path& path, const std::string& type) {
  const WholeFile file = reading_.load(path);
  bytes_ += file.text.size();
  if (bytes_ > whole_file_bytes) {
    throw Error("its tilesets and templates together are past the limit of 64 MiB");
  }
  nlohmann::json tree = parse_tiled_document(file);
  if (tree["type"] != type) throw Error(in_quotes(file.name) + " is not a " + type);
  return tree;
}

void TiledLibrary::read_shapes(const Members& group, TiledTile& tile) {
  for (const nlohmann::json& item : group.list("objects")) {
    const Members shape(item);
    const Polygon outline = outline_of(shape);
    const Extent extent = Extent::around(outline);
    const bool has_area = !is_line(shape) && extent.right > extent.left;
    const Polygon placed = has_area ? placement_of(shape)(outline) : Polygon{};
    if (has_area) tile.shapes.push_back(placed);

    CellTraits traits{.is_listed = listing_.offer("classes", shape.text("type"))};
    TiledProperties properties = project_.defaults_of(shape.text("type"), "object");
    overlay_properties(shape, properties);
    read_properties(properties, traits);
    if (traits.is_listed) tile.listed_shapes.push_back(placed);
  }
}

std::shared_ptr<const TiledTileset> TiledLibrary::read_tileset(const Members& tileset) {
  auto read = std::make_shared<TiledTileset>();
  const Members offset(tileset["tileoffset"]);
  const Members grid(tileset["grid"]);
  const Vector2 size{tileset.number("tilewidth"), tileset.number("tileheight")};
  read->name = tileset.text("name");
  read->plain.size = size;
  read->offset = {offset.number("x"), offset.number("y")};
  read->object_alignment = tileset.text("objectalignment");
  read->fills_cell = tileset.text("tilerendersize") == "grid";
  if (grid.text("orientation") == "isometric") read->isometric_height = grid.number("height");
  for (const nlohmann::json& item : tileset.list("tiles")) {
    const Members entry(item);
    TiledTile& tile = read->tiles[static_cast<std::uint32_t>(entry.integer("id", 0, UINT32_MAX))];
    tile.entry = item;
    // In a collection a tile has an image of its own, or a part of one.
    tile.size = {entry.number("width", entry.number("imagewidth", size.x)),
                 entry.number("height", entry.number("imageheight", size.y))};
    const std::string& name = entry.text("type");
    CellTraits& traits = tile.traits;
    if (!trimmed(name).empty()) traits.names = {identifier_of(name)};
    traits.is_listed = listing_.offer("classes", name);
    TiledProperties properties = project_.defaults_of(name, "tile");
    overlay_properties(entry, properties);
    read_properties(properties, traits);
    if (traits.kind)
      (Tile{.kind = *traits.kind}.walkable() ? says_walkable_ : says_blocked_) = true;
    read_shapes(Members(entry["objectgroup"]), tile);
  }
  return read;
}

void TiledLibrary::add_tileset(const Members& entry, const std::filesystem::path& from,
                               TiledTiles& tiles) {
  const auto first = static_cast<std::uint32_t>(entry.integer("firstgid", 1, UINT32_MAX));
  if (!entry.has("source")) return tiles.add(first, read_tileset(entry));
  // Tiled's own tileset for automapping is inside the program.
  if (entry.text("source").starts_with(":/"))
    return tiles.add(first, std::make_shared<TiledTileset>());
  const std::filesystem::path path = path_beside(from, entry.text("source"));
  std::shared_ptr<const TiledTileset>& tileset = tilesets_[path];
  if (!tileset) {
    const nlohmann::json tree = load(path, "tileset");
    tileset = read_tileset(Members(tree));
  }
  tiles.add(first, tileset);
}

const TiledTemplate& TiledLibrary::template_at(const std::filesystem::path& path) {
  const auto [found, is_new] = templates_.try_emplace(path);
  if (is_new) {
    const std::size_t before = bytes_;
    nlohmann::json tree = load(path, "template");
    found->second.bytes = static_cast<std::int64_t>(bytes_ - before);
    if (tree.contains("tileset")) add_tileset(Members(tree["tileset"]), path, found->second.tiles);
    found->second.object = std::move(tree["object"]);
  }
  return found->second;
}

}  // namespace mapgen
