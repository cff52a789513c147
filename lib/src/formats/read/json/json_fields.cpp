#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/json/json_draft.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

[[noreturn]] void refuse(const std::string& name, const json& value, const std::string& wanted) {
  throw UnexpectedField('"' + printable(name) + "\" should be " + wanted + ", not " +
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
      throw UnexpectedField(in_quotes(object_.dump()) + " has no \"" + key + '"');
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
  // The position of its text in `names`, where an empty name stands for "none".
  int choice(const char* key, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, string(key));
    if (found == names.end())
      refuse(key, at(key), list_of(names.subspan(names[0].empty() ? 1 : 0)));
    return static_cast<int>(found - names.begin());
  }
  const json& list(const char* key) const {
    static const json none = json::array();
    if (has(key) && !at(key).is_array()) refuse(key, at(key), "a list");
    return has(key) ? at(key) : none;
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
    tile.kind = Kind(item.choice("kind", kind_names));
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

// A key's name, or a list of conditions.
std::vector<Condition> conditions_of(const Item& lock, const char* rule, bool takes) {
  if (!lock.at(rule).is_array()) return {{lock.string(rule)}};
  std::vector<Condition> conditions;
  for (const json& entry : lock.list(rule)) {
    if (!entry.is_object()) refuse(rule, entry, "a name, or a list of objects");
    const Item item(entry);
    Condition& condition = conditions.emplace_back(Condition{item.string("key")});
    condition.is_negated = item.has("not") && item.boolean("not");
    if (item.has("count")) condition.count = item.number("count", 1, limits::key_count);
    if (entry.size() != std::size_t{1} + item.has("not") + item.has("count") ||
        (condition.is_negated && (takes || condition.count > 1))) {
      refuse(rule, entry, takes ? R"("key" and "count")" : R"("key", with "count" or "not")");
    }
  }
  if (conditions.empty() || (takes && conditions.size() > 1)) {
    refuse(rule, lock.at(rule), takes ? "one key" : "at least one key");
  }
  return conditions;
}

constexpr const char* jump_power_form = R"(an object with "jump" and "leap")";

// Other games' maps have a "gravity" or "grants" of their own, such as 9.8.
bool is_jump_power(const json& value) {
  return value.is_object() && (value.contains("jump") || value.contains("leap"));
}

JumpPower jump_power_of(const Item& item) {
  return {item.number("jump", 0, JumpPower::most), item.number("leap", 0, JumpPower::most)};
}

Gravity gravity_of(const Item& item) {
  Gravity gravity{jump_power_of(item)};
  if (item.has("body")) gravity.body = item.number("body", 1, Gravity::tallest_body);
  if (item.has("fall")) gravity.fall = item.number("fall", 0, limits::map_side);
  if (item.has("spare")) gravity.spare = item.number("spare", 0, Gravity::most_spare);
  return gravity;
}

void read_physics(const Item& item, Tile& tile) {
  if (item.has("grants") && is_jump_power(item.at("grants")))
    tile.grants = jump_power_of(Item(item.at("grants")));
  if (item.has("physics") && item.at("physics").is_string())
    tile.physics = Physics(item.choice("physics", physics_names));
}

void read_rule(const Item& item, Tile& tile) {
  for (int rule = 1; rule < std::ssize(rule_names); ++rule) {
    const std::string key(rule_names[rule]);
    if (!item.has(key.c_str())) continue;
    if (tile.rule != Rule::none)
      throw UnexpectedField("the tile " + in_quotes(tile.name) + " has two rules of play");
    if (Rule(rule) == Rule::needs || Rule(rule) == Rule::takes) {
      tile.conditions = conditions_of(item, key.c_str(), Rule(rule) == Rule::takes);
    } else if (Rule(rule) == Rule::way) {
      tile.way = Direction(item.choice(key.c_str(), direction_names));
    } else {
      tile.rule_target = item.string(key.c_str());
    }
    tile.rule = Rule(rule);
  }
  if (item.has("worth")) tile.worth = item.number("worth", 1, limits::key_count);
  read_physics(item, tile);
  for (const json& name : item.list("also")) tile.also.push_back(text("also", name));
  tile.is_thing = item.has("thing") && item.boolean("thing");
  tile.zero_is_id = item.has("zero_is_id") && item.boolean("zero_is_id");
}

Reference reference_of(const Item& item, const char* key) {
  Reference reference{item.string(key)};
  std::string_view rest = reference.text;
  if (rest.size() > 2 && rest.front() == '"' && rest.back() == '"') {
    reference.glyph = rest.substr(1, rest.size() - 2);
    return reference;
  }
  reference.from_root = rest.starts_with(':');
  for (const std::string_view name : split(rest.substr(reference.from_root ? 1 : 0), ':')) {
    if (name.empty()) refuse(key, item.at(key), "a name, or names joined by ':'");
    reference.names.emplace_back(name);
  }
  return reference;
}

Quest quest_of(const json& value) {
  if (!value.is_object()) refuse("quest", value, "an object");
  const Item item(value);
  if (!item.has("from") || !item.has("to"))
    refuse("quest", value, R"(an object with "from" and "to")");
  return {reference_of(item, "from"), reference_of(item, "to"),
          item.has("allow_stuck") && item.boolean("allow_stuck")};
}

// A name that a later release added waives a check that this one does not make.
Waivers waivers_of(const json& value) {
  if (!value.is_array()) refuse("allow", value, "a list of names");
  Waivers waivers;
  for (const json& name : value) waivers.add(text("allow", name));
  return waivers;
}

// Runs read(), and keeps its complaint for later if it is the first.
template <typename Read>
void read_leniently(std::string& problem, Read read) {
  try {
    read();
  } catch (const UnexpectedField& error) {
    if (problem.empty()) problem = error.what();
  }
}

Box box_of(const Item& item) {
  constexpr int side = limits::map_side;
  return {item.number("x", 0, side), item.number("y", 0, side), item.number("width", 0, side),
          item.number("height", 0, side)};
}

MapStructure structure_of(const Item& item) {
  MapStructure structure{.name = item.string("name"),
                         .parent = item.structure_index("parent"),
                         .box = box_of(item),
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
  constexpr auto names = std::to_array<std::string_view>(
      {"format", "version", "definition", "edition", "seed", "params", "width", "height", "moves",
       "wrap", "quest", "gravity", "allow", "level", "levels", "level_params"});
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
  read_leniently(play_problem, [&] {
    if (name == "quest") map.quest = quest_of(value);
    if (name == "gravity" && is_jump_power(value)) map.gravity = gravity_of(Item(value));
    if (name == "allow") map.allow = waivers_of(value);
  });
  read_leniently(own_problem, [&] {
    if (name == "gravity" && !is_jump_power(value)) refuse(name, value, jump_power_form);
  });
  read_leniently(level_problem, [&] {
    if (name == "level") map.level = number(1, std::numeric_limits<int>::max());
    if (name == "level_params") {
      for (const json& param : value) map.level_params.push_back(text(name, param));
    }
    if (name == "levels") map.levels = number(1, std::numeric_limits<int>::max());
  });
}

void JsonDraft::note_legend_key(std::string_view key) {
  legend_has_rules = legend_has_rules || key == "physics" || key == "grants" ||
                     (!key.empty() && std::ranges::count(rule_names, key) > 0);
  legend_has_kinds = legend_has_kinds || key == "kind" || key == "walkable";
}

bool JsonDraft::could_decide_verdict(const std::string& name, const ReadOptions& options) const {
  if (name == "legend" && legend_has_kinds && !options.has_walls_or_walkable() && !options.legend)
    return true;
  const bool is_played = map.quest || legend_has_rules;
  if (name == "structures") return is_played || options.legend;
  return is_played && (name == "legend" || name == "tiles" || name == "under");
}

void JsonDraft::check_play_fields(Reading& reading) {
  if (level_problem.empty() && (map.level > map.levels || (map.level == 0 && map.levels > 0))) {
    level_problem = R"("level" should be from 1 to "levels", and each needs the other)";
  }
  if (is_ours) {
    for (const std::string* problem : {&play_problem, &level_problem, &own_problem}) {
      if (!problem->empty()) reading.input.fail(reading.first_line, *problem);
    }
    return;
  }
  if (!play_problem.empty()) reading.doubt(reading.first_line, play_problem + malformed_advice);
  // Many games number their levels. Only stairs or a quest make those a stack.
  const bool has_stairs = std::ranges::any_of(map.legend, [](const Tile& tile) {
    return tile.rule == Rule::down_to || tile.rule == Rule::up_to;
  });
  if (has_stairs && !level_problem.empty()) {
    reading.doubt(reading.first_line, level_problem + malformed_advice);
  }
  if (!level_problem.empty() || (!has_stairs && !map.quest)) map.level = map.levels = 0;
  std::set<std::string_view> tile_names;
  for (const Tile& tile : map.legend) tile_names.insert(tile.name);
  for (MapStructure& structure : map.structures) {
    structure.joins.clear();
    // Only a tile is ever painted over. Of a room, "covered" may mean a roof.
    structure.is_covered = structure.is_covered && tile_names.contains(structure.name);
  }
}

void JsonDraft::take_item(const std::string& list, const json& item) {
  if (!item.is_object()) refuse(list, item, "a list of objects");
  const Item members(item);
  if (list == "legend") {
    if (map.legend.size() == limits::tiles) throw Error("past the limit of 65,535 different tiles");
    map.legend.push_back(tile_of(members));
    read_leniently(play_problem, [&] { read_rule(members, map.legend.back()); });
    read_leniently(own_problem, [&] {
      if (members.has("physics")) members.choice("physics", physics_names);
      if (members.has("grants") && !is_jump_power(members.at("grants")))
        refuse("grants", members.at("grants"), jump_power_form);
    });
    return;
  }
  if ((list == "routes" ? map.routes.size() : map.structures.size()) == limits::structures) {
    throw Error("past the limit of 4 million " + list + " in a map");
  }
  if (list == "structures") {
    map.structures.push_back(structure_of(members));
    MapStructure& structure = map.structures.back();
    read_leniently(play_problem, [&] {
      for (const json& name : members.list("also")) structure.also.push_back(text("also", name));
    });
    read_leniently(own_problem, [&] {
      for (const json& room : members.list("joins"))
        structure.joins.push_back(static_cast<int>(integer("joins", room, 0, limits::structures)));
    });
    // No verdict depends on it, and another tool's `bounds` may have another form.
    std::string harmless;
    if (members.has("bounds"))
      read_leniently(harmless, [&] { structure.bounds = box_of(Item(members.at("bounds"))); });
  } else {
    map.routes.push_back({members.string("name"), members.structure_index("from"),
                          members.structure_index("to"), std::exchange(route_cells, {})});
  }
}

}  // namespace mapgen
