#include "formats/read/tiled/tiled_tiles.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/tiled/tiled_document.hpp"

namespace mapgen {

void read_tiled_properties(const Members& owner, Listing& listing, Mark& mark) {
  std::optional<bool> walkable;
  std::optional<Kind> kind;
  for (const nlohmann::json& item : owner.list("properties")) {
    const Members property(item);
    const std::string& name = property.text("name");
    const nlohmann::json& value = property["value"];
    if (value.is_structured() || name.starts_with("mapgen")) continue;
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    // Before Tiled had types, every value was text.
    const std::string word = lower_case(text);
    const bool by_name = word == "true" && listing.offer("properties", name);
    const bool by_value = word == "true" ? listing.has(name + "=true")
                                         : listing.offer("properties", name + '=' + text);
    if (by_value && word == "true") listing.offer("properties", name + "=true");
    mark.is_listed = mark.is_listed || by_name || by_value;

    if (lower_case(name) == "walkable" && (word == "true" || word == "false"))
      walkable = word == "true";
    if (name == "glyph" && is_glyph(text)) mark.glyph = text;
    const auto named = std::ranges::find(kind_names, text) - kind_names.begin();
    if (name == "kind" && named < std::ssize(kind_names)) kind = static_cast<Kind>(named);
  }
  if (!walkable) return;
  const bool agrees = kind && Tile{.kind = *kind}.walkable() == *walkable;
  mark.kind = agrees ? *kind : *walkable ? Kind::floor : Kind::wall;
}

const TiledTileset* TiledTiles::tileset_of(std::uint32_t number) const {
  const auto after = tilesets_.upper_bound(number);
  return after == tilesets_.begin() ? nullptr : std::prev(after)->second.get();
}

Mark TiledTiles::mark_of(std::uint32_t number) const {
  const auto after = tilesets_.upper_bound(number);
  if (after == tilesets_.begin()) return {};
  const auto& [first, tileset] = *std::prev(after);
  const auto found = tileset->marks.find(number - first);
  return found == tileset->marks.end() ? Mark{} : found->second;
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

std::shared_ptr<const TiledTileset> TiledLibrary::read_tileset(const Members& tileset) {
  auto read = std::make_shared<TiledTileset>();
  read->tile_width = tileset.number("tilewidth");
  read->tile_height = tileset.number("tileheight");
  read->object_alignment = tileset.text("objectalignment");
  for (const nlohmann::json& item : tileset.list("tiles")) {
    const Members tile(item);
    Mark& mark = read->marks[static_cast<std::uint32_t>(tile.integer("id", 0, UINT32_MAX))];
    const std::string& name = tile.text("type");
    if (!trimmed(name).empty()) mark.names = {identifier_of(name)};
    mark.is_listed = listing_.offer("classes", name);
    read_tiled_properties(tile, listing_, mark);
    if (mark.kind) (Tile{.kind = *mark.kind}.walkable() ? says_walkable_ : says_blocked_) = true;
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
