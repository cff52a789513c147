#pragma once

#include <span>
#include <vector>

#include "grid/geometry.hpp"
#include "grid/random.hpp"

namespace mapgen {

// The left half of a Pac-Man maze, as a grid of blocks that each belong to a piece of wall.
// Corridors run wherever two pieces meet. Such a line cannot stop short, so there is no dead end.
//
// Column 0 is the narrow strip beside the outer wall, and mostly goes with column 1. The last
// column lies across the middle of the maze.
class PacmanBlocks {
 public:
  static constexpr int most_tunnels(int rows) { return (rows - 2) / 2; }

  // `with_stubs`: whether column 0 is wide enough to part from column 1.
  void arrange(Size size, int tunnels, bool with_stubs, Random& random);

  // Also takes the blocks just outside the left, top and bottom, which are the outer wall.
  int piece(Point block) const { return pieces_[index(block)]; }
  Box house() const { return {size_.width - 2, (size_.height - 3) / 2, 2, 2}; }

 private:
  using Shape = std::span<const Point>;

  int index(Point block) const { return (block.y + 1) * (size_.width + 1) + block.x + 1; }
  bool is_free(Point block) const;
  void assign(Box blocks, int piece);

  void build_outer_wall(int tunnels, Random& random);
  // Fills the free blocks with pieces. Gives the number of one-block pieces, less a few allowed in
  // column 1.
  int stack_pieces(Random& random);
  bool fits(Shape shape, Point at) const;
  bool strands_a_block(Shape shape, Point at) const;
  bool has_room_for_stub(int row) const;
  void add_stubs(Random& random);

  Size size_;
  int next_piece_ = 0;
  std::vector<int> pieces_;
};

}  // namespace mapgen
