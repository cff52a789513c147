#include "grid/shape.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "grid/grid_operations.hpp"
#include "grid/lanes.hpp"
#include "grid/straight_distances.hpp"
#include "support/grids.hpp"

namespace mapgen::test {
namespace {

template <typename Holds>
BitGrid grid_where(Size size, Holds holds) {
  BitGrid cells(size);
  BitGrid(size, true).for_each([&](Point cell) {
    if (holds(cell)) cells.set(cell);
  });
  return cells;
}

TEST_CASE("corners, flips, neighbours and shifted grids agree with a cell at a time") {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Size size =
        round % 30 == 0 ? Size{128, 130} : Size{random.between(1, 200), random.between(1, 8)};
    const BitGrid grid = random_grid(size, round % 2 == 0 ? 10 : 99, random);
    const Size box{random.between(1, round % 3 == 0 ? 210 : 9), random.between(1, 9)};
    BitGrid made = grid;
    keep_corners(made, box);
    REQUIRE(made == grid_where(size, [&](Point cell) {
              const Box placed = Box::of(box).moved(cell);
              return grid.box().contains(placed) && grid.all(placed);
            }));

    const bool across = round % 4 < 3;
    const bool down = round % 4 > 1;
    draw_flipped(made, grid, across, down);
    REQUIRE(made == grid_where(size, [&](Point cell) {
              return grid.test({across ? size.width - 1 - cell.x : cell.x,
                                down ? size.height - 1 - cell.y : cell.y});
            }));

    const Point corner{random.between(-140, 140), random.between(-9, 9)};
    made.reset(box, true);
    made.remove(grid, corner);
    REQUIRE(made == grid_where(box, [&](Point cell) { return !grid.has(cell + corner); }));
    const auto is_near = [&](Point cell) {
      return std::ranges::any_of(steps, [&](Point step) { return grid.has(cell + step); });
    };
    made.reset(box, true);
    keep_near(made, grid, corner, true);
    REQUIRE(made == grid_where(box, [&](Point cell) { return is_near(cell + corner); }));
    made.reset(size, true);
    keep_near(made, grid, {}, false);
    REQUIRE(made == grid_where(size, [&](Point cell) { return !is_near(cell); }));
  }
}

TEST_CASE("lanes keep each bit of a word") {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Word bits = random.next();
    const Lanes lanes = lanes_of(bits);
    for (int lane = 0; lane < lane_count; ++lane) REQUIRE(-lanes[lane] == int((bits >> lane) & 1));
    REQUIRE(bits_of(lanes) == bits);
  }
}

TEST_CASE("straight distances agree with trying every source, be those near or far") {
  Random random(3);
  StraightDistances straight;
  std::vector<int> distances;
  for (int round = 0; round < 60; ++round) {
    const Size size{random.between(1, 260), random.between(1, round % 2 == 0 ? 12 : 90)};
    BitGrid sources(size);
    std::vector<Point> cells(round % 3 == 0 ? 30 : 2);
    for (Point& cell : cells) sources.set(cell = random.cell_in(size));
    const Point first = random.cell_in(size);
    const Box part = round % 4 < 2 ? sources.box() : Box::between(first, random.cell_in(size));
    const BitGrid wanted = random_grid(part.size(), round % 5 == 0 ? 100 : 5, random);
    straight.measure(sources, part, distances, round % 5 == 0 ? nullptr : &wanted);
    int wrong = 0;
    wanted.for_each([&](Point local) {
      int least = 1 << 30;
      for (const Point source : cells) {
        const Point apart = local + part.corner() - source;
        least = std::min(least, apart.x * apart.x + apart.y * apart.y);
      }
      wrong += int{distances[local.y * part.width + local.x] != static_cast<int>(std::sqrt(least))};
    });
    const int radius = random.below(30);
    BitGrid near;
    find_cells_within(sources, radius, near);
    wanted.for_each([&](Point local) {
      const bool is_within = distances[local.y * part.width + local.x] <= radius;
      wrong += int{near.test(local + part.corner()) != is_within};
    });
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("straight distances are right from end to end of the longest maps") {
  StraightDistances straight;
  std::vector<int> distances;
  for (const Size size : {Size{2, limits::map_side}, Size{limits::map_side, 2}}) {
    BitGrid sources(size);
    sources.set({});
    straight.measure(sources, sources.box(), distances);
    CHECK(distances.back() == limits::map_side - 1);
  }
}

}  // namespace
}  // namespace mapgen::test
