#include <charconv>

#include "formats/read/reader.hpp"
#include "formats/write/json_text.hpp"
#include "formats/write/symbols.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {
namespace {

std::string_view truth(bool value) { return value ? "true" : "false"; }

void put_index(Output& output, int index) {
  if (index < 0) {
    output << "null";
  } else {
    output << index;
  }
}

void put_string_or_null(Output& output, const std::optional<std::string>& text) {
  if (text) {
    output << JsonString{*text};
  } else {
    output << "null";
  }
}

void put_data(Output& output, const Data& data) {
  output << '{';
  for (const auto& entry : data) {
    if (&entry != data.data()) output << ',';
    output << JsonString{entry.first} << ':';
    put_json(output, entry.second);
  }
  output << '}';
}

void put_head(Output& output, const Map& map) {
  output << R"({"format":"mapgen-map","version":1,"definition":)";
  put_string_or_null(output, map.definition.empty() ? std::nullopt : std::optional(map.definition));
  output << R"(,"edition":)" << map.edition << R"(,"seed":)";
  put_string_or_null(output, map.seed);
  output << R"(,"params":)";
  put_data(output, map.params);
  const int wrap = (map.topology.wrap_x ? 1 : 0) + (map.topology.wrap_y ? 2 : 0);
  output << R"(,"width":)" << map.size.width << R"(,"height":)" << map.size.height << R"(,"moves":)"
         << map.topology.moves << R"(,"wrap":")" << wrap_names[wrap] << '"';
  if (map.levels > 0) output << R"(,"level":)" << map.level << R"(,"levels":)" << map.levels;
  if (!map.level_params.empty()) {
    put_json_list(output << R"(,"level_params":)", map.level_params,
                  [&](const std::string& name) { output << JsonString{name}; });
  }
  if (const std::optional<Quest>& quest = map.quest) {
    output << R"(,"quest":{"from":)" << JsonString{quest->from.text} << R"(,"to":)"
           << JsonString{quest->to.text} << R"(,"allow_stuck":)" << truth(quest->allow_stuck)
           << '}';
  }
  if (const std::vector<std::string_view> waived = map.allow.names(); !waived.empty()) {
    output << R"(,"allow":)";
    put_json_list(output, waived, [&](std::string_view name) { output << JsonString{name}; });
  }
}

void put_rows(Output& output, const Map& map) {
  std::vector<Symbol> glyphs;
  glyphs.reserve(map.legend.size());
  for (const Tile& tile : map.legend) {
    // Glyphs are printable, so only these two need escapes.
    glyphs.emplace_back(tile.glyph == "\"" || tile.glyph == "\\" ? '\\' + tile.glyph : tile.glyph);
  }
  output << R"(,"rows":[)";
  for (int y = 0; y < map.size.height; ++y) {
    output << (y == 0 ? "\"" : ",\"");
    put_symbols(output, map.size.width,
                [symbols = glyphs.data(), tiles = &map.tiles[map.index_of({0, y})]](
                    int x) -> const Symbol& { return symbols[tiles[x]]; });
    output << '"';
  }
  output << ']';
}

void put_other_names(Output& output, const std::vector<std::string>& names) {
  if (names.empty()) return;
  put_json_list(output << R"(,"also":)", names,
                [&](const std::string& name) { output << JsonString{name}; });
}

void put_tile(Output& output, const Tile& tile) {
  output << R"({"name":)" << JsonString{tile.name} << R"(,"glyph":)" << JsonString{tile.glyph}
         << R"(,"color":)";
  put_string_or_null(output, tile.color ? std::optional(color_text(*tile.color)) : std::nullopt);
  output << R"(,"kind":")" << kind_names[static_cast<int>(tile.kind)] << R"(","walkable":)"
         << truth(tile.walkable());
  if (tile.rule != Rule::none) {
    output << ",\"" << rule_names[static_cast<int>(tile.rule)]
           << "\":" << JsonString{tile.rule_value()};
  }
  put_other_names(output, tile.also);
  if (tile.is_thing) output << R"(,"thing":true)";
  if (tile.zero_is_id) output << R"(,"zero_is_id":true)";
  output << '}';
}

template <typename Number>
void put_grid(Output& output, Field field, const std::vector<Number>& values, Size size) {
  constexpr int longest_number = 10;
  output << ",\"" << field_names[static_cast<int>(field)] << "\":";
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

void put_structure(Output& output, const MapStructure& structure) {
  output << R"({"name":)" << JsonString{structure.name} << R"(,"parent":)";
  put_index(output, structure.parent);
  output << R"(,"x":)" << structure.box.x << R"(,"y":)" << structure.box.y << R"(,"width":)"
         << structure.box.width << R"(,"height":)" << structure.box.height << R"(,"id_1":)"
         << structure.id_1 << R"(,"id_2":)" << structure.id_2 << R"(,"data":)";
  put_data(output, structure.data);
  if (!structure.via.empty()) output << R"(,"via":)" << JsonString{structure.via};
  put_other_names(output, structure.also);
  if (!structure.joins.empty()) {
    put_json_list(output << R"(,"joins":)", structure.joins, [&](int room) { output << room; });
  }
  if (structure.is_covered) output << R"(,"covered":true)";
  if (structure.orientation) {
    output << R"(,"rotation":)" << structure.orientation->degrees() << R"(,"mirrored":)"
           << truth(structure.orientation->is_mirrored());
  }
  output << '}';
}

void put_route(Output& output, const MapRoute& route) {
  output << R"({"name":)" << JsonString{route.name} << R"(,"from":)";
  put_index(output, route.from);
  output << R"(,"to":)";
  put_index(output, route.to);
  output << R"(,"cells":)";
  put_json_list(output, route.cells,
                [&](Point cell) { output << '[' << cell.x << ',' << cell.y << ']'; });
  output << '}';
}

}  // namespace

void write_json(const Map& map, const WriteOptions& options, Output& output) {
  put_head(output, map);
  if (options.keeps(Field::rows)) put_rows(output, map);
  output << R"(,"legend":)";
  put_json_list(output, map.legend, [&](const Tile& tile) { put_tile(output, tile); });
  const auto grid = [&](Field field, const auto& values) {
    if (options.keeps(field) && !values.empty()) put_grid(output, field, values, map.size);
  };
  grid(Field::tiles, map.tiles);
  grid(Field::under, map.under);
  grid(Field::id_1, map.id_1);
  grid(Field::id_2, map.id_2);
  if (options.keeps(Field::structures)) {
    output << R"(,"structures":)";
    put_json_list(output, map.structures,
                  [&](const MapStructure& structure) { put_structure(output, structure); });
  }
  if (options.keeps(Field::routes)) {
    output << R"(,"routes":)";
    put_json_list(output, map.routes, [&](const MapRoute& route) { put_route(output, route); });
  }
  output << "}\n";
}

}  // namespace mapgen
