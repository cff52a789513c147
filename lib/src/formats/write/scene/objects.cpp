#include "formats/write/scene/objects.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

namespace mapgen {
namespace {

std::vector<bool> find_object_tiles(const Map& map) {
  std::set<std::string_view> keys;
  for (const Tile& tile : map.legend) {
    for (const Condition& condition : tile.conditions) keys.insert(condition.key);
  }
  const auto is_key = [&](const std::string& name) { return keys.contains(name); };
  std::vector<bool> is_object;
  for (const Tile& tile : map.legend) {
    const bool acts = tile.kind == Kind::door || tile.rule != Rule::none || tile.grants ||
                      is_key(tile.name) || std::ranges::any_of(tile.also, is_key);
    is_object.push_back(tile.is_thing || (acts && tile.walkable()));
  }
  return is_object;
}

}  // namespace

std::vector<PlacedThing> find_cell_objects(const Map& map) {
  const std::vector<bool> is_object = find_object_tiles(map);
  std::vector<PlacedThing> objects;
  for (int index = 0; index < std::ssize(map.tiles); ++index) {
    const TileIndex tile = map.tiles[index];
    if (!is_object[tile]) continue;
    const Point cell{index % map.size.width, index / map.size.width};
    if (map.legend[tile].is_thing && !map.under.empty()) {
      const Tile& under = map.legend[map.under[index]];
      if (under.kind == Kind::door || under.rule != Rule::none) {
        objects.push_back({cell, &under});
      }
    }
    objects.push_back({cell, &map.legend[tile]});
  }
  find_painters(map, objects);
  return objects;
}

std::vector<int> find_rooms(const Map& map) {
  std::map<std::string_view, Kind> kinds;
  for (const Tile& tile : map.legend) kinds.emplace(tile.name, tile.kind);
  std::set<int> rooms;
  for (const MapStructure& structure : map.structures) {
    rooms.insert(structure.joins.begin(), structure.joins.end());
    const auto kind = kinds.find(structure.name);
    if (structure.parent <= 0 || kind == kinds.end()) continue;
    const bool fills = structure.box == map.structures[structure.parent].box;
    if (kind->second == Kind::wall || (kind->second == Kind::floor && fills)) {
      rooms.insert(structure.parent);
    }
  }
  return {rooms.begin(), rooms.end()};
}

}  // namespace mapgen
