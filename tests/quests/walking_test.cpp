#include <doctest/doctest.h>

#include "measures/measures.hpp"
#include "quests/oracle.hpp"
#include "support/flood.hpp"

namespace mapgen::test {
namespace {

// Walks with locks open, by the walker's top left corner.
struct PlainWalker {
  const Map& map;
  std::string without;
  int width = 1;
  bool heeds_direction = true;  // of ledges and portals

  // The names of the tiles under it; none if it does not fit.
  std::set<std::string> covered(Point corner) const {
    std::set<std::string> names;
    if (width > std::min(map.size.width, map.size.height)) return {};
    for (int index = 0; index < width * width; ++index) {
      Point cell = corner + Point{index % width, index / width};
      if (map.topology.wrap_x) cell.x %= map.size.width;
      if (map.topology.wrap_y) cell.y %= map.size.height;
      if (!Box::of(map.size).contains(cell)) return {};
      if (!map.tile_at(cell).walkable() || map.tile_at(cell).name == without) return {};
      names.insert(map.tile_at(cell).name);
    }
    return names;
  }

  // Whether a ledge under the walker bars a step in that direction.
  bool is_barred(Point corner, int direction) const {
    return heeds_direction && std::ranges::any_of(covered(corner), [&](const std::string& name) {
             return name.starts_with("ledge_") &&
                    (direction >= 4 || !name.ends_with(direction_names[direction]));
           });
  }

  bool are_joined(Point a, Point b) const {
    for (int direction = 0; direction < map.topology.moves; ++direction) {
      Point next = a;
      if (map.topology.step(next, direction, map.size) && next == b && !is_barred(a, direction) &&
          !is_barred(b, direction)) {
        return true;
      }
    }
    const auto leads = [&](const Tile& from, const Tile& to) {
      return from.rule == Rule::leads_to && to.answers_to(from.rule_target);
    };
    return width == 1 && (leads(map.tile_at(a), map.tile_at(b)) ||
                          (!heeds_direction && leads(map.tile_at(b), map.tile_at(a))));
  }

  std::vector<Point> places() const {
    std::vector<Point> corners;
    BitGrid(map.size, true).for_each([&](Point cell) {
      if (!covered(cell).empty()) corners.push_back(cell);
    });
    return corners;
  }

  // Moves the places that are one step from `front` out of `unseen`, and gives them.
  std::vector<Point> advance(const std::vector<Point>& front, std::vector<Point>& unseen) const {
    std::vector<Point> next;
    std::erase_if(unseen, [&](Point to) {
      if (std::ranges::none_of(front, [&](Point from) { return are_joined(from, to); }))
        return false;
      next.push_back(to);
      return true;
    });
    return next;
  }

  Quantity distance() const {
    std::vector<Point> unseen = places();
    std::vector<Point> front = unseen;
    std::erase_if(front, [&](Point cell) { return !covered(cell).contains("start"); });
    for (int length = 0; !front.empty(); ++length, front = advance(front, unseen)) {
      for (const Point cell : front) {
        if (covered(cell).contains("goal")) return length;
      }
    }
    return std::nullopt;
  }

  int regions() const {
    int count = 0;
    for (std::vector<Point> unseen = places(); !unseen.empty(); ++count) {
      std::vector<Point> front{unseen.back()};
      for (unseen.pop_back(); !front.empty();) front = advance(front, unseen);
    }
    return count;
  }
};

TEST_CASE("ledges, portals, `without` and `width` agree with a walk cell by cell") {
  Random random(7);
  Measures measures;
  int wide_ways = 0;
  int barred_ways = 0;
  for (int round = 0; round < 1500; ++round) {
    const Size size{round % 50 == 0 ? 66 : random.between(3, 9), 3 + round % 5};
    const int width = std::max(1, random.between(0, 3));
    const int walls = random.between(0, 70 / (width * width));
    std::vector<std::string> rows(size.height, std::string(size.width, '.'));
    for (std::string& row : rows) {
      for (char& glyph : row) glyph = random.percent(walls) ? '#' : '.';
    }
    for (const char glyph : std::string_view("oopqxLnesw*@@G")) {
      const Point cell = random.cell_in(size);
      rows[cell.y][cell.x] = glyph;
    }
    const std::vector stack{quest_map(rows, nth_topology(round))};
    const std::string blocked = std::array{"", "", "gold", "portal", "goal"}[random.below(5)];
    INFO("round ", round, " width ", width, " without ", blocked, stack_text(stack));
    const ReadStack views(stack);
    measures.reset(*views.views()[0]);
    const std::array<Reference, 2> ends{{{.names = {"start"}}, {.names = {"goal"}}}};
    const std::vector<Reference> without(blocked.empty() ? 0 : 1, {.names = {blocked}});
    const Quantity expected = PlainWalker{stack[0], blocked, width}.distance();
    CHECK(measures.measure({measure_row("distance"), ends, {without, width}}) == expected);
    CHECK(measures.measure({measure_row("reachable"), ends, {without, width}}) ==
          expected.has_value());
    CHECK(measures.regions() == PlainWalker{stack[0], "", 1, false}.regions());
    if (width > 1 && expected > 0) ++wide_ways;
    if (expected != PlainWalker{stack[0], blocked, width, false}.distance()) ++barred_ways;
  }
  CHECK(barred_ways > 50);
  CHECK(wide_ways > 50);
}

TEST_CASE("a portal joins regions, and makes no loop") {
  const std::vector stack{quest_map({".o#o."})};
  const ReadStack views(stack);
  Measures measures;
  measures.reset(*views.views()[0]);
  CHECK(measures.measure({measure_row("connected")}) == 1);
  CHECK(measures.measure({measure_row("loops")}) == 0);
}

}  // namespace
}  // namespace mapgen::test
