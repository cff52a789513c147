#include <algorithm>
#include <span>

#include "api/guard.hpp"
#include "api/map.hpp"
#include "formats/write/pictures/picture.hpp"

using namespace mapgen::api;

namespace {

constexpr mapgen_info no_info{};
constexpr mapgen_tile void_tile{.name = "void",
                                .glyph = " ",
                                .color = -1,
                                .kind = MAPGEN_VOID,
                                .picture_color = mapgen::picture_background,
                                .rule = "",
                                .rule_value = "",
                                .worth = 1};

template <typename Record>
const Record* record_at(const mapgen_map* map, std::vector<Record> Records::* list, int index) {
  const Records* records = records_of(map);
  return records != nullptr ? item_at(records->*list, index) : nullptr;
}

std::span<const mapgen_datum> data_of(const mapgen_map* map, int structure) {
  if (mapgen_structure_at(map, structure) == nullptr) return {};
  const Records& records = *records_of(map);
  return {records.data.data() + records.data_starts[structure],
          records.data.data() + records.data_starts[structure + 1]};
}

}  // namespace

const mapgen_info* mapgen_map_info(const mapgen_map* map) {
  return map != nullptr ? &map->info : &no_info;
}

mapgen_cell mapgen_cell_at(const mapgen_map* map, int x, int y) {
  const Records* records = records_of(map);
  if (records == nullptr) return {&void_tile, &void_tile};
  const mapgen::Map& cells = records->map;
  const mapgen_tile* tiles = records->tiles.data();
  if (x < 0 || y < 0 || x >= cells.size.width || y >= cells.size.height) return {tiles, tiles};
  const int index = cells.index_of({x, y});
  return {tiles + cells.tiles[index], tiles + cells.under[index], cells.id_1[index],
          cells.id_2[index]};
}

const mapgen_cells* mapgen_map_cells(const mapgen_map* map) {
  const Records* records = records_of(map);
  return records != nullptr ? &records->cells : nullptr;
}

const mapgen_stroke* mapgen_stroke_at(const mapgen_map* map, int index) {
  return record_at(map, &Records::strokes, index);
}

const mapgen_tile* mapgen_tile_at(const mapgen_map* map, int index) {
  return record_at(map, &Records::tiles, index);
}

const mapgen_structure* mapgen_structure_at(const mapgen_map* map, int index) {
  return record_at(map, &Records::structures, index);
}

const mapgen_route* mapgen_route_at(const mapgen_map* map, int index) {
  return record_at(map, &Records::routes, index);
}

const mapgen_thing* mapgen_thing_at(const mapgen_map* map, int index) {
  return record_at(map, &Records::things, index);
}

const mapgen_datum* mapgen_param_at(const mapgen_map* map, int index) {
  return record_at(map, &Records::params, index);
}

const mapgen_datum* mapgen_datum_at(const mapgen_map* map, int structure, int index) {
  return item_at(data_of(map, structure), index);
}

const mapgen_datum* mapgen_find_datum(const mapgen_map* map, int structure, const char* key) {
  if (key == nullptr) return nullptr;
  const std::span<const mapgen_datum> data = data_of(map, structure);
  const auto found = std::ranges::find(data, std::string_view(key), &mapgen_datum::key);
  return found != data.end() ? &*found : nullptr;
}
