#include "grid/solvers.hpp"

#include <doctest/doctest.h>

#include "grid/distances.hpp"
#include "grid/escape.hpp"
#include "support/grids.hpp"

namespace mapgen::test {
namespace {

BitGrid open_cells(const std::vector<std::string_view>& rows) {
  BitGrid grid({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, true);
  for (int cell = 0; cell < grid.size().area(); ++cell) {
    const Point place{cell % grid.width(), cell / grid.width()};
    if (rows[place.y][place.x] == '#') grid.clear(place);
  }
  return grid;
}

bool is_unbroken(const Trail& walk, const BitGrid& grid, Topology topology) {
  for (std::size_t index = 1; index < walk.cells.size(); ++index) {
    bool joined = false;
    for (int direction = 0; direction < topology.moves; ++direction) {
      Point next = walk.cells[index - 1];
      if (topology.step(next, direction, grid.size()) && next == walk.cells[index]) joined = true;
    }
    if (!joined || !grid.test(walk.cells[index])) return false;
  }
  return true;
}

TEST_CASE("on any grid, walks end, are unbroken, and arrive only where they can") {
  Random random(1);
  for (int round = 0; round < 1500; ++round) {
    const Size size{random.between(1, 12), random.between(1, 9)};
    const Topology topology{random.percent(50) ? 4 : 8, random.percent(30), random.percent(30)};
    BitGrid grid = random_grid(size, random.between(50, 100), random);
    const Point from{random.below(size.width), random.below(size.height)};
    const Point to{random.below(size.width), random.below(size.height)};
    grid.set(from);
    grid.set(to);
    Distances distances;
    distances.spread(grid, topology, {&from, 1});

    const Trail shortest = walk_shortest(grid, topology, from, to);
    CHECK((shortest.arrived ? shortest.step_count() : Distances::unreached) == distances.at(to));
    for (const Trail& walk : {shortest, walk_right_hand(grid, topology, from, to)}) {
      CHECK(walk.cells.front() == from);
      CHECK(walk.arrived == (walk.cells.back() == to));
      CHECK(is_unbroken(walk, grid, topology));
    }
  }
}

TEST_CASE("the right hand takes the turning on its right") {
  const BitGrid grid = open_cells({"#.#", "...", "#.#"});
  const std::vector<Point> expected = {{1, 2}, {1, 1}, {2, 1}, {1, 1}, {1, 0}};
  CHECK(walk_right_hand(grid, {}, {1, 2}, {1, 0}).cells == expected);
}

TEST_CASE("in the open, the right-hand rule first finds a wall") {
  CHECK(walk_right_hand(BitGrid({7, 7}, true), {}, {3, 3}, {6, 6}).arrived);
}

TEST_CASE("the right hand circles an island, and the computer then goes the shortest way") {
  const BitGrid grid = open_cells({".....", ".....", "..#..", ".....", "....."});
  const Trail walk = walk_right_hand(grid, {}, {2, 3}, {0, 0});
  CHECK(!walk.arrived);
  CHECK(walk.step_count() == 8);
  CHECK(Escape(grid, {}, {2, 3}, {0, 0}, false).computer_walk().step_count() == 5);
}

TEST_CASE("walls stop the player and cost no step") {
  const BitGrid grid = open_cells({"..", "#."});
  Escape game(grid, {}, {0, 0}, {1, 1}, false);
  for (const int direction : {0, 2, 5}) CHECK(game.step(direction) == Escape::Step::blocked);
  for (const int direction : {east, west, east}) CHECK(game.step(direction) == Escape::Step::taken);
  CHECK(!game.escaped());
  game.step(south);
  CHECK(game.escaped());
  CHECK(game.step_count() == 4);
}

TEST_CASE("the strict rule allows backing out once") {
  const BitGrid grid = open_cells({"...", "..#"});
  Escape game(grid, {}, {0, 0}, {2, 0}, true);
  for (const int direction : {east, south, west}) game.step(direction);
  CHECK(game.step(north) == Escape::Step::forbidden);
  CHECK(game.step(east) == Escape::Step::taken);
  CHECK(game.step(west) == Escape::Step::forbidden);
  game.step(north);
  CHECK(!game.stuck());
  game.step(west);
  CHECK(game.stuck());
  CHECK(game.computer_walk().arrived);
}

}  // namespace
}  // namespace mapgen::test
