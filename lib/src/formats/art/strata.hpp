#pragma once

#include <vector>

#include "formats/art/pairing.hpp"

// What lies on what, in each cell of a map.
//
// Art is see-through in places: around a tree, at a wall's rounded corner, along a road's verge.
// So each cell gets up to three tiles, and a thing above those. All but the uppermost are floors,
// never the wall that a door replaced or the water under a bridge, whose collision shapes would
// block the way in a game. Where the map does not say what lies beneath, a neighbour does.
namespace mapgen {

struct Strata {
  Strata(const Map& source, std::vector<Brush> tile_brushes);

  // Draws a tile for that place, by the map's seed.
  Gid draw(const TileChoice& tiles, std::uint64_t layer, Point cell) const;

  const Map& map;
  TileIndex nothing;                 // one past the legend
  std::vector<Brush> brushes;        // one for each tile, and an empty one for `nothing`
  std::vector<std::int64_t> counts;  // of the cells that show each tile
  std::uint64_t stream;

  // Row by row, from the lowest up.
  std::vector<TileIndex> under;   // what the ground was laid on
  std::vector<TileIndex> ground;  // floors, and void if it has art
  std::vector<TileIndex> top;     // walls, water, doors, trees
};

// The art of the thing that stands on a cell, or 0.
Gid thing_at(const Strata& strata, Point cell);

}  // namespace mapgen
