// Holds the keys that choose places against plain answers, on random scenes.
#include <algorithm>
#include <cmath>

#include "plain_map.hpp"

namespace mapgen::test {
namespace {

template <typename Check>
void for_each_scene(int rounds, Check check) {
  for (int round = 0; round < rounds; ++round) {
    CAPTURE(round);
    Random random(round);
    const Scene scene(random);
    const PlainExpression expression = random_expression(scene, random, random.below(4));
    CAPTURE(expression.text);
    check(scene, expression, random);
  }
}

std::vector<Point> marked_cells(const Map& map) {
  return cells_where(map.size, [&](Point cell) { return map.tile_at(cell).name == "mark"; });
}

bool holds_all_over(Box box, const std::function<bool(Point)>& test) {
  return cells_where(box.size(), [&](Point cell) { return !test(cell + box.corner()); }).empty();
}

TEST_CASE("`where` trims a fill to the cells where its expression holds") {
  for_each_scene(250, [](const Scene& scene, const PlainExpression& where, Random&) {
    const Map map =
        *map_of(scene.text("mark { flags FILL  where " + where.text + " }"), scene.seed);
    REQUIRE(marked_cells(map) ==
            cells_where(map.size, [&](Point cell) { return holds(where.at(cell)); }));
  });
}

TEST_CASE("an expression holds on the same cells, be its numbers small enough for lanes or not") {
  for_each_scene(100, [](const Scene& scene, const PlainExpression& value, Random& random) {
    const std::int64_t times = std::array{-7, 300, 4000, 100'000}[random.below(4)];
    const std::int64_t divisor = random.between(1, 9);
    const std::string where = "mod(" + value.text + " * (" + std::to_string(times) + ") / " +
                              std::to_string(divisor) + ", 5) < 2";
    const Map map = *map_of(scene.text("mark { flags FILL  where " + where + " }"), scene.seed);
    REQUIRE(marked_cells(map) == cells_where(map.size, [&](Point cell) {
              const Quantity number = value.at(cell);
              return number && (*number * times / divisor % 5 + 5) % 5 < 2;
            }));
  });
}

TEST_CASE("`data` has the expression's value, or lacks the key where it has none") {
  for_each_scene(100, [](const Scene& scene, const PlainExpression& value, Random&) {
    // A probe paints nothing, so the finished map is the scene.
    const std::string probe = "probe { flags OVERLAP  size_x 1  size_y 1  data { a 1  m (" +
                              value.text + " + 0 * x)  z 2 } }";
    const Map map = *map_of(scene.text("probe { count 30 }", probe), scene.seed);
    for (const MapStructure& structure : map.structures) {
      if (structure.name != "probe") continue;
      Data wanted = {{"a", 1}, {"z", 2}};
      if (const Quantity number = value.at(structure.box.corner()))
        wanted.emplace(wanted.begin() + 1, "m", *number);
      REQUIRE(structure.data == wanted);
    }
  });
}

TEST_CASE("`highest` and `lowest` take the best cells") {
  for_each_scene(120, [](const Scene& scene, const PlainExpression& score, Random& random) {
    const int sign = random.percent(50) ? 1 : -1;
    const auto best_first = [&](const std::vector<Point>& cells) {
      std::vector<std::int64_t> scores;
      for (const Point cell : cells) {
        if (score.at(cell)) scores.push_back(sign * *score.at(cell));
      }
      std::sort(scores.rbegin(), scores.rend());
      return scores;
    };
    const std::string key = sign > 0 ? "highest " : "lowest ";
    const Map map =
        *map_of(scene.text("mark { count 7  flags OPTIONAL  on grass  " + key + score.text + " }"),
                scene.seed);
    std::vector<std::int64_t> wanted =
        best_first(cells_where(map.size, [&](Point cell) { return scene.shows(cell, "grass"); }));
    wanted.resize(std::min<std::size_t>(wanted.size(), 7));
    REQUIRE(best_first(marked_cells(map)) == wanted);
  });
}

TEST_CASE("`highest` takes the best cell that passes `against`, however many better ones fail") {
  int past_the_best = 0;
  for_each_scene(80, [&](const Scene& scene, const PlainExpression& score, Random&) {
    Quantity best_grass;
    Quantity best_passing;
    for (const Point cell :
         cells_where(scene.before.size, [&](Point cell) { return scene.shows(cell, "grass"); })) {
      best_grass = std::max(best_grass, score.at(cell));
      const auto is_rock = [&](Point step) { return scene.shows(cell + step, "rock"); };
      if (std::ranges::any_of(steps, is_rock))
        best_passing = std::max(best_passing, score.at(cell));
    }
    const std::optional<Map> map = map_of(
        scene.text("mark { on grass  against rock  highest " + score.text + " }"), scene.seed);
    REQUIRE(map.has_value() == best_passing.has_value());
    if (!map) return;
    REQUIRE(score.at(marked_cells(*map).at(0)) == best_passing);
    past_the_best += best_passing < best_grass ? 1 : 0;
  });
  CHECK(past_the_best > 3);
}

TEST_CASE(
    "a box passes `where` on all of its cells and `against` on a side, and is ranked by its "
    "middle") {
  int placed = 0;
  for_each_scene(150, [&](const Scene& scene, const PlainExpression& where, Random& random) {
    const PlainExpression score = random_expression(scene, random, 1);
    const Size size{random.between(1, 3), random.between(1, 2)};
    const auto is_rock = [&](Point cell) { return scene.shows(cell, "rock"); };
    const auto passes = [&](Box box) {
      const std::array<Box, 4> beyond = {{{box.x, box.y - 1, box.width, 1},
                                          {box.x, box.bottom(), box.width, 1},
                                          {box.x - 1, box.y, 1, box.height},
                                          {box.right(), box.y, 1, box.height}}};
      return Box::of(scene.before.size).contains(box) &&
             holds_all_over(box, [&](Point cell) { return holds(where.at(cell)); }) &&
             std::ranges::any_of(beyond, [&](Box side) { return holds_all_over(side, is_rock); });
    };
    Quantity best;
    for (const Point corner : cells_where(
             scene.before.size, [&](Point cell) { return passes(Box::of(size).moved(cell)); })) {
      best = std::max(best, score.at(Box::of(size).moved(corner).centre()));
    }
    const std::optional<Map> map =
        map_of(scene.text("mark { size_x " + std::to_string(size.width) + "  size_y " +
                          std::to_string(size.height) + "  against rock  where " + where.text +
                          "\nhighest " + score.text + " }"),
               scene.seed);
    REQUIRE(map.has_value() == best.has_value());
    if (!map) return;
    const Box box = boxes_named(*map, "mark").at(0);
    REQUIRE(passes(box));
    REQUIRE(score.at(box.centre()) == best);
    ++placed;
  });
  CHECK(placed > 50);
}

TEST_CASE("a share is of the cells that pass, rounded down") {
  for_each_scene(80, [](const Scene& scene, const PlainExpression& where, Random& random) {
    const int share = random.below(5) * 25 - random.below(2) * 3 + 3;
    const std::string count = std::to_string(std::min(share, 100));
    const Map map = *map_of(
        scene.text("mark { count " + count + "%  on grass, floor  where " + where.text + " }"),
        scene.seed);
    const auto passes = [&](Point cell) {
      return (scene.shows(cell, "grass") || scene.shows(cell, "floor")) && holds(where.at(cell));
    };
    REQUIRE(std::ssize(marked_cells(map)) ==
            std::ssize(cells_where(map.size, passes)) * std::min(share, 100) / 100);
    REQUIRE(std::ranges::all_of(marked_cells(map), passes));
  });
}

TEST_CASE("`apart` keeps subjects apart, and leaves no place unused that it allows") {
  for_each_scene(60, [](const Scene& scene, const PlainExpression&, Random& random) {
    const int apart = random.between(1, 9);
    const Size size{random.between(1, 2), random.between(1, 2)};
    const Map map =
        *map_of(scene.text("mark { count 2000  flags OPTIONAL  size_x " +
                           std::to_string(size.width) + "  size_y " + std::to_string(size.height) +
                           "  apart " + std::to_string(apart) + " }"),
                scene.seed);
    const std::vector<Box> boxes = boxes_named(map, "mark");
    const auto count_close_to = [&](Box box) {
      return std::ranges::count_if(boxes, [&](Box other) {
        const Point gap{std::max(0, std::abs(box.x - other.x) - size.width + 1),
                        std::max(0, std::abs(box.y - other.y) - size.height + 1)};
        return squared_distance(gap, {}) < apart * apart;
      });
    };
    for (const Box box : boxes) REQUIRE(count_close_to(box) == 1);
    REQUIRE(holds_all_over(
        {0, 0, map.size.width - size.width + 1, map.size.height - size.height + 1},
        [&](Point corner) { return count_close_to(Box::of(size).moved(corner)) > 0; }));
  });
}

TEST_CASE("with FIND, `away` is that of a match's nearest cell, and `x` that of its middle") {
  for_each_scene(60, [](const Scene& scene, const PlainExpression&, Random&) {
    const auto score = [&](Box hut) {
      int least = 1 << 20;
      for (const Point gold :
           cells_where(scene.before.size, [&](Point cell) { return scene.shows(cell, "gold"); })) {
        const Point nearest{std::clamp(gold.x, hut.x, hut.right() - 1),
                            std::clamp(gold.y, hut.y, hut.bottom() - 1)};
        least = std::min(least, static_cast<int>(std::sqrt(squared_distance(gold, nearest))));
      }
      return 3 * least - hut.centre().x;
    };
    const Map map = *map_of(scene.text("hut { flags FIND  as chosen  highest 3 * away(gold) - x }"),
                            scene.seed);
    const std::vector<Box> huts = boxes_named(map, "hut");
    const auto chosen =
        std::ranges::find(map.structures, std::vector<std::string>{"chosen"}, &MapStructure::also);
    REQUIRE(chosen != map.structures.end());
    REQUIRE(score(chosen->box) == std::max(score(huts[0]), score(huts[1])));
  });
}

}  // namespace
}  // namespace mapgen::test
