#pragma once

#include <cstdint>
#include <utility>

#include "grid/bit_grid.hpp"

// The measures that depend only on each cell's neighbours, taken 64 cells at a time.
namespace mapgen {

// For 64 cells at once, whether each has at least one open neighbour, and at least two.
struct OpenNeighbours {
  Word some = 0;
  Word several = 0;

  void add(Word open) { several |= std::exchange(some, some | open) & open; }
};

// Walkable cells from which exactly one step can be taken.
std::int64_t count_dead_ends(const BitGrid& walkable, Topology topology);
// Pairs of walkable cells that meet at a corner, between two cells that are not walkable.
std::int64_t count_diagonal_gaps(const BitGrid& walkable, Topology topology);
// Doors with walkable cells neither to both north and south, nor to both east and west.
std::int64_t count_dead_doors(const BitGrid& doors, const BitGrid& walkable, Topology topology);
// Independent circuits: one for each island, and one for each way right round a map that wraps.
std::int64_t count_loops(const BitGrid& walkable, Topology topology, int regions);

}  // namespace mapgen
