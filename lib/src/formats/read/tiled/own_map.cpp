#include "formats/read/tiled/own_map.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "map/likeness.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

// With art the prefix is "mapgen_", as Godot takes only identifiers.
std::map<std::string, const json*> own_properties_of(const Members& owner) {
  constexpr std::size_t prefix = std::string_view("mapgen:").size();
  std::map<std::string, const json*> properties;
  for (const json& property : owner.list("properties")) {
    const std::string& name = Members(property).text("name");
    if (name.starts_with("mapgen:") || name.starts_with("mapgen_")) {
      properties[name.substr(prefix)] = &property;
    }
  }
  return properties;
}

json parse_property(const std::string& name, const json& property) {
  json tree =
      WholeFile{"mapgen's property '" + name + "'", Members(property).text("value")}.parse_json();
  if (!tree.is_object()) throw Error("mapgen's property '" + name + "' should be a JSON object");
  return tree;
}

}  // namespace

std::uint32_t art_number(const json& number) {
  if (!number.is_number_unsigned() || number > UINT32_MAX) throw Error(damaged_art);
  return number.get<std::uint32_t>();
}

std::optional<int> read_own_structure(const Members& object, MapStructure& structure) {
  const std::map<std::string, const json*> properties = own_properties_of(object);
  if (!properties.contains("parent")) return std::nullopt;
  const auto value = [&](const char* name) {
    const auto found = properties.find(name);
    if (found == properties.end()) return std::string();
    const json& written = Members(*found->second)["value"];
    return written.is_string() ? written.get<std::string>() : written.dump();
  };
  structure.via = printable(value("via"));
  std::istringstream names(value("also"));
  for (std::string name; std::getline(names, name, ',');) {
    if (!trimmed(name).empty()) structure.also.push_back(identifier_of(name));
  }
  structure.is_covered = value("covered") == "1";
  structure.id_1 = static_cast<std::uint32_t>(parse_integer(value("id_1")).value_or(0));
  structure.id_2 = static_cast<std::uint32_t>(parse_integer(value("id_2")).value_or(0));
  return static_cast<int>(Members(*properties.at("parent")).integer("value", 0, INT32_MAX));
}

OwnTiledMap::OwnTiledMap(const Members& map, const TiledTiles& tiles, Reading& reading,
                         Listing& listing)
    : tiles_(tiles), reading_(reading), listing_(listing), properties_(own_properties_of(map)) {
  if (properties_.contains("json")) {
    read_head();
    read_art_key();
  } else if (properties_.contains("quest") && !reading.options.legend) {
    reading.doubt_in_step(
        "this map has a quest but not its rules, as mapgen 1.1 wrote it, so locks and ledges would "
        "count as floor; give its definition with --legend, or generate it again");
  }
  for (const auto& [name, entry] : properties_) {
    const Members property(*entry);
    const auto count = [&] { return static_cast<int>(property.integer("value", 1, INT32_MAX)); };
    if (name == "seed") head_.seed = printable(property.text("value"));
    if (name == "level") head_.level = count();
    if (name == "levels") head_.levels = count();
  }
  if (head_.level > head_.levels || (head_.level == 0 && head_.levels > 0)) {
    throw Error("mapgen's property 'level' should be from 1 to 'levels', and each needs the other");
  }
}

// The JSON reader gets the map with one cell in place of those that were left out.
void OwnTiledMap::read_head() {
  json tree = parse_property("json", *properties_.at("json"));
  const Members written(tree);
  const Size size{static_cast<int>(written.integer("width", 1, limits::map_side)),
                  static_cast<int>(written.integer("height", 1, limits::map_side))};
  tree["width"] = tree["height"] = 1;
  tree["tiles"] = json::array({json::array({0})});
  if (properties_.contains("quest")) {
    // The ends are here too, where the user can see them and change them.
    const std::string& ends = Members(*properties_.at("quest")).text("value");
    std::istringstream words(ends);
    std::string from;
    std::string to;
    std::array<std::string, 3> rest;
    words >> rest[0] >> from >> rest[1] >> to >> rest[2];
    const Members quest(written["quest"]);
    if (ends != "from " + quest.text("from") + " to " + quest.text("to")) {
      if (rest != std::array<std::string, 3>{"from", "to", ""} || to.empty()) {
        throw Error("mapgen's property 'quest' should be 'from NAME to NAME', not " +
                    in_quotes(ends));
      }
      tree["quest"]["from"] = from;
      tree["quest"]["to"] = to;
    }
  }
  std::istringstream stream(tree.dump(-1, ' ', false, json::error_handler_t::replace));
  open_maps(stream, "mapgen's property 'json'",
            {.format = "json", .gives_verdict = reading_.options.gives_verdict})
      ->next(head_);
  head_.size = size;
  head_.tiles.clear();
  for (const Tile& tile : head_.legend) by_name_.emplace(tile.name, &tile);
}

void OwnTiledMap::read_art_key() {
  if (properties_.contains("art")) key_ = parse_property("art", *properties_.at("art"));
  const Members key(key_);
  const json::array_t& ids = key.list("ids");
  if (key.has("ids") && ids.size() != head_.legend.size()) {
    throw Error("mapgen's property 'art' should have a list of ids for each tile of the legend");
  }
  for (std::uint32_t index = 0; index < head_.legend.size(); ++index) {
    const Tile* tile = &head_.legend[index];
    if (ids.empty()) {
      by_art_.emplace(index, tile);
      continue;
    }
    for (const json& id : ids[index]) by_art_.emplace(art_number(id), tile);
  }
  for (const json& id : key.list("overruled")) overruled_.insert(art_number(id));
}

void OwnTiledMap::find_tileset() {
  if (!has_legend()) return;
  const std::string name = Members(key_).has("tileset") ? Members(key_).text("tileset") : "mapgen";
  for (const auto& [first, tileset] : tiles_.all()) {
    if (tileset_ == nullptr && tileset->name == name) tileset_ = tileset.get();
  }
  if (tileset_ != nullptr) return;
  reading_.doubt_in_step(
      "mapgen drew this map with a tileset named " + in_quotes(name) +
      ", and cannot tell what its tiles are without it; give it that name again");
}

std::vector<const Tile*> OwnTiledMap::tiles_drawn_by(const TiledTiles::Found& art) const {
  std::vector<const Tile*> tiles;
  if (&art.tileset != tileset_) return tiles;
  for (auto [at, end] = by_art_.equal_range(art.id); at != end; ++at) tiles.push_back(at->second);
  // A square of colour has its tile's name as its class, unless the user has given it another.
  const std::string& type = Members(art.tile.entry).text("type");
  if (!Members(key_).has("ids") && !tiles.empty() && tiles.front()->name != type &&
      has_tile(type)) {
    tiles = {by_name_.at(type)};
  }
  return tiles;
}

void OwnTiledMap::describe(const Tile& tile, CellTraits& traits) {
  if (listing_.offer("classes", tile.name)) traits.is_listed = true;
  traits.own = &tile;
  traits.names = {identifier_of(tile.name)};
  traits.glyph = tile.glyph;
  traits.kind = tile.kind;
  if (!reading_.options.legend) return;
  // The legend must not take the art's number for an id_1.
  if (traits.number && listing_.offer("numbers", std::to_string(*traits.number)))
    traits.is_listed = true;
  traits.number.reset();
}

// `kind` is what the property `walkable` now says, if anything.
void OwnTiledMap::describe_edited(const Tile& tile, std::optional<Kind> kind, CellTraits& traits) {
  if (!kind || Tile{.kind = *kind}.walkable() == tile.walkable()) return describe(tile, traits);
  describe(edited_.emplace_back(Tile{tile.name, tile.glyph, tile.color, *kind}), traits);
}

void OwnTiledMap::describe_tile(const TiledTiles::Found& art, CellTraits& traits) {
  std::vector<const Tile*> tiles = tiles_drawn_by(art);
  const std::string& type = Members(art.tile.entry).text("type");
  if (tiles.empty() && has_tile(type)) tiles = {by_name_.at(type)};
  if (tiles.empty()) return;
  for (const Tile* other : tiles) {
    if (play_alike(*tiles.front(), *other, head_)) continue;
    reading_.doubt_in_step(
        "the tile " + std::to_string(art.id) + " of the tileset draws both " +
        in_quotes(tiles.front()->name) + " and " + in_quotes(other->name) +
        ", and has been put where mapgen had neither; use an object of the class "
        "that you mean");
  }
  const bool is_overruled = &art.tileset == tileset_ && overruled_.contains(art.id);
  describe_edited(*tiles.front(), is_overruled ? std::nullopt : traits.kind, traits);
}

void OwnTiledMap::describe_object(const TiledTiles::Found& art, bool has_class,
                                  const Members& object, CellTraits& traits) {
  // A name such as `red_door` says more than the class or the picture of a plain door.
  const std::string& name = object.text("name");
  if (name != object.text("type") && has_tile(name)) return;
  if (!has_class) return describe_tile(art, traits);
  const auto found = by_name_.find(object.text("type"));
  if (found == by_name_.end()) return;
  // mapgen writes no property of this type, so it is the user's.
  const auto is_edit = [](const json& property) {
    return Members(property).text("name") == "walkable" && Members(property)["value"].is_boolean();
  };
  const bool draws_it = std::ranges::count(tiles_drawn_by(art), found->second) > 0;
  const bool counts =
      std::ranges::any_of(object.list("properties"), is_edit) ||
      (draws_it && !overruled_.contains(art.id) && traits.kind == art.tile.traits.kind);
  const std::vector<std::string> names = traits.names;
  describe_edited(*found->second, counts ? traits.kind : std::nullopt, traits);
  traits.names = names;
}

}  // namespace mapgen
