#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/json_draft.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

[[noreturn]] void refuse(const std::string& name, const json& value, const std::string& wanted) {
  throw OtherShape('"' + printable(name) + "\" should be " + wanted + ", not " +
                   in_quotes(value.dump()));
}

// Stands in for get<int>(), which truncates in silence.
std::int64_t integer(const std::string& name, const json& value, std::int64_t least,
                     std::int64_t most) {
  const bool fits = value.is_number_unsigned()
                        ? value.get<std::uint64_t>() <= static_cast<std::uint64_t>(most)
                        : value.is_number_integer();
  if (!fits || value.get<std::int64_t>() < least) {
    refuse(name, value,
           "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return value.get<std::int64_t>();
}

const std::string& text(const std::string& name, const json& value) {
  if (!value.is_string()) refuse(name, value, "a string");
  return value.get_ref<const std::string&>();
}

Data data_of(const std::string& name, const json& object) {
  if (!object.is_object()) refuse(name, object, "an object");
  Data data;
  for (const auto& item : object.items()) {
    const json& value = item.value();
    if (value.is_number_float()) {
      data.emplace_back(item.key(), value.get<double>());
    } else if (value.is_number()) {
      using Limits = std::numeric_limits<std::int64_t>;
      data.emplace_back(item.key(), integer(item.key(), value, Limits::min(), Limits::max()));
    } else {
      if (!value.is_string()) refuse(item.key(), value, "a string or a number");
      data.emplace_back(item.key(), value.get<std::string>());
    }
  }
  return data;
}

// The members of one object in a list. One that is null counts as absent.
class Item {
 public:
  explicit Item(const json& object) : object_(object) {}

  bool has(const char* key) const {
    const auto found = object_.find(key);
    return found != object_.end() && !found->is_null();
  }
  const json& at(const char* key) const {
    const auto found = object_.find(key);
    if (found == object_.end()) {
      throw OtherShape(in_quotes(object_.dump()) + " has no \"" + key + '"');
    }
    return *found;
  }
  const std::string& string(const char* key) const { return text(key, at(key)); }
  int number(const char* key, int least, int most) const {
    return static_cast<int>(integer(key, at(key), least, most));
  }
  bool boolean(const char* key) const {
    if (!at(key).is_boolean()) refuse(key, at(key), "true or false");
    return at(key).get<bool>();
  }
  int structure_index(const char* key) const {
    return has(key) ? number(key, 0, limits::structures) : -1;
  }
  std::uint32_t id(const char* key) const {
    return has(key) ? static_cast<std::uint32_t>(integer(key, at(key), 0, 0xffffffff)) : 0;
  }

 private:
  const json& object_;
};

Tile tile_of(const Item& item) {
  Tile tile;
  tile.glyph = item.string("glyph");
  if (!is_glyph(tile.glyph)) refuse("glyph", item.at("glyph"), "one character, one column wide");
  if (item.has("kind")) {
    const auto* kind = std::find(kind_names.begin(), kind_names.end(), item.string("kind"));
    if (kind == kind_names.end()) refuse("kind", item.at("kind"), list_of(kind_names));
    tile.kind = static_cast<Kind>(kind - kind_names.begin());
    if (item.has("walkable") && item.boolean("walkable") != tile.walkable()) {
      throw Error("\"walkable\" contradicts \"kind\" for the tile " + in_quotes(tile.glyph));
    }
  } else {
    tile.kind = item.boolean("walkable") ? Kind::floor : Kind::wall;
  }
  tile.name =
      item.has("name") ? item.string("name") : std::string(kind_names[static_cast<int>(tile.kind)]);
  if (item.has("color")) {
    tile.color = parse_color(item.string("color"));
    if (!tile.color) refuse("color", item.at("color"), "\"#rrggbb\" or a colour's name");
  }
  return tile;
}

MapStructure structure_of(const Item& item) {
  constexpr int side = limits::map_side;
  MapStructure structure{.name = item.string("name"),
                         .parent = item.structure_index("parent"),
                         .box = {item.number("x", 0, side), item.number("y", 0, side),
                                 item.number("width", 0, side), item.number("height", 0, side)},
                         .id_1 = item.id("id_1"),
                         .id_2 = item.id("id_2")};
  if (item.has("data")) structure.data = data_of("data", item.at("data"));
  if (item.has("via")) structure.via = item.string("via");
  structure.is_covered = item.has("covered") && item.at("covered") == true;
  if (item.has("rotation")) {
    const int degrees = item.number("rotation", 0, 270);
    structure.orientation =
        Orientation(degrees / 90, item.has("mirrored") && item.boolean("mirrored"));
    if (degrees % 90 != 0) {
      refuse("rotation", item.at("rotation"), "0, 90, 180 or 270");
    }
  }
  return structure;
}

}  // namespace

bool JsonDraft::is_small_field(std::string_view name) {
  constexpr auto names =
      std::to_array<std::string_view>({"format", "version", "definition", "edition", "seed",
                                       "params", "width", "height", "moves", "wrap"});
  return std::find(names.begin(), names.end(), name) != names.end();
}

void JsonDraft::take_field(const std::string& name, const json& value) {
  const auto number = [&](int least, int most) {
    return static_cast<int>(integer(name, value, least, most));
  };
  if (value.is_null()) return;
  if (name == "format") is_ours = value == "mapgen-map";
  if (name == "version" && value != 1) refuse(name, value, "1 for this release of mapgen");
  if (name == "definition") map.definition = text(name, value);
  if (name == "edition") map.edition = number(1, std::numeric_limits<int>::max());
  if (name == "seed") map.seed = value.is_string() ? value.get<std::string>() : value.dump();
  if (name == "params") map.params = data_of(name, value);
  if (name == "width") width = number(1, limits::map_side);
  if (name == "height") height = number(1, limits::map_side);
  if (width && height) check_map_size(*width, *height);
  if (name == "moves") {
    if (value != 4 && value != 8) refuse(name, value, "4 or 8");
    map.topology.moves = value == 4 ? 4 : 8;
  }
  if (name == "wrap" && !set_wrap(map.topology, text(name, value))) {
    refuse(name, value, list_of(wrap_names));
  }
}

void JsonDraft::take_item(const std::string& list, const json& item) {
  if (!item.is_object()) refuse(list, item, "a list of objects");
  const Item members(item);
  if (list == "legend") {
    if (map.legend.size() == limits::tiles) throw Error("past the limit of 65,535 different tiles");
    map.legend.push_back(tile_of(members));
    return;
  }
  if ((list == "routes" ? map.routes.size() : map.structures.size()) == limits::structures) {
    throw Error("past the limit of 4 million " + list + " in a map");
  }
  if (list == "structures") {
    map.structures.push_back(structure_of(members));
  } else {
    map.routes.push_back({members.string("name"), members.structure_index("from"),
                          members.structure_index("to"), std::exchange(route_cells, {})});
  }
}

}  // namespace mapgen
