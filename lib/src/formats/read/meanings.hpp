// Decides which tile a cell of another tool's map is, for every reader alike.
//
// The reader describes each sort of cell that it meets as CellTraits, and Meanings gives a tile.
// The first of these that applies decides:
//
//   1. --walls or --walkable, if it lists the cell;
//   2. --legend, if one of its tiles matches;
//   3. the list again: what --walls leaves out is walkable, and what --walkable leaves out blocks;
//   4. the file itself, by a property such as `walkable`, or by the legend that mapgen put in it.
//
// If none applies, the reader refuses the map, since a guess could pass a broken one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "formats/read/reader.hpp"

namespace mapgen {

// Where a flipped or rotated picture's axes point on the map. Both are 0,0 if they no longer lie
// along its rows and columns.
struct Axes {
  Point right{1, 0};
  Point down{0, 1};

  friend bool operator==(Axes, Axes) = default;
};

struct CellTraits {
  std::vector<std::string> names;  // its class, and an object's own name, as identifiers
  std::string glyph;               // if the file has one for it
  std::optional<std::int64_t> number;
  std::string layer;

  bool is_listed = false;
  bool is_empty = false;     // it holds nothing, not even a space
  std::optional<Kind> kind;  // if the file states it
  std::optional<Color> color;
  bool is_assumed = false;    // its kind is only the opposite of what the file says of others
  const Tile* own = nullptr;  // in a map that mapgen wrote, the tile that its art stands for
  Axes axes;
};

// Which step chose the tile. Where layers overlap, only a tile that was chosen on purpose is a
// bridge.
enum class DecidedBy : std::uint8_t { list, legend, legend_by_layer, file, omission };

struct Meaning {
  TileIndex tile = 0;
  DecidedBy decided_by = DecidedBy::omission;
};

class Meanings {
 public:
  // Makes `tiles` the map's legend: with --legend, void and all of its tiles, and later what of()
  // adds. `own` has the legend and the quest that the file itself holds, if it does. All three must
  // outlive this.
  Meanings(const ReadOptions& options, std::vector<Tile>& tiles, const Map* own = nullptr);

  // Nothing if no step applies. Throws an Error if the legend has two tiles for it.
  std::optional<Meaning> of(const CellTraits& traits);
  // The same, by the kind that the file gives it, whatever the options say.
  Meaning by_kind(const CellTraits& traits, Kind kind);
  // Adds the tile to the map's legend, unless it is there.
  TileIndex index_of(const Tile& tile);
  // Whether a list, a legend or the file names it. An object that none names paints no cell.
  bool recognises(const CellTraits& traits) const;
  bool legend_names(const std::string& name) const { return by_name(name).has_value(); }
  // The traits of a tile that a file describes in full.
  CellTraits traits_of(const Tile& tile) const;
  // The error for a cell that the legend lacks.
  std::string unmatched(const CellTraits& traits, Point cell) const;

  // How much would be lost if this walkable tile were covered: 3 for one with a rule or physics, 2
  // for one that a rule or the quest names, and else 1.
  int priority(const Tile& tile) const;
  bool is_key(const Tile& tile) const;
  // Whether a rule or the quest has that name.
  bool is_named(const std::string& name) const { return named_.contains(name); }
  bool is_named(const Tile& tile) const;

 private:
  void note_names(const Map& map);
  std::optional<Meaning> decide(const CellTraits& traits);
  std::optional<Meaning> match(const CellTraits& traits) const;
  const Tile* own_tile(const CellTraits& traits) const;
  std::optional<int> by_name(const std::string& name) const;
  std::optional<int> only_one(std::vector<int> entries, const std::string& shared) const;
  void check_made_alike(const std::vector<int>& entries, const std::string& shared) const;
  TileIndex empty_tile();
  TileIndex turned(TileIndex tile, Axes axes);

  const ReadOptions& options_;
  std::vector<Tile>& tiles_;
  Map legend_;                                               // the tiles and the quest of --legend
  std::map<std::string, const Tile*> own_by_name_;           // in lower case
  std::map<std::string, std::vector<int>> entries_by_name_;  // in lower case
  std::map<std::string, std::vector<int>> entries_by_glyph_;
  std::set<std::string> keys_;
  std::set<std::string> named_;  // by a rule or the quest
  std::set<std::string> named_glyphs_;
  std::multimap<std::tuple<std::string, std::string, std::optional<Color>>, TileIndex> added_;
};

// For a map of characters, if there is a --legend: gives it the legend's tiles in place of its own.
// A tile of its own that has no name is known by its glyph alone.
void apply_legend(const ReadOptions& options, Map& map);

}  // namespace mapgen
