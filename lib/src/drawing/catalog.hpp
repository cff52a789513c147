// The Catalog holds the names, tiles and lines that a Drawing's numbers stand for.
//
// It is the part of a Plan that output and blame need. It stands apart so that they can use a
// drawing without knowing the language.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "base/indexes.hpp"
#include "map/map.hpp"
#include "map/value.hpp"

namespace mapgen {

// A line of a definition.
struct Origin {
  std::string file;
  int line = 0;
};

// An entry of `data`, or a param: fixed, or else drawn.
struct Entry {
  std::string key;
  Datum fixed;
  Value drawn;
};

// What output needs to know of a structure. Type 0 is void.
struct StructureType {
  std::string name;
  int tile = -1;  // indexes Catalog::tiles, if it paints
  bool is_stamp = false;
  Value id_1;
  Value id_2;
  std::vector<Entry> data;  // sorted by key
  bool is_given = false;    // some `as` gives its name to others
};

// The names that all copies made by one statement answer to, beside their own.
struct OtherNames {
  std::vector<TypeId> one_ofs;  // that chose it, outermost first
  std::vector<TypeId> bases;    // that it or they are `like`

  friend bool operator<(const OtherNames& a, const OtherNames& b) {
    return std::tie(a.one_ofs, a.bases) < std::tie(b.one_ofs, b.bases);
  }
};

// Whether each of Catalog::tiles is a member.
using TileSet = std::vector<std::uint8_t>;

// The sets that every catalog starts with.
enum StandardSet : std::uint8_t { walkable_set, door_set, wall_set, unblocked_set, thing_set };

// The names and tiles that a Drawing's numbers stand for.
struct Catalog {
  std::string definition;
  int edition = 1;
  Topology topology;
  std::vector<Entry> params;  // sorted by key
  std::optional<Quest> quest;
  std::optional<Gravity> gravity;
  bool allow_shortcuts = false;  // `graph_kept` lets other steps lead into rooms and corridors
  Waivers allow;
  Value levels;  // empty unless a seed makes a stack of maps

  std::vector<StructureType> types;
  std::vector<Tile> tiles;
  // The tiles that a map of this definition can show: its legend.
  std::vector<TileIndex> legend;
  std::vector<TileSet> tile_sets;
  std::vector<OtherNames> vias;  // the first is empty
  std::vector<Origin> origins;

  std::vector<const Tile*> legend_tiles() const {
    std::vector<const Tile*> made;
    made.reserve(legend.size());
    for (const TileIndex tile : legend) made.push_back(&tiles[tile]);
    return made;
  }
};

}  // namespace mapgen
