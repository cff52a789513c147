#include <algorithm>
#include <limits>

#include "routes/scenes.hpp"

namespace mapgen::test {
namespace {

// The squares of 2x2 cells that are full, or hold just a diagonal.
int untidy_squares(const BitGrid& cells) {
  int count = 0;
  Shape{{0, 0, cells.width() - 1, cells.height() - 1}}.for_each_cell([&](Point corner) {
    const bool falling = cells.test(corner) && cells.test(corner + Point{1, 1});
    const bool rising = cells.test(corner + Point{1, 0}) && cells.test(corner + Point{0, 1});
    const bool has_rising_cell =
        cells.test(corner + Point{1, 0}) || cells.test(corner + Point{0, 1});
    const bool has_falling_cell = cells.test(corner) || cells.test(corner + Point{1, 1});
    if ((falling && (rising || !has_rising_cell)) || (rising && !has_falling_cell)) ++count;
  });
  return count;
}

TEST_CASE("tidy and direct corridors never lie side by side or corner to corner") {
  Random random(2);
  int maps = 0;
  for (int round = 0; round < 90; ++round) {
    std::string text = "map { size_x 60  size_y 24  relations {\nhouse { count 7  gap";
    text += any_of(random, {"1", "2", "3"}) + "}\nwell { on void  near not wall }\n";
    text += "rock { on void  count" + any_of(random, {"0", "30"}) + "}\n";
    text +=
        round % 2 == 0 ? "passage { route tidy  door door" : "passage { route direct  door door";
    text += any_of(random, {"connect house  loops 4", "count all  from house  to well",
                            "count 9  from house  to house"});
    maps += for_each_map(text + "} } }", 10, [](const Map& map) {
      CHECK(untidy_squares(cells_showing(map, "passage")) == 0);
    });
  }
  CHECK(maps > 825);
}

int bends_of(const MapRoute& route) {
  int bends = 0;
  for (std::size_t index = 2; index < route.cells.size(); ++index) {
    const Point across = route.cells[index] - route.cells[index - 2];
    bends += int{across.x != 0 && across.y != 0};
  }
  return bends;
}

TEST_CASE(
    "a direct route is straight if it can be, else an L, else a Z, and else is searched for") {
  const auto check_bends = [](const std::string& others, int least, int most) {
    const std::string text =
        "map { size_x 40  size_y 24  relations {\n"
        "hut { x 2  y 8  size_x 6  size_y 6 }\n" +
        others + "\npassage { connect hut  door door  route direct } } }";
    CHECK(for_each_map(text, 20, [&](const Map& map) {
            const int bends = bends_of(map.routes.at(0));
            CHECK(bends >= least);
            CHECK(bends <= most);
          }) == 20);
  };
  const std::string level = "hut { x 28  y 9  size_x 6  size_y 6 }\n";
  check_bends(level, 0, 0);
  check_bends("hut { x 28  y 17  size_x 6  size_y 6 }", 1, 1);
  // Its inner rows begin just below the first hut's, and leave no room for an L.
  check_bends(
      "hut { x 28  y 12  size_x 6  size_y 4 }  rock { x 1  y 15  size_x 8  size_y 1 }\n"
      "rock { x 27  y 10  size_x 8  size_y 1 }",
      2, 2);
  check_bends(level + "rock { x 18  y 4  size_x 1  size_y 16 }", 2, 4);
}

TEST_CASE("a direct route takes no cell that has a cost, while it can go round") {
  const std::string text = R"(map { size_x 40  size_y 16  relations {
    hut { x 2  y 5  size_x 6  size_y 6 }  hut { x 30  y 5  size_x 6  size_y 6 }
    passage { connect hut  door door  route direct  cost 90 * (x == 20 and y > 2) } } })";
  CHECK(for_each_map(text, 10, [](const Map& map) {
          CHECK_FALSE(cells_showing(map, "passage").any({20, 3, 1, 13}));
        }) == 10);
}

TEST_CASE("a natural route has no long straight run, and no long staircase") {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const std::string text =
        "map { size_x 90  size_y 90  relations {\nstart { x 5  y 5-45 }\n"
        "stairs {" +
        any_of(random, {"x 85  y 5-45", "x 65  y 65-85"}) +
        "}\npassage { from start  to stairs  route natural } } }";
    for_each_map(text, 6, [](const Map& map) {
      const std::vector<Point>& cells = map.routes.at(0).cells;
      int straight = 0;
      int turns = 0;
      int longest = 0;
      for (std::size_t index = 2; index < cells.size(); ++index) {
        const bool turned = cells[index] - cells[index - 1] != cells[index - 1] - cells[index - 2];
        straight = turned ? 0 : straight + 1;
        turns = turned ? turns + 1 : 0;
        longest = std::max({longest, straight, turns});
      }
      CHECK(longest <= 9);
      CHECK(untidy_squares(cells_showing(map, "passage")) == 0);
    });
  }
}

TEST_CASE("the shortest route with a cost is the cheapest that relaxing every cell finds") {
  const auto price = [](Point cell) { return 1 + (cell.x * 7 + cell.y * cell.y) % 9; };
  const std::string text = R"(map { size_x 24  size_y 16  relations {
    wall { flags BORDER }  rock { count 60  on void }  start { on void }  stairs { on void }
    passage { from start  to stairs  route shortest  cost mod(x * 7 + y * y, 9) } } })";
  CHECK(for_each_map(text, 60, [&](const Map& map) {
          const std::vector<Point>& cells = map.routes.at(0).cells;
          constexpr int unreached = std::numeric_limits<int>::max() / 2;
          std::vector<int> best(map.size.area(), unreached);
          best[map.index_of(cells.front())] = 0;
          for (bool has_changed = true; std::exchange(has_changed, false);) {
            Shape{Box::of(map.size).grown(-1)}.for_each_cell([&](Point cell) {
              if (map.tile_at(cell).kind == Kind::wall) return;
              for (const Direction side : {north, east, south, west}) {
                const int offer = best[map.index_of(cell + steps[side])] + price(cell);
                has_changed = has_changed || offer < best[map.index_of(cell)];
                best[map.index_of(cell)] = std::min(best[map.index_of(cell)], offer);
              }
            });
          }
          int paid = -price(cells.front());
          for (const Point cell : cells) paid += price(cell);
          CHECK(paid == best[map.index_of(cells.back())]);
        }) > 50);
}

TEST_CASE("a bridge is straight, and its route goes on from both of its ends") {
  Random random(4);
  int bridges = 0;
  for (int round = 0; round < 20; ++round) {
    std::string text = R"(field wet { scale 14 }
      map { size_x 50  size_y 30  relations {
      grass { flags FILL }  water { flags FILL  where wet >= 40 and wet < 60 }
      well { count 5  on grass  where around(grass) == 8 }
      passage { on grass  over water bridge  flags OPTIONAL)";
    text += any_of(random, {"connect well", "count all  from well  to well", "connect regions"});
    text += any_of(random, {"", "route shortest", "route winding", "route tidy", "route natural"});
    for_each_map(text + "} } }", 6, [&](const Map& map) {
      const BitGrid deck = cells_showing(map, "bridge");
      const BitGrid road = cells_showing(map, "passage");
      deck.for_each([&](Point cell) {
        const auto leads_to_road = [&](Direction side) {
          Point next = cell;
          while (deck.has(next)) next = next + steps[side];
          return road.has(next);
        };
        const auto is_straight = [&](Direction along, Direction across) {
          return leads_to_road(along) && leads_to_road(opposite(along)) &&
                 !deck.has(cell + steps[across]) && !deck.has(cell - steps[across]);
        };
        ++bridges;
        CHECK((is_straight(east, south) || is_straight(south, east)));
        CHECK(map.legend[map.under[map.index_of(cell)]].name == "water");
      });
    });
  }
  CHECK(bridges > 300);
}

TEST_CASE("rivers run down to the sea, and neither split nor loop") {
  const std::string text = R"(field land { scale 30  island 80% }
    river { glyph "r"  kind obstacle }
    low { glyph "1"  kind floor }  middle { glyph "2"  kind floor }  high { glyph "3"  kind floor }
    map { size_x 70  size_y 50  relations {
      water { flags FILL }  low { flags FILL  where land >= 40 }
      middle { flags FILL  where land >= 60 }  high { flags FILL  where land >= 80 }
      river { count 8  apart 4  to water  downhill land  on low, middle, high  where land >= 85 } } })";
  int rises = 0;
  int falls = 0;
  const int maps = for_each_map(text, 80, [&](const Map& map) {
    const BitGrid river = cells_showing(map, "river");
    const BitGrid sea = cells_showing(map, "water");
    const Flooded flooded = plain_flood(river);
    std::vector<int> mouths(flooded.sizes.size());
    std::int64_t links = 0;
    river.for_each([&](Point cell) {
      links += (river.has(cell + steps[east]) ? 1 : 0) + (river.has(cell + steps[south]) ? 1 : 0);
      if (std::any_of(steps.begin(), steps.begin() + 4,
                      [&](Point step) { return sea.has(cell + step); })) {
        ++mouths[flooded.regions[map.index_of(cell)]];
      }
    });
    CHECK(links == river.count() - std::ssize(mouths));
    CHECK(std::ranges::count(mouths, 1) == std::ssize(mouths));
    for (const MapRoute& route : map.routes) {
      const auto band = [&](std::size_t index) {
        return map.legend[map.under[map.index_of(route.cells[index])]].glyph;
      };
      for (std::size_t index = 2; index < route.cells.size(); ++index) {
        rises += band(index) > band(index - 1) ? 1 : 0;
        falls += band(index) < band(index - 1) ? 1 : 0;
      }
    }
  });
  CHECK(maps == 80);
  CHECK(falls > 400);
  CHECK(rises * 10 < falls);
}

}  // namespace
}  // namespace mapgen::test
