#include "walk/trails.hpp"

#include <doctest/doctest.h>

#include "quests/oracle.hpp"
#include "support/grids.hpp"

namespace mapgen::test {
namespace {

struct PlainMaze {
  explicit PlainMaze(const std::vector<std::string>& rows, Topology topology = {})
      : map(quest_map(rows, topology)) {
    view.reset(map);
    moves.reset(view, {});
  }

  Map map;
  ReadView view;
  TopDownMoves moves;
};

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

    std::vector<std::string> rows(size.height, std::string(size.width, '#'));
    grid.for_each([&](Point cell) { rows[cell.y][cell.x] = '.'; });
    PlainMaze maze(rows, topology);
    const Trail shortest = walk_shortest(maze.moves, from, {&to, 1});
    CHECK((shortest.arrived ? shortest.step_count() : Distances::unreached) == distances.at(to));
    for (const Trail& walk : {shortest, walk_right_hand(maze.moves, from, to)}) {
      CHECK(walk.cells.front() == from);
      CHECK(walk.arrived == (walk.cells.back() == to));
      CHECK(is_unbroken(walk, grid, topology));
    }
  }
}

TEST_CASE("the right hand takes the turning on its right") {
  const PlainMaze maze({"#.#", "...", "#.#"});
  const std::vector<Point> expected = {{1, 2}, {1, 1}, {2, 1}, {1, 1}, {1, 0}};
  CHECK(walk_right_hand(maze.moves, {1, 2}, {1, 0}).cells == expected);
}

TEST_CASE("in the open, the right-hand rule first finds a wall") {
  const PlainMaze hall(std::vector<std::string>(7, "......."));
  CHECK(walk_right_hand(hall.moves, {3, 3}, {6, 6}).arrived);
}

TEST_CASE("the right hand circles an island") {
  const PlainMaze maze({".....", ".....", "..#..", ".....", "....."});
  const Trail walk = walk_right_hand(maze.moves, {2, 3}, {0, 0});
  CHECK(!walk.arrived);
  CHECK(walk.step_count() == 8);
}

}  // namespace
}  // namespace mapgen::test
