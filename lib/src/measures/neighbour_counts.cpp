#include "measures/neighbour_counts.hpp"

#include <span>

#include "grid/fast_instructions.hpp"

namespace mapgen {
namespace {

constexpr Point south_east = steps[east] + steps[south];

// One word of a grid, and what lies around it.
struct Around {
  const BitGrid& grid;
  Topology topology;
  int y = 0;
  int index = 0;

  Word here() const { return grid.row(y)[index]; }

  // For each cell of the word, the cell one step away. Bits past the width mean nothing.
  Word at(Point step) const {
    int row = y + step.y;
    if (topology.wrap_y) row = (row + grid.height()) % grid.height();
    Word bits = grid.bits_at({index * 64 + step.x, row});
    if (topology.wrap_x) {
      const int last = grid.width() - 1;
      if (step.x < 0 && index == 0) bits |= Word{grid.has({last, row})};
      if (step.x > 0 && index == last >> 6) bits |= Word{grid.has({0, row})} << (last & 63);
    }
    return bits;
  }

  // Each gap is counted at the top left of its four cells.
  int diagonal_gaps() const {
    const Word falling = here() & at(south_east) & ~at(steps[east]) & ~at(steps[south]);
    const Word rising = ~here() & ~at(south_east) & at(steps[east]) & at(steps[south]);
    return std::popcount(falling | rising);
  }
};

template <typename Count>
std::int64_t sum_over_words(const BitGrid& grid, Topology topology, Count count) {
  return with_fast_popcount([&] {
    std::int64_t sum = 0;
    for (int y = 0; y < grid.height(); ++y) {
      for (int index = 0; index < grid.stride(); ++index) {
        sum += count(Around{grid, topology, y, index});
      }
    }
    return sum;
  });
}

}  // namespace

std::int64_t count_dead_ends(const BitGrid& walkable, Topology topology) {
  return sum_over_words(walkable, topology, [&](const Around& around) {
    OpenNeighbours open;
    for (const Point step : std::span(steps).first(topology.moves)) open.add(around.at(step));
    return std::popcount(around.here() & open.some & ~open.several);
  });
}

std::int64_t count_diagonal_gaps(const BitGrid& walkable, Topology topology) {
  return sum_over_words(walkable, topology,
                        [](const Around& around) { return around.diagonal_gaps(); });
}

std::int64_t count_dead_doors(const BitGrid& doors, const BitGrid& walkable, Topology topology) {
  return sum_over_words(walkable, topology, [&](const Around& around) {
    const Word here = doors.row(around.y)[around.index];
    if (here == 0) return 0;
    const Word down = around.at(steps[north]) & around.at(steps[south]);
    const Word across = around.at(steps[east]) & around.at(steps[west]);
    return std::popcount(here & ~down & ~across);
  });
}

std::int64_t count_loops(const BitGrid& walkable, Topology topology, int regions) {
  // Euler's formula: cells - links + open 2x2 blocks = regions - loops + closed surfaces.
  // A diagonal step is a link of its own only across a gap.
  const std::int64_t euler = sum_over_words(walkable, topology, [&](const Around& around) {
    const Word across = around.here() & around.at(steps[east]);
    const Word down = around.here() & around.at(steps[south]);
    const int links = std::popcount(across) + std::popcount(down) +
                      (topology.moves == 8 ? around.diagonal_gaps() : 0);
    return std::popcount(around.here()) - links +
           std::popcount(across & down & around.at(south_east));
  });
  const bool whole_torus =
      topology.wrap_x && topology.wrap_y && regions == 1 && walkable.all(walkable.box());
  return regions - euler + (whole_torus ? 1 : 0);
}

}  // namespace mapgen
