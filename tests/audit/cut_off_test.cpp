#include "audit/explain/cut_off.hpp"

#include <doctest/doctest.h>

#include "support/flood.hpp"
#include "support/grids.hpp"

namespace mapgen::test {
namespace {

std::vector<Point> cells_of(const BitGrid& grid) {
  std::vector<Point> cells;
  grid.for_each([&](Point cell) { cells.push_back(cell); });
  return cells;
}

// A cell is on a shortest way through if its depths from both sides add up to the least.
std::pair<int, BitGrid> plain_barrier(const BitGrid& open, Topology topology,
                                      const BitGrid& pocket) {
  const BitGrid blocked = inverted(open);
  BitGrid others = open;
  others.remove(pocket);
  const std::vector<int> inner = plain_distances(blocked, topology, cells_of(pocket));
  const std::vector<int> outer = plain_distances(blocked, topology, cells_of(others));
  int least = INT32_MAX;
  BitGrid barrier;
  blocked.for_each([&](Point cell) {
    const int index = cell.y * open.width() + cell.x;
    const int thickness = inner[index] + outer[index] - 1;
    if (inner[index] < 0 || outer[index] < 0 || thickness > least) return;
    if (thickness < least) barrier.reset(open.size());
    least = thickness;
    barrier.set(cell);
  });
  return {least, barrier};
}

}  // namespace

TEST_CASE("the pocket is the second largest region, and its barrier every thinnest one") {
  Random random(7);
  int thick_barriers = 0;
  for (int round = 0; round < 600; ++round) {
    CAPTURE(round);
    const BitGrid open = awkward_grid(random);
    const Topology topology = nth_topology(round);
    std::vector<int> sizes = plain_flood(open, topology).sizes;
    if (sizes.size() < 2) continue;
    std::ranges::sort(sizes, std::greater{});

    const CutOff cut_off = find_cut_off(open, topology, open);
    REQUIRE(cut_off.main.count() == sizes[0]);
    REQUIRE(cut_off.pocket->cells == sizes[1]);
    REQUIRE(plain_flood(cut_off.pocket_cells, topology).sizes == std::vector{sizes[1]});
    const auto expected = plain_barrier(open, topology, cut_off.pocket_cells);
    REQUIRE(cut_off.pocket->thickness == expected.first);
    REQUIRE(cut_off.barrier == expected.second);
    thick_barriers += expected.first > 3 ? 1 : 0;
  }
  CHECK(thick_barriers > 10);
}

}  // namespace mapgen::test
