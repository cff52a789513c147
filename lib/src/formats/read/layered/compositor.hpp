#pragma once

#include <cstdint>
#include <vector>

#include "formats/read/layered/layered_map.hpp"

// The halves of flatten() share this. Several tiles and objects can lie on one cell, and the Map
// shows one. Which it is must never make the level easier than it was drawn, so each has a weight,
// and covers only what weighs no more: a decoration hides no wall, and no floor hides a lock.
namespace mapgen {

struct Paint {
  TileIndex tile = 0;
  std::uint8_t weight = 0;
  bool opens = false;  // it is a bridge or a door, and covers what blocks, unless that is pinned
};

class Compositor {
 public:
  // The map needs its size, and has no paint on any cell at first.
  Compositor(const ReadOptions& options, Map& map);

  Meanings& meanings() { return meanings_; }
  Paint paint_of(Meaning meaning, bool layer_is_listed, bool is_object) const;
  // A name that decides nothing, and so covers only other such.
  static Paint name_only(TileIndex tile) { return {tile, 2}; }

  // Needs a box inside the map.
  void apply(Box box, Paint paint) {
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int cell = map_.index_of({box.x, y}), end = cell + box.width; cell < end; ++cell) {
        if (paint.weight < weights_[cell] && !(paint.opens && weights_[cell] == blocking)) continue;
        map_.tiles[cell] = paint.tile;
        weights_[cell] = paint.weight;
      }
    }
  }
  bool has_bare_cells() const;
  void fill_bare_cells(TileIndex tile);

 private:
  // Below these come walkable tiles: 1 for one without a name, and else 1 + Meanings::weight().
  static constexpr std::uint8_t blocking = 5;
  static constexpr std::uint8_t pinned = 6;  // of a layer that --walls names

  const ReadOptions& options_;
  Map& map_;
  Meanings meanings_;
  std::vector<std::uint8_t> weights_;
};

// Makes the level's objects the map's structures, and paints those that have a meaning.
void place_objects(LayeredMap& level, Compositor& compositor, Reading& reading, Map& map);

}  // namespace mapgen
