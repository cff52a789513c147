#include "api/records.hpp"

namespace mapgen::api {
namespace {

static_assert(static_cast<int>(Kind::none) == MAPGEN_VOID &&
              static_cast<int>(Kind::floor) == MAPGEN_FLOOR &&
              static_cast<int>(Kind::door) == MAPGEN_DOOR &&
              static_cast<int>(Kind::wall) == MAPGEN_WALL &&
              static_cast<int>(Kind::obstacle) == MAPGEN_OBSTACLE);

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

void add_structures(const Map& map, Records& records) {
  std::vector<mapgen_structure>& structures = records.structures;
  records.data_starts.push_back(0);
  for (const MapStructure& structure : map.structures) {
    const Box box = structure.box;
    const Orientation orientation = structure.orientation.value_or(Orientation{});
    structures.push_back({structure.name.c_str(), structure.via.c_str(), structure.parent, -1, -1,
                          box.x, box.y, box.width, box.height, structure.id_1, structure.id_2,
                          orientation.degrees(), orientation.is_mirrored()});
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

}  // namespace

void Records::clear() {
  info = {};
  tiles.clear();
  structures.clear();
  routes.clear();
  route_cells.clear();
  params.clear();
  data.clear();
  data_starts.clear();
}

void Records::describe(const Map& map, std::uint64_t seed) {
  clear();
  for (const Tile& tile : map.legend) {
    tiles.push_back({static_cast<int>(tiles.size()), tile.name.c_str(), tile.glyph.c_str(),
                     tile.color ? static_cast<std::int32_t>(*tile.color) : -1,
                     static_cast<mapgen_kind>(tile.kind), tile.walkable()});
  }
  add_data(map.params, params);
  add_structures(map, *this);
  add_routes(map, *this);
  info = {.seed = seed,
          .width = map.size.width,
          .height = map.size.height,
          .moves = map.topology.moves,
          .wrap_x = map.topology.wrap_x,
          .wrap_y = map.topology.wrap_y,
          .tile_count = static_cast<int>(tiles.size()),
          .structure_count = static_cast<int>(structures.size()),
          .route_count = static_cast<int>(routes.size())};
}

}  // namespace mapgen::api
