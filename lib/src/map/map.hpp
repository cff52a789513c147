// A Map is a finished map, cell by cell, with the records of its structures and routes.
//
// It is where generating and reading meet: a Drawing is replayed into one, each reader gives one,
// and each writer takes one. It names its tiles in its own legend and points to no definition, so a
// map that was stored can be written and audited as a fresh one is. It costs some bytes for each
// cell, so a sweep seldom makes one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/orientation.hpp"
#include "map/quest.hpp"
#include "map/tile.hpp"
#include "map/waivers.hpp"

namespace mapgen {

// A value passed through to the output: a structure's data, or a param.
using Datum = std::variant<std::int64_t, double, std::string>;
using Data = std::vector<std::pair<std::string, Datum>>;  // sorted by key

struct MapStructure {
  std::string name;
  int parent = -1;  // -1 for the root
  Box box;
  std::uint32_t id_1 = 0;
  std::uint32_t id_2 = 0;
  Data data;
  std::string via;                         // the outermost one_of that chose it, if any
  std::optional<Orientation> orientation;  // stamps only
  std::vector<std::string> also;           // its other names, from `like` and `as`
  bool is_covered = false;                 // a tile that was wholly painted over
  std::vector<int> joins;                  // a door's rooms, as indexes of the structures, rising
  std::optional<Box> bounds;  // of its cells, if it is no tile and they do not fill `box`

  bool answers_to(std::string_view wanted) const {
    return name == wanted || via == wanted || std::ranges::find(also, wanted) != also.end();
  }
  friend bool operator==(const MapStructure&, const MapStructure&) = default;
};

struct MapRoute {
  std::string name;
  int from = -1;  // indexes the structures; -1 for a tunnel between regions
  int to = -1;
  std::vector<Point> cells;

  friend bool operator==(const MapRoute&, const MapRoute&) = default;
};

// The parts of a Map that only some formats need, and that cost time to fill.
struct MapParts {
  bool under = true;
  bool ids = true;
  bool structures = true;  // and routes

  static constexpr MapParts none() { return {false, false, false}; }
};

// A finished map, cell by cell: generated for output, or read from a file.
struct Map {
  std::string definition;  // empty if unknown
  int edition = 1;
  std::optional<std::string> seed;  // text, since another generator's seed can be anything
  Data params;
  Size size;
  Topology topology;
  std::vector<Tile> legend;
  std::optional<Quest> quest;
  std::optional<Gravity> gravity;  // if it is seen from the side
  Waivers allow;
  // Its place in a stack of maps, from 1, and the stack's height. Both are 0 outside a stack.
  int level = 0;
  int levels = 0;

  // Row by row. All but `tiles` are empty when not known or not asked for.
  std::vector<TileIndex> tiles;
  std::vector<TileIndex> under;
  std::vector<std::uint32_t> id_1;
  std::vector<std::uint32_t> id_2;

  std::vector<MapStructure> structures;
  std::vector<MapRoute> routes;
  // The params that depend on $level, and so differ between the levels of its stack.
  std::vector<std::string> level_params;
  // It was read from our JSON with no list of things, and is written back as it was stored.
  bool omits_things = false;

  int index_of(Point cell) const { return cell.y * size.width + cell.x; }
  const Tile& tile_at(Point cell) const { return legend[tiles[index_of(cell)]]; }

  // Makes `cells` the cells whose tile passes wanted(const Tile&).
  template <typename Wanted>
  void select(BitGrid& cells, Wanted wanted) const {
    std::vector<std::uint8_t> chosen;
    chosen.reserve(legend.size());
    for (const Tile& tile : legend) chosen.push_back(wanted(tile) ? 1 : 0);
    cells.reset(size);
    const TileIndex* tile = tiles.data();
    for (int y = 0; y < size.height; ++y) {
      for (int left = 0; left < size.width; left += 64) {
        const int count = std::min(64, size.width - left);
        Word word = 0;
        for (int bit = 0; bit < count; ++bit) word |= Word{chosen[*tile++]} << bit;
        cells.row(y)[left >> 6] = word;
      }
    }
  }
};

// Throws an Error that names the limit, if a map of this size would be past one.
void check_map_size(std::int64_t width, std::int64_t height);

}  // namespace mapgen
