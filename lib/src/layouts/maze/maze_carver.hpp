#pragma once

#include <span>
#include <vector>

#include "grid/disjoint_sets.hpp"
#include "layouts/layout.hpp"
#include "layouts/maze/maze_cells.hpp"

namespace mapgen {

// Five ways to carve a spanning tree in each piece of a maze. `roots` has one cell of each piece.
class MazeCarver {
 public:
  static void backtracker(MazeCells& maze, std::span<const int> roots, Random random);
  void prim(MazeCells& maze, std::span<const int> roots, Random random);
  void kruskal(MazeCells& maze, Random random);
  // False if the work ran out.
  static bool wilson(MazeCells& maze, std::span<const int> roots, Random random, Canvas& canvas);
  void eller(MazeCells& maze, std::span<const int> roots, Random random);

 private:
  // Opens the way from `cell`, if there is one and it joins two sets.
  bool join(MazeCells& maze, int cell, Direction way);
  void descend(MazeCells& maze, int row, Random& random);

  std::vector<int> pending_;
  DisjointSets sets_;
  std::vector<int> lowest_row_;  // that each set has reached
};

}  // namespace mapgen
