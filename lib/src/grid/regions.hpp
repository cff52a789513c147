#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/disjoint_sets.hpp"

namespace mapgen {

class Portals;

// Set cells side by side in a row: columns [left, right).
struct Run {
  int y = 0;
  int left = 0;
  int right = 0;
  int region = 0;

  Box box() const { return {left, y, right - left, 1}; }
};

// Finds the connected regions of a grid's set cells. Reuse one, and it allocates nothing.
class Regions {
 public:
  // The fast path, whose memory depends on the width alone. Leaves runs() and sizes() unspecified.
  int count(const BitGrid& grid, Topology topology = {});

  // Also fills runs() and sizes(). Regions are numbered from 0 in the reading order of their first
  // cells, and runs are in reading order.
  int label(const BitGrid& grid, Topology topology = {});
  // The same, with regions that a portal joins as one. Its ends must be set cells.
  int label(const BitGrid& grid, Topology topology, const Portals& portals);
  // Of a set cell, after label().
  int region_at(Point cell) const;
  std::span<const Run> runs() const { return runs_; }
  std::span<const int> sizes() const { return sizes_; }
  // The first of the largest regions; -1 if there is none.
  int largest() const;

 private:
  std::vector<int> parents_;  // a union-find forest over runs
  std::vector<Run> runs_;
  std::vector<int> sizes_;
  DisjointSets joined_;
};

}  // namespace mapgen
