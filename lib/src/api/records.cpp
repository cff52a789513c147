#include "api/records.hpp"

#include <algorithm>

#include "drawing/replay.hpp"
#include "drawing/strokes.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/things.hpp"

namespace mapgen::api {
namespace {

static_assert(static_cast<int>(Kind::none) == MAPGEN_VOID &&
              static_cast<int>(Kind::floor) == MAPGEN_FLOOR &&
              static_cast<int>(Kind::door) == MAPGEN_DOOR &&
              static_cast<int>(Kind::wall) == MAPGEN_WALL &&
              static_cast<int>(Kind::obstacle) == MAPGEN_OBSTACLE);

// Room for all of them is reserved first, so that none moves.
void reserve_other_names(const Map& map, Records& records) {
  std::size_t count = 0;
  for (const Tile& tile : map.legend) count += tile.also.size();
  for (const MapStructure& structure : map.structures) count += structure.also.size();
  records.other_names.reserve(count);
}

const char* const* add_other_names(const std::vector<std::string>& names, Records& records) {
  const char* const* first = records.other_names.data() + records.other_names.size();
  for (const std::string& name : names) records.other_names.push_back(name.c_str());
  return first;
}

void add_tiles(const Map& map, Records& records) {
  for (const Tile& tile : map.legend) {
    records.rule_values.push_back(tile.rule_value());
    for (const Condition& condition : tile.conditions) {
      records.conditions.push_back({condition.key.c_str(), condition.count, condition.is_negated});
    }
  }
  const mapgen_condition* conditions = records.conditions.data();
  for (const Tile& tile : map.legend) {
    const std::string_view rule = rule_names[static_cast<int>(tile.rule)];
    const std::string& value = records.rule_values[records.tiles.size()];
    const std::string_view physics = physics_names[static_cast<int>(tile.physics)];
    records.tiles.push_back({.index = static_cast<int>(records.tiles.size()),
                             .name = tile.name.c_str(),
                             .glyph = tile.glyph.c_str(),
                             .color = tile.color ? static_cast<std::int32_t>(*tile.color) : -1,
                             .kind = static_cast<mapgen_kind>(tile.kind),
                             .walkable = tile.walkable(),
                             .picture_color = static_cast<std::int32_t>(picture_color(tile)),
                             .is_thing = tile.is_thing,
                             // It views all of a literal, so a NUL follows it.
                             // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
                             .rule = rule.data(),
                             .rule_value = value.c_str(),
                             .also_count = static_cast<int>(tile.also.size()),
                             .also = add_other_names(tile.also, records),
                             .condition_count = static_cast<int>(tile.conditions.size()),
                             .conditions = conditions,
                             .worth = tile.worth,
                             // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
                             .physics = physics.data(),
                             .granted_jump = tile.grants ? tile.grants->jump : -1,
                             .granted_leap = tile.grants ? tile.grants->leap : -1});
    conditions += tile.conditions.size();
  }
}

void add_structures(const Map& map, Records& records) {
  std::vector<mapgen_structure>& structures = records.structures;
  records.data_starts.push_back(0);
  for (const MapStructure& structure : map.structures) {
    const Box box = structure.box;
    const Box bounds = structure.bounds.value_or(box);
    const Orientation orientation = structure.orientation.value_or(Orientation{});
    structures.push_back({structure.name.c_str(),
                          structure.via.c_str(),
                          structure.parent,
                          -1,
                          -1,
                          box.x,
                          box.y,
                          box.width,
                          box.height,
                          structure.id_1,
                          structure.id_2,
                          orientation.degrees(),
                          orientation.is_mirrored(),
                          structure.is_covered,
                          static_cast<int>(structure.also.size()),
                          add_other_names(structure.also, records),
                          static_cast<int>(structure.joins.size()),
                          structure.joins.data(),
                          bounds.x,
                          bounds.y,
                          bounds.width,
                          bounds.height});
    add_data(structure.data, records.data);
    records.data_starts.push_back(records.data.size());
  }
  for (int index = static_cast<int>(structures.size()) - 1; index > 0; --index) {
    mapgen_structure& child = structures[index];
    child.next_sibling = std::exchange(structures[child.parent].first_child, index);
  }
}

void add_routes(const Map& map, Records& records) {
  for (const MapRoute& route : map.routes) {
    for (const Point cell : route.cells) records.route_cells.push_back({cell.x, cell.y});
  }
  const mapgen_point* cells = records.route_cells.data();
  for (const MapRoute& route : map.routes) {
    const auto count = static_cast<int>(route.cells.size());
    records.routes.push_back({route.name.c_str(), route.from, route.to, count, cells});
    cells += count;
  }
}

void add_things(const Map& map, Records& records) {
  const auto record_of = [&](const Tile* tile) {
    return &records.tiles[tile == nullptr ? 0 : tile - map.legend.data()];
  };
  for (const PlacedThing& thing : find_things(map)) {
    records.things.push_back({record_of(thing.tile), record_of(thing.ground), thing.cell.x,
                              thing.cell.y, thing.structure});
  }
}

void add_strokes(const Drawing& drawing, Records& records) {
  const std::vector<int> listed_as = structure_indexes(drawing);
  for (const Stroke& stroke : drawing.strokes) {
    const Origin& origin = drawing.catalog.origins[stroke.origin];
    records.strokes.push_back({legend_index(drawing.catalog, stroke.tile),
                               listed_as[stroke.instance], stroke.is_route, origin.file.c_str(),
                               origin.line});
  }
}

}  // namespace

void add_data(const Data& data, std::vector<mapgen_datum>& records) {
  for (const auto& [key, value] : data) {
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
      records.push_back({key.c_str(), MAPGEN_INTEGER, *integer, static_cast<double>(*integer)});
    } else if (const auto* real = std::get_if<double>(&value)) {
      records.push_back({key.c_str(), MAPGEN_REAL, 0, *real});
    } else {
      records.push_back({key.c_str(), MAPGEN_TEXT, 0, 0, std::get<std::string>(value).c_str()});
    }
  }
}

void Records::describe(Generator& generator) {
  const auto clear = [](auto&... lists) { (lists.clear(), ...); };
  clear(tiles, structures, routes, route_cells, things, strokes, other_names, rule_values,
        conditions, params, data, data_starts);
  generator.replay(map);
  cells = {map.tiles.data(), map.under.data(), map.id_1.data(), map.id_2.data()};
  reserve_other_names(map, *this);
  add_tiles(map, *this);
  add_data(map.params, params);
  add_structures(map, *this);
  add_routes(map, *this);
  add_things(map, *this);
  add_strokes(generator.drawing(), *this);
}

mapgen_info info_of(const Generator& generator) {
  const Drawing& drawing = generator.drawing();
  const Topology topology = drawing.catalog.topology;
  const auto unlisted = std::ranges::count_if(
      drawing.instances, [](const Instance& instance) { return instance.is_route; });
  return {.seed = drawing.seed,
          .width = drawing.size.width,
          .height = drawing.size.height,
          .moves = topology.moves,
          .wrap_x = topology.wrap_x,
          .wrap_y = topology.wrap_y,
          .tile_count = static_cast<int>(drawing.catalog.legend.size()),
          .structure_count = static_cast<int>(std::ssize(drawing.instances) - unlisted),
          .route_count = static_cast<int>(drawing.routes.size()),
          .stroke_count = static_cast<int>(drawing.strokes.size()),
          .level = std::max(drawing.level, 1),
          .levels = generator.level_count()};
}

}  // namespace mapgen::api
