#include "formats/write/things.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string_view>
#include <utility>

namespace mapgen {
namespace {

// A Map keeps each structure's box and not its cells. The box of a fill can hold things of the same
// name that other lines placed, so a cell goes to the smallest box that holds it. A lock beneath
// a thing counts as covered, so those are only the last choice.
void claim_things(const Map& map, int index, std::vector<PlacedThing>& things) {
  const MapStructure& structure = map.structures[index];
  const Box box = structure.box;
  const auto place_of = [](const PlacedThing& thing) {
    return std::pair(thing.cell.y, thing.cell.x);
  };
  const auto rank = [](const MapStructure& one) {
    return std::pair(one.is_covered, one.box.area());
  };
  for (int y = box.y; y < box.bottom(); ++y) {
    auto thing = std::ranges::lower_bound(things, std::pair(y, box.x), {}, place_of);
    for (; thing != things.end() && place_of(*thing) < std::pair(y, box.right()); ++thing) {
      if (thing->tile->name == structure.name &&
          (thing->structure < 0 || rank(structure) < rank(map.structures[thing->structure]))) {
        thing->structure = index;
      }
    }
  }
}

}  // namespace

std::vector<PlacedThing> find_things(const Map& map) {
  std::vector<std::uint8_t> is_thing;
  is_thing.reserve(map.legend.size());
  for (const Tile& tile : map.legend) is_thing.push_back(tile.is_thing ? 1 : 0);
  std::vector<PlacedThing> things;
  if (std::ranges::count(is_thing, 1) == 0) return things;

  for (int cell = 0; cell < std::ssize(map.tiles); ++cell) {
    if (is_thing[map.tiles[cell]] == 0) continue;
    const Tile* under = map.under.empty() ? nullptr : &map.legend[map.under[cell]];
    things.push_back({{cell % map.size.width, cell / map.size.width},
                      &map.legend[map.tiles[cell]],
                      under != nullptr && under->kind != Kind::none ? under : nullptr});
  }
  find_painters(map, things);
  return things;
}

void find_painters(const Map& map, std::vector<PlacedThing>& things) {
  std::set<std::string_view> names;
  for (const PlacedThing& thing : things) names.insert(thing.tile->name);
  for (int index = 0; index < std::ssize(map.structures); ++index) {
    if (names.contains(map.structures[index].name)) claim_things(map, index, things);
  }
}

}  // namespace mapgen
