#include <doctest/doctest.h>

#include <set>

#include "layouts/sketch.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

BitGrid corridors_of(const Sketch& maze) { return maze.cells({"floor", "dot", "power", "start"}); }

bool is_mirrored(const BitGrid& cells) {
  BitGrid image(cells.size());
  cells.for_each([&](Point cell) { image.set({cells.width() - 1 - cell.x, cell.y}); });
  return image == cells;
}

// The top left cells of its 2x2 blocks.
BitGrid squares_in(const BitGrid& cells) {
  BitGrid corners = cells;
  for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}}) corners.keep(cells, step);
  return corners;
}

void check_corridors(const BitGrid& open, int tunnels) {
  CHECK(count_regions(open) == 1);
  CHECK_FALSE(squares_in(open).any());
  int dead_ends = 0;
  int mouths = 0;
  open.for_each([&](Point cell) {
    const int wraps = cell.x == 0 || cell.x == open.width() - 1 ? 1 : 0;
    mouths += wraps;
    dead_ends += count_neighbours(open, cell) + wraps < 2 ? 1 : 0;
  });
  CHECK(dead_ends == 0);
  CHECK(mouths == 2 * tunnels);
  CHECK_FALSE(open.any({0, 0, open.width(), 1}));
  CHECK_FALSE(open.any({0, open.height() - 1, open.width(), 1}));
}

// Every inner wall cell is in a 2x2 block, and no wall narrows to a neck between two blocks.
void check_thickness(const BitGrid& open) {
  const BitGrid solid = inverted(open);
  const BitGrid squares = squares_in(solid);
  BitGrid thin = solid;
  for (const Point step : {Point{}, Point{-1, 0}, Point{0, -1}, Point{-1, -1}}) {
    thin.remove(squares, step);
  }
  CHECK_FALSE(thin.any(thin.box().grown(-1)));
  for (const Point diagonal : {Point{1, 1}, Point{1, -1}}) {
    BitGrid necks = solid;
    for (int way = 0; way < 4; ++way) necks.keep(solid, steps[way]);
    necks.keep(open, diagonal);
    necks.keep(open, Point{} - diagonal);
    CHECK_FALSE(necks.any());
  }
}

void check_house(const Sketch& maze, const BitGrid& open) {
  const BitGrid house = maze.cells({"ghost_house"});
  CHECK(count_regions(house) == 1);
  CHECK(house.any(Box::at(house.box().centre()).grown(2)));
  const BitGrid door = maze.cells({"ghost_door"});
  CHECK(count_regions(door) == 1);
  door.for_each([&](Point cell) {
    CHECK(open.test(cell + steps[north]));
    CHECK(house.test(cell + steps[south]));
  });
}

void check_rules(const Sketch& maze, int tunnels) {
  REQUIRE(maze.refusal == "");
  const BitGrid open = corridors_of(maze);
  CHECK(maze.painted().all(open.box()));
  for (const auto* role : {"wall", "dot", "power", "ghost_house", "ghost_door"}) {
    CHECK(is_mirrored(maze.cells({role})));
  }
  check_corridors(open, tunnels);
  check_thickness(open);
  check_house(maze, open);
  CHECK(maze.cells({"power"}).count() == 4);
  CHECK(maze.cells({"start"}).count() == 1);
  CHECK(2 * maze.cells({"dot"}).count() > open.count());
}

TEST_CASE("500 seeds give at least 450 different mazes that keep every rule") {
  std::set<std::string> walls;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    const Sketch maze({"pacman", {28, 31}, {}, seed});
    check_rules(maze, 1);
    walls.insert(maze.text("#      "));
  }
  CHECK(walls.size() >= 450);
}

TEST_CASE("the rules hold at other sizes, with any number of tunnels that fits") {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    const Size size = {random.between(22, 70), random.between(24, 45)};
    const int tunnels = random.between(0, (size.height / 3 - 3) / 2);
    INFO(size.width, "x", size.height, " with ", tunnels);
    check_rules(Sketch({"pacman", size, {{"tunnels", tunnels}}, random.next()}), tunnels);
  }
}

TEST_CASE("pacman says what it needs") {
  CHECK(contains(Sketch({"pacman", {21, 31}}).refusal, "at least 22x24"));
  CHECK(Sketch({"pacman", {28, 31}, {{"tunnels", 4}}}).refusal ==
        "4 tunnels need a height of 33, and this is 31: enlarge it, or set tunnels to at most 3");
  CHECK(Sketch({"pacman", {28, 33}, {{"tunnels", 4}}}).refusal.empty());
  const BitGrid circle = ellipse({40, 40});
  CHECK(contains(Sketch({"pacman", circle.size(), {}, 0, &circle}).refusal, "whole of a box"));
}

}  // namespace
}  // namespace mapgen::test
