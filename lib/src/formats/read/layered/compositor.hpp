// Stacks the tiles and objects that lie on one cell into the one tile that the Map shows.
//
// The result must never be easier than the level that was drawn. So each Paint has a priority, and
// covers only paint of no higher one: a decoration hides no wall, and no floor hides a lock. Only a
// bridge or a door opens what blocks.
//
// Rules, things and the tiles that a quest names are also tracked apart from the priorities.
// finish() then stands a thing on its lock or ledge, which goes into Map::under. Whatever a cell
// cannot hold is raised as a doubt, and never dropped in silence.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/read/layered/layered_map.hpp"

namespace mapgen {

struct Paint {
  TileIndex tile = 0;
  std::uint8_t priority = 0;
  bool opens = false;  // it covers what blocks, unless --walls names that layer
  bool is_tracked = false;
};

class Compositor {
 public:
  // The map needs its size, and every cell is bare at first.
  Compositor(const LayeredMap& level, const ReadOptions& options, Map& map);

  Meanings& meanings() { return meanings_; }
  Paint paint_of(Meaning meaning, bool layer_is_listed, bool is_object) const;
  // What the collision shapes of a tile paint.
  Paint paint_of_shapes(CellTraits traits, bool is_listed, bool layer_is_listed);
  // Whether a layer is hidden, and neither --walkable nor the legend names it. It opens nothing.
  bool only_blocks(const std::string& layer, bool is_hidden, bool is_listed) const;
  // For an object that only labels its cells. It covers plain ground, and nothing that a rule
  // names.
  static Paint name_only(TileIndex tile) { return {tile, 2}; }

  // Needs a box inside the map.
  void apply(Box box, Paint paint) {
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int cell = map_.index_of({box.x, y}), end = cell + box.width; cell < end; ++cell) {
        if (paint.is_tracked) track(cell, paint.tile);
        if (paint.priority < priorities_[cell] && !(paint.opens && priorities_[cell] == blocking))
          continue;
        if (options_.keeps_ground) keep_ground(cell, paint.tile);
        map_.tiles[cell] = paint.tile;
        priorities_[cell] = paint.priority;
      }
    }
  }
  void make_bare(Point cell) { priorities_[map_.index_of(cell)] = 0; }
  bool has_bare_cells() const;
  void fill_bare_cells(TileIndex tile);
  void finish();

  // The first thing that a cell could not hold, or "".
  const std::string& conflict() const { return conflict_; }

 private:
  // Priorities. A walkable tile has less: 1 if it has no name, and else 1 + Meanings::priority().
  static constexpr std::uint8_t blocking = 5;
  static constexpr std::uint8_t always_blocking = 6;  // of a layer that --walls names
  static constexpr TileIndex no_tile = 0xffff;

  void track(int cell, TileIndex tile);
  void keep_ground(int cell, TileIndex tile);
  void finish_cell(int cell);
  void finish_cell_with_physics(int cell);
  void note_conflict(int cell, TileIndex lost, TileIndex kept);

  const ReadOptions& options_;
  Map& map_;
  bool is_own_;  // then a thing is always on top, as it was when mapgen made the map
  Meanings meanings_;
  std::vector<std::uint8_t> priorities_;
  // For each cell, once any has one: its tile with a rule, and its thing or named tile.
  std::vector<TileIndex> rules_;
  std::vector<TileIndex> items_;
  std::vector<TileIndex> physics_;  // likewise, its tile with physics
  std::string conflict_;
};

// Makes the level's objects the map's structures, paints those that have a meaning, and finishes
// the compositor.
void place_objects(LayeredMap& level, Compositor& compositor, Reading& reading, Map& map);

}  // namespace mapgen
