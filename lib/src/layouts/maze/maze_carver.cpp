#include "layouts/maze/maze_carver.hpp"

namespace mapgen {
namespace {

constexpr unsigned all_ways = MazeCells::all_ways;

// A number below 12 picks evenly among one to four directions. For each such number, this table has
// the Direction picked from each of the 16 sets of directions, in four bits each.
constexpr std::array<Word, 12> picks = [] {
  std::array<Word, 12> table{};
  for (int side = 0; side < 12; ++side) {
    for (unsigned ways = 1; ways <= all_ways; ++ways) {
      unsigned rest = ways;
      for (int skip = side % std::popcount(ways); skip > 0; --skip) rest &= rest - 1;
      table[side] |= static_cast<Word>(std::countr_zero(rest)) << (4 * ways);
    }
  }
  return table;
}();

// Branch-free, and the random number does not depend on `ways`, so the processor overlaps the two.
inline int pick_way(unsigned ways, Random& random) {
  return static_cast<int>((picks[((random.next() >> 32) * 12) >> 32] >> (4 * ways)) & 3);
}

// The direction of a cell's only passage.
int way_back(std::uint8_t cell) { return std::countr_zero(unsigned{cell}) - 4; }

// Visits the cells of a row that draw() picks, 64 at a time.
template <typename Draw, typename Visit>
void for_some_cells(const MazeCells& maze, int row, Draw draw, Visit visit) {
  for (int column = 0; column < maze.columns(); column += 64) {
    for (Word bits = draw() & low_bits(maze.columns() - column); bits != 0; bits &= bits - 1) {
      visit(maze.index(column, row) + std::countr_zero(bits));
    }
  }
}

}  // namespace

// A visited cell holds only the passage that it was entered by, so the cells themselves are the
// stack. Retracing that is slow, so the latest forks are also kept in a small ring buffer.
void MazeCarver::backtracker(MazeCells& maze, std::span<const int> roots, Random random) {
  constexpr unsigned ring = 256;
  std::array<std::uint8_t*, ring> forks;
  unsigned top = 0;
  unsigned held = 0;
  const std::array<int, 4> offsets = maze.offsets();
  const std::ptrdiff_t row = offsets[south];
  for (const int root : roots) {
    std::uint8_t* cell = maze.bytes() + root;
    *cell = 0;
    for (;;) {
      const unsigned ways_here = (cell[-row] & 1 << south) | (cell[1] & 1 << west) |
                                 (cell[row] & 1 << north) | (cell[-1] & 1 << east);
      if (ways_here != 0) {
        const unsigned is_fork = (ways_here & (ways_here - 1)) != 0 ? 1 : 0;
        forks[top % ring] = cell;
        top += is_fork;
        held = std::min(held + is_fork, ring - 1);
        const int back = pick_way(ways_here, random);
        cell -= offsets[back];
        *cell = MazeCells::passage(back);
      } else if (held > 0) {
        --held;
        cell = forks[--top % ring];
      } else if (*cell != 0) {
        cell += offsets[way_back(*cell)];
      } else {
        break;
      }
    }
  }
}

// Grows the tree by a random cell of its frontier. A cell in the tree has no ways left, and one on
// the frontier has a passage for each neighbour in the tree, of which it will keep one.
void MazeCarver::prim(MazeCells& maze, std::span<const int> roots, Random random) {
  const std::array<int, 4> offsets = maze.offsets();
  std::uint8_t* cells = maze.bytes();
  pending_.assign(roots.begin(), roots.end());
  while (!pending_.empty()) {
    std::swap(pending_[random.below_wide(pending_.size())], pending_.back());
    const int cell = pending_.back();
    pending_.pop_back();
    const unsigned to_tree = cells[cell] >> 4;
    const unsigned outwards = cells[cell] & all_ways & ~to_tree;
    cells[cell] = to_tree == 0 ? 0 : MazeCells::passage(pick_way(to_tree, random));
    for (unsigned ways = outwards; ways != 0; ways &= ways - 1) {
      const auto way = static_cast<Direction>(std::countr_zero(ways));
      const int next = cell + offsets[way];
      if (cells[next] <= all_ways) pending_.push_back(next);
      cells[next] |= MazeCells::passage(opposite(way));
    }
  }
}

inline bool MazeCarver::join(MazeCells& maze, int cell, Direction way) {
  std::uint8_t& byte = maze.bytes()[cell];
  if ((byte & 1 << way) == 0 || !sets_.join(cell, cell + maze.offsets()[way])) return false;
  byte |= MazeCells::passage(way);
  return true;
}

// Tries every way in a random order.
void MazeCarver::kruskal(MazeCells& maze, Random random) {
  pending_.clear();
  for (int cell = 0; cell < maze.count(); ++cell) {
    if ((maze.bytes()[cell] & 1 << east) != 0) pending_.push_back(2 * cell);
    if ((maze.bytes()[cell] & 1 << south) != 0) pending_.push_back(2 * cell + 1);
  }
  random.shuffle(std::span(pending_));
  sets_.reset(maze.count());
  for (const int way : pending_) join(maze, way / 2, way % 2 == 0 ? east : south);
}

// Wanders from each cell until it meets the tree, whose cells have no ways left. A cell keeps only
// the passage that it was last left by, which erases the loops.
bool MazeCarver::wilson(MazeCells& maze, std::span<const int> roots, Random random,
                        Canvas& canvas) {
  // A step of the walk costs a small part of a step of a search.
  constexpr int steps_per_charge = 4096;
  constexpr int charge = steps_per_charge / 8;
  const std::array<int, 4> offsets = maze.offsets();
  std::uint8_t* cells = maze.bytes();
  for (const int root : roots) cells[root] = 0;
  unsigned taken = 0;
  for (int start = 0; start < maze.count(); ++start) {
    for (int cell = start; (cells[cell] & all_ways) != 0;) {
      const unsigned ways = cells[cell] & all_ways;
      const int way = pick_way(ways, random);
      cells[cell] = ways | MazeCells::passage(way);
      cell += offsets[way];
      if (++taken % steps_per_charge == 0 && !canvas.spend(charge)) return false;
    }
    for (int cell = start; (cells[cell] & all_ways) != 0; cell += offsets[way_back(cells[cell])]) {
      cells[cell] &= ~all_ways;
    }
  }
  return true;
}

// Row by row: joins some neighbours, then carries every set down into the next row.
void MazeCarver::eller(MazeCells& maze, std::span<const int> roots, Random random) {
  sets_.reset(maze.count());
  lowest_row_.assign(maze.count(), 0);
  for (int row = 0; row < maze.rows(); ++row) {
    for_some_cells(
        maze, row, [&] { return random.next(); }, [&](int cell) { join(maze, cell, east); });
    if (row + 1 < maze.rows()) descend(maze, row, random);
  }
  // Joins the sets that are left: in a box those of the last row, in other shapes some higher up
  // too. When done, there is one set for each piece, and one for each byte that is no cell.
  const std::uint8_t* cells = maze.bytes();
  const auto sets_at_end = std::count(cells, cells + maze.count(), 0) +
                           std::ranges::count_if(roots, [&](int root) { return cells[root] != 0; });
  for (int cell = maze.count() - 1; sets_.sets() > sets_at_end; --cell) {
    join(maze, cell, east);
    join(maze, cell, south);
  }
}

void MazeCarver::descend(MazeCells& maze, int row, Random& random) {
  const auto go_down = [&](int cell) {
    if (join(maze, cell, south)) lowest_row_[sets_.find(cell)] = row + 1;
  };
  const auto three_in_eight = [&] {
    Word chosen = random.next();
    chosen |= random.next();
    return chosen & random.next();
  };
  for_some_cells(maze, row, three_in_eight, go_down);
  // Turning about for each row keeps the maze from leaning to one side.
  const int step = row % 2 == 0 ? 1 : -1;
  int cell = maze.index(step == 1 ? 0 : maze.columns() - 1, row);
  for (int left = maze.columns(); left > 0; --left, cell += step) {
    if (lowest_row_[sets_.find(cell)] <= row) go_down(cell);
  }
}

}  // namespace mapgen
