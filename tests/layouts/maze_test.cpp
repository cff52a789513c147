#include <doctest/doctest.h>

#include "layouts/sketch.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

constexpr int algorithms = 5;

BitGrid open_cells(const Sketch& maze) { return maze.cells({"floor", "entrance", "exit"}); }

// The odd cells of the shape whose 8 neighbours are in it or are walls.
BitGrid expected_cells(const BitGrid& shape, const BitGrid& walls) {
  BitGrid cells(shape.size());
  shape.for_each([&](Point cell) {
    const auto is_solid = [&](Point step) {
      return shape.has(cell + step) || walls.has(cell + step);
    };
    if (cell.x % 2 == 1 && cell.y % 2 == 1 && std::ranges::all_of(steps, is_solid)) cells.set(cell);
  });
  return cells;
}

BitGrid with_every_passage(const BitGrid& cells, const BitGrid& shape) {
  BitGrid open = cells;
  cells.for_each([&](Point cell) {
    for (const Point step : {steps[east], steps[south]}) {
      if (cells.has(cell + step + step) && shape.test(cell + step)) open.set(cell + step);
    }
  });
  return open;
}

// A tree in each piece, over all of its cells, and wall on the rest of the shape.
void check_perfect(const Sketch& maze, const BitGrid& shape, const BitGrid& walls) {
  BitGrid cells = expected_cells(shape, walls);
  REQUIRE(maze.refusal.empty() == cells.any());
  if (!cells.any()) return;
  const BitGrid open = open_cells(maze);
  CHECK(maze.painted() == shape);
  CHECK(count_cycles(open) == 0);
  CHECK(count_regions(open) == count_regions(with_every_passage(cells, shape)));
  cells.remove(open);
  CHECK_FALSE(cells.any());
}

int count_dead_ends(const Sketch& maze) {
  const BitGrid open = open_cells(maze);
  int count = 0;
  maze.cells({"floor"}).for_each(
      [&](Point cell) { count += count_neighbours(open, cell) == 1 ? 1 : 0; });
  return count;
}

TEST_CASE("every algorithm makes a perfect maze, open only at its entrance and exit") {
  for (int algorithm = 0; algorithm < algorithms; ++algorithm) {
    for (const int width : {3, 4, 5, 6, 17, 18, 19, 63, 64, 65, 66, 67, 129}) {
      for (const int height : {3, 4, 5, 12, 19}) {
        INFO("algorithm ", algorithm, " at ", width, "x", height);
        const Size size = {width, height};
        const Sketch maze(
            {"maze", size, {{"algorithm", algorithm}}, static_cast<std::uint64_t>(size.area())});
        check_perfect(maze, BitGrid(size, true), BitGrid(size));
        BitGrid gaps = open_cells(maze);
        gaps.fill(gaps.box().grown(-1), false);
        CHECK(gaps.count() == 2);
        CHECK(gaps == maze.cells({"entrance", "exit"}));
      }
    }
  }
}

TEST_CASE("a maze fills every piece of any shape, and shares the walls that it meets") {
  Random random(3);
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const Size size = {random.between(3, 70), random.between(3, 20)};
    const BitGrid shape = random_grid(size, random.between(80, 99), random);
    BitGrid walls = random_grid(size, random.below(101), random);
    walls.remove(shape);
    const Order order = {"maze",        size,   {{"algorithm", round % algorithms}},
                         random.next(), &shape, &walls};
    check_perfect(Sketch(order), shape, walls);
  }
}

TEST_CASE("a round maze has its gates in the rim, on opposite sides") {
  for (int side = 7; side < 40; ++side) {
    const BitGrid circle = ellipse({side, side});
    const Sketch maze({"maze", circle.size(), {}, 1, &circle});
    for (const int half : {0, 1}) {
      const BitGrid gate = maze.cells({half == 0 ? "entrance" : "exit"});
      CHECK(gate.count() == 1);
      gate.for_each([&](Point cell) {
        CHECK(count_neighbours(circle, cell) < 4);
        CHECK(2 * cell.x / side == half);
      });
    }
  }
}

TEST_CASE("a maze that others' walls enclose has its gates on its own cells") {
  BitGrid inside({9, 7});
  inside.fill(inside.box().grown(-1));
  const BitGrid walls = inverted(inside);
  const Sketch maze({"maze", inside.size(), {}, 1, &inside, &walls});
  CHECK(maze.cells({"entrance"}).test({1, 1}));
  CHECK(maze.cells({"exit"}).test({7, 5}));
}

TEST_CASE("the wall stays whole where nothing fills a gate") {
  const Sketch maze({.layout = "maze", .size = {4, 3}, .unfilled = {"entrance", "exit"}});
  CHECK(maze.text("#.") == "####\n#.##\n####\n");
}

TEST_CASE("braiding opens dead ends, and closes nothing") {
  for (int algorithm = 0; algorithm < algorithms; ++algorithm) {
    const auto braided = [&](int percent) {
      return Sketch({"maze", {81, 61}, {{"algorithm", algorithm}, {"braid", percent}}});
    };
    const int dead_ends = count_dead_ends(braided(0));
    CHECK(count_dead_ends(braided(50)) > dead_ends * 3 / 10);
    CHECK(count_dead_ends(braided(50)) < dead_ends * 6 / 10);
    CHECK(count_dead_ends(braided(100)) == 0);
    BitGrid closed = open_cells(braided(0));
    closed.remove(open_cells(braided(100)));
    CHECK_FALSE(closed.any());
  }
}

TEST_CASE("each algorithm has its own share of dead ends") {
  // Percentages. A uniform tree has 8/pi^2 * (1 - 2/pi), which is 29.5.
  constexpr std::array<int, algorithms> shares = {10, 35, 30, 29, 29};
  for (int algorithm = 0; algorithm < algorithms; ++algorithm) {
    const Sketch maze({"maze", {201, 201}, {{"algorithm", algorithm}}});
    CAPTURE(algorithm);
    CHECK(std::abs(count_dead_ends(maze) - 100 * shares[algorithm]) < 200);
  }
}

TEST_CASE("Wilson's algorithm draws all 15 mazes of 3x2 cells equally often") {
  std::map<std::string, int> seen;
  Order order = {"maze", {7, 5}, {{"algorithm", 3}}};
  order.unfilled = {"entrance", "exit"};
  for (; order.seed < 6000; ++order.seed) ++seen[Sketch(order).text()];
  CHECK(seen.size() == 15);
  for (const auto& maze : seen) CHECK(std::abs(maze.second - 400) < 70);
}

TEST_CASE("a maze with no room for a cell is refused") {
  CHECK(contains(Sketch({"maze", {2, 9}}).refusal, "at least 3x3"));
}

}  // namespace
}  // namespace mapgen::test
