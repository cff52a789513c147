#include "graphs/oracle.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace mapgen::test {
namespace {

// The walkable cells, in regions that are all door or all not.
struct Parts {
  explicit Parts(const Map& map) : of_cell(map.tiles.size(), -1) {
    std::vector<Kind> kinds;
    kinds.reserve(map.legend.size());
    for (const Tile& tile : map.legend) kinds.push_back(tile.walkable() ? tile.kind : Kind::none);
    const Kind* const kind_of = kinds.data();
    const TileIndex* const tiles = map.tiles.data();
    int* const parts = of_cell.data();
    const int width = map.size.width;
    const auto count = static_cast<int>(map.tiles.size());
    std::vector<int> stack;
    for (int first = 0; first < count; ++first) {
      const Kind kind = kind_of[tiles[first]];
      if (kind == Kind::none || parts[first] >= 0) continue;
      const int part = parts[first] = static_cast<int>(neighbours.size());
      neighbours.emplace_back();
      for (stack.assign(1, first); !stack.empty();) {
        const int cell = stack.back();
        stack.pop_back();
        for (int around = 0; around < 9; ++around) {
          const int x = cell % width + around % 3 - 1;
          const int next = (cell / width + around / 3 - 1) * width + x;
          if (x < 0 || x >= width || next < 0 || next >= count) continue;
          if (parts[next] < 0 && kind_of[tiles[next]] == kind) {
            parts[next] = part;
            stack.push_back(next);
          } else if (parts[next] >= 0 && parts[next] != part) {
            neighbours[part].insert(parts[next]);
            neighbours[parts[next]].insert(part);
          }
        }
      }
    }
  }

  std::vector<int> of_cell;
  std::vector<std::set<int>> neighbours;
};

}  // namespace

std::string graph_definition(const Edges& edges, const std::string& rooms, Size size,
                             const std::string& keys) {
  int count = 1;
  std::string links;
  for (const auto& [from, to] : edges) {
    count = std::max(count, to + 1);
    links += "link n" + std::to_string(from) + ", n" + std::to_string(to) + '\n';
  }
  std::string text = "include \"things\"\n" + rooms + "\nmap { size_x " +
                     std::to_string(size.width) + " size_y " + std::to_string(size.height) +
                     "\nlayout graph {\n" + keys + "\nnodes {\n";
  for (int node = 0; node < count; ++node) {
    text += "room { as n" + std::to_string(node) + " relations { gold { on floor } } }\n";
  }
  return text + "}\n" + links + "} }\n";
}

Edges edges_on(const Map& map) {
  const Parts parts(map);
  Edges edges;
  std::map<int, int> room_of;  // by part
  for (const MapStructure& gold : map.structures) {
    if (gold.name != "gold") continue;
    const auto name = std::ranges::find_if(map.structures[gold.parent].also,
                                           [](const std::string& one) { return one[0] == 'n'; });
    const int room = std::stoi(name->substr(1));
    if (!room_of.emplace(parts.of_cell[map.index_of(gold.box.corner())], room).second) {
      edges.emplace(-1, room);
    }
  }
  std::size_t parts_passed = 0;
  for (const auto& [start, room] : room_of) {
    for (int part : parts.neighbours[start]) {
      std::size_t passed = 0;
      for (int last = start; !room_of.contains(part) && parts.neighbours[part].size() == 2;
           ++passed) {
        const std::set<int>& ways = parts.neighbours[part];
        last = std::exchange(part, *ways.begin() == last ? *ways.rbegin() : *ways.begin());
      }
      if (!room_of.contains(part) || (passed != 1 && passed != 3)) {
        edges.emplace(-1, room);
      } else if (room <= room_of[part]) {
        edges.emplace(room, room_of[part]);
        parts_passed += passed;
      }
    }
  }
  if (room_of.size() + parts_passed != parts.neighbours.size()) edges.emplace(-1, -1);
  return edges;
}

}  // namespace mapgen::test
