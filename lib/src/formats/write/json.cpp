#include <charconv>

#include "formats/read/reader.hpp"
#include "formats/write/json_text.hpp"
#include "formats/write/symbols.hpp"
#include "formats/write/things.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {
namespace {

std::optional<int> index_or_null(int index) {
  return index < 0 ? std::nullopt : std::optional(index);
}

void add_jump_power(JsonFields& json, JumpPower power) {
  json.add("jump", power.jump).add("leap", power.leap);
}

void add_map_head(JsonFields& json, const Map& map) {
  json.add("format", "mapgen-map").add("version", 1);
  json.add("definition", map.definition.empty() ? std::nullopt : std::optional(map.definition));
  json.add("edition", map.edition).add("seed", map.seed).add("params", map.params);
  json.add("width", map.size.width).add("height", map.size.height).add("moves", map.topology.moves);
  json.add("wrap", wrap_names[(map.topology.wrap_x ? 1 : 0) + (map.topology.wrap_y ? 2 : 0)]);
  if (map.levels > 0) json.add("level", map.level).add("levels", map.levels);
  if (!map.level_params.empty()) json.add("level_params", map.level_params);
  if (const std::optional<Quest>& quest = map.quest) {
    json.add_object("quest", [&](JsonFields& fields) {
      fields.add("from", quest->from.text).add("to", quest->to.text);
      fields.add("allow_stuck", quest->allow_stuck);
    });
  }
  if (const std::optional<Gravity>& gravity = map.gravity) {
    json.add_object("gravity", [&](JsonFields& fields) {
      add_jump_power(fields, gravity->power);
      fields.add("body", gravity->body).add("fall", gravity->fall).add("spare", gravity->spare);
    });
  }
  if (const auto waived = map.allow.names(); !waived.empty()) json.add("allow", waived);
}

// This and put_grid() write most of the bytes, so they fill the output a row at a time.
void put_rows(Output& output, const Map& map) {
  std::vector<Symbol> glyphs;
  glyphs.reserve(map.legend.size());
  for (const Tile& tile : map.legend) {
    // Glyphs are printable, so only these two need escapes.
    glyphs.emplace_back(tile.glyph == "\"" || tile.glyph == "\\" ? '\\' + tile.glyph : tile.glyph);
  }
  output << '[';
  for (int y = 0; y < map.size.height; ++y) {
    output << (y == 0 ? "\"" : ",\"");
    put_symbols(output, map.size.width,
                [symbols = glyphs.data(), tiles = &map.tiles[map.index_of({0, y})]](
                    int x) -> const Symbol& { return symbols[tiles[x]]; });
    output << '"';
  }
  output << ']';
}

void add_legend_tile(JsonFields& json, const Tile& tile) {
  json.add("name", tile.name).add("glyph", tile.glyph);
  json.add("color", tile.color ? std::optional(color_text(*tile.color)) : std::nullopt);
  json.add("kind", kind_names[static_cast<int>(tile.kind)]).add("walkable", tile.walkable());
  const std::string_view rule = rule_names[static_cast<int>(tile.rule)];
  if (tile.is_lock() && !tile.is_simple_lock()) {
    json.add_objects(rule, tile.conditions, [](JsonFields& entry, const Condition& condition) {
      entry.add("key", condition.key);
      condition.is_negated ? entry.add("not", true) : entry.add("count", condition.count);
    });
  } else if (tile.rule != Rule::none) {
    json.add(rule, tile.rule_value());
  }
  if (tile.worth != 1) json.add("worth", tile.worth);
  if (tile.physics != Physics::none)
    json.add("physics", physics_names[static_cast<int>(tile.physics)]);
  if (const std::optional<JumpPower> power = tile.grants) {
    json.add_object("grants", [&](JsonFields& fields) { add_jump_power(fields, *power); });
  }
  if (!tile.also.empty()) json.add("also", tile.also);
  if (tile.is_thing) json.add("thing", true);
  if (tile.zero_is_id) json.add("zero_is_id", true);
}

template <typename Number>
void put_grid(Output& output, const std::vector<Number>& values, Size size) {
  constexpr int longest_number = 10;
  const Number* value = values.data();
  for (int y = 0; y < size.height; ++y) {
    output << (y == 0 ? "[[" : ",[");
    char* place = output.room(static_cast<std::size_t>(size.width) * (longest_number + 1));
    for (const Number* end = value + size.width; value != end; ++value) {
      if (const Number number = *value; number < 10) {
        *place++ = static_cast<char>('0' + number);
      } else {
        place = std::to_chars(place, place + longest_number, number).ptr;
      }
      *place++ = ',';
    }
    place[-1] = ']';
    output.commit(place);
  }
  output << ']';
}

void add_box(JsonFields& json, Box box) {
  json.add("x", box.x).add("y", box.y).add("width", box.width).add("height", box.height);
}

void add_structure(JsonFields& json, const MapStructure& structure) {
  json.add("name", structure.name).add("parent", index_or_null(structure.parent));
  add_box(json, structure.box);
  json.add("id_1", structure.id_1).add("id_2", structure.id_2).add("data", structure.data);
  if (!structure.via.empty()) json.add("via", structure.via);
  if (!structure.also.empty()) json.add("also", structure.also);
  if (!structure.joins.empty()) json.add("joins", structure.joins);
  if (structure.is_covered) json.add("covered", true);
  if (const std::optional<Orientation>& turn = structure.orientation) {
    json.add("rotation", turn->degrees()).add("mirrored", turn->is_mirrored());
  }
  if (const std::optional<Box>& bounds = structure.bounds)
    json.add_object("bounds", [&](JsonFields& fields) { add_box(fields, *bounds); });
}

void add_route(JsonFields& json, const MapRoute& route) {
  json.add("name", route.name).add("from", index_or_null(route.from));
  json.add("to", index_or_null(route.to)).add("cells", route.cells);
}

void add_thing(JsonFields& json, const PlacedThing& thing) {
  json.add("tile", thing.tile->name).add("x", thing.cell.x).add("y", thing.cell.y);
  thing.ground != nullptr ? json.add("ground", thing.ground->name) : json.add("ground", nullptr);
  json.add("structure", index_or_null(thing.structure));
}

}  // namespace

void write_json(const Map& map, const WriteOptions& options, Output& output) {
  JsonFields::put_object(output, [&](JsonFields& json) {
    const auto add_grid = [&](Field field, const auto& values) {
      if (!options.keeps(field) || values.empty()) return;
      put_grid(json.start(field_names[static_cast<int>(field)]), values, map.size);
    };
    add_map_head(json, map);
    if (options.keeps(Field::rows)) put_rows(json.start("rows"), map);
    json.add_objects("legend", map.legend, add_legend_tile);
    add_grid(Field::tiles, map.tiles);
    add_grid(Field::under, map.under);
    add_grid(Field::id_1, map.id_1);
    add_grid(Field::id_2, map.id_2);
    if (options.keeps(Field::structures))
      json.add_objects("structures", map.structures, add_structure);
    if (options.keeps(Field::routes)) json.add_objects("routes", map.routes, add_route);
    // With --fields, which leaves something out, they were asked for by name.
    if (options.keeps(Field::things) && !(map.omits_things && options.fields.all()))
      json.add_objects("things", find_things(map), add_thing);
  });
  output << '\n';
}

}  // namespace mapgen
