#include "measures/measures.hpp"

#include <doctest/doctest.h>

#include <functional>

#include "map/read_view.hpp"
#include "support/flood.hpp"
#include "support/grids.hpp"

namespace mapgen::test {
namespace {

enum : TileIndex { wall, floor, door, start, gold, statue };

Map blank_map(Size size, Topology topology) {
  Map map;
  map.size = size;
  map.topology = topology;
  map.legend = {{"wall", "#", {}, Kind::wall},  {"floor", ".", {}, Kind::floor},
                {"door", "+", {}, Kind::door},  {"start", "@", {}, Kind::floor},
                {"gold", "*", {}, Kind::floor}, {"statue", "S", {}, Kind::obstacle}};
  map.tiles.assign(size.area(), wall);
  return map;
}

Map drawn_map(const std::vector<std::string>& rows, Topology topology = {}) {
  Map map = blank_map({int(rows[0].size()), int(rows.size())}, topology);
  map.tiles.clear();
  for (const std::string& row : rows) {
    for (const char glyph : row) map.tiles.push_back(std::string_view("#.+@*S").find(glyph));
  }
  return map;
}

Map random_map(Random& random, Topology topology) {
  const BitGrid open = awkward_grid(random);
  Map map = blank_map(open.size(), topology);
  open.for_each(
      [&](Point cell) { map.tiles[map.index_of(cell)] = random.percent(9) ? door : floor; });
  for (const TileIndex tile : {start, start, gold, gold, statue}) {
    if (random.percent(60)) map.tiles[random.below(int(map.tiles.size()))] = tile;
  }
  return map;
}

Reference named(std::vector<std::string> names) { return {.names = std::move(names)}; }

Quantity measure(const Map& map, std::string_view name, const std::vector<Reference>& of = {}) {
  ReadView view;
  view.reset(map);
  Measures measures;
  measures.reset(view);
  const int row = measure_row(name);
  return measures.measure({row, std::span(of).first(measure_table()[row].argument_count())});
}

// Every measure, a cell at a time.
struct Oracle {
  explicit Oracle(const Map& of) : map(of) {
    map.select(open, [](const Tile& tile) { return tile.walkable(); });
  }

  bool opens(Point cell, int direction) const {
    return map.topology.step(cell, direction, map.size) && open.test(cell);
  }

  int count(const std::function<bool(Point)>& wanted) const {
    int total = 0;
    open.for_each([&](Point cell) { total += wanted(cell); });
    return total;
  }

  int dead_ends() const {
    return count([&](Point cell) {
      int ways = 0;
      for (int way = 0; way < map.topology.moves; ++way) ways += opens(cell, way);
      return ways == 1;
    });
  }

  int dead_doors() const {
    return count([&](Point cell) {
      return map.tile_at(cell).kind == Kind::door && !(opens(cell, north) && opens(cell, south)) &&
             !(opens(cell, east) && opens(cell, west));
    });
  }

  int diagonal_gaps() const {
    return count([&](Point at) { return opens(at, 4) && !opens(at, north) && !opens(at, east); }) +
           count([&](Point at) { return opens(at, 5) && !opens(at, south) && !opens(at, east); });
  }

  // The pieces that the blocked cells fall into, but for the one that is the outside. A map that
  // wraps one way is a ring, with an inside too.
  int islands() const {
    const Topology topology = map.topology;
    BitGrid blocked;
    const Point rim{topology.wrap_x ? 0 : 1, topology.wrap_y ? 0 : 1};
    blocked.crop(open, {-rim.x, -rim.y, map.size.width + 2 * rim.x, map.size.height + 2 * rim.y});
    blocked = inverted(blocked);
    const Topology dual{12 - topology.moves, topology.wrap_x, topology.wrap_y};
    return int(plain_flood(blocked, dual).sizes.size()) - 1;
  }

  // For each cell that shows the tile, where one stands to be at it.
  std::vector<std::vector<Point>> footings(TileIndex tile) const {
    std::vector<std::vector<Point>> all;
    BitGrid(map.size, true).for_each([&](Point cell) {
      if (map.tiles[map.index_of(cell)] != tile) return;
      std::vector<Point>& places = all.emplace_back(open.test(cell) ? 1 : 0, cell);
      for (int way = 0; way < map.topology.moves && !open.test(cell); ++way) {
        Point next = cell;
        if (map.topology.step(next, way, map.size) && open.test(next)) places.push_back(next);
      }
    });
    return all;
  }

  void check_walk(TileIndex from, TileIndex to) const {
    std::vector<Point> sources;
    for (const auto& places : footings(from))
      sources.insert(sources.end(), places.begin(), places.end());
    const std::vector<int> lengths = plain_distances(open, map.topology, sources);
    Quantity nearest;
    bool all = !footings(to).empty();
    for (const auto& places : footings(to)) {
      bool reached = false;
      for (const Point cell : places) {
        const int length = lengths[map.index_of(cell)];
        if (length < 0) continue;
        reached = true;
        nearest = std::min<std::int64_t>(nearest.value_or(length), length);
      }
      all = all && reached;
    }
    const std::vector<Reference> ends = {named({map.legend[from].name}),
                                         {.glyph = map.legend[to].glyph}};
    REQUIRE(measure(map, "distance", ends) == nearest);
    REQUIRE(measure(map, "reachable", ends) == all);
  }

  const Map& map;
  BitGrid open;
};

}  // namespace

TEST_CASE("every measure agrees with a plain oracle, under wrap and 8 moves too") {
  Random random(5);
  for (int round = 0; round < 640; ++round) {
    CAPTURE(round);
    const Map map = random_map(random, nth_topology(round));
    const Oracle oracle(map);
    const auto regions = std::ssize(plain_flood(oracle.open, map.topology).sizes);

    REQUIRE(measure(map, "regions") == regions);
    REQUIRE(measure(map, "connected") == (regions == 1));
    REQUIRE(measure(map, "width") == map.size.width);
    REQUIRE(measure(map, "height") == map.size.height);
    REQUIRE(measure(map, "walkable") == oracle.count([](Point) { return true; }));
    REQUIRE(measure(map, "cells", {named({"door"})}) == std::ranges::count(map.tiles, door));
    REQUIRE(measure(map, "count", {named({"gold"})}) == std::ranges::count(map.tiles, gold));
    REQUIRE(measure(map, "dead_ends") == oracle.dead_ends());
    REQUIRE(measure(map, "dead_doors") == oracle.dead_doors());
    REQUIRE(measure(map, "diagonal_gaps") == oracle.diagonal_gaps());
    if (!map.topology.wrap_x || !map.topology.wrap_y) {
      REQUIRE(measure(map, "loops") == oracle.islands());
    }
    oracle.check_walk(start, gold);
    oracle.check_walk(statue, gold);
    oracle.check_walk(start, statue);
  }
}

TEST_CASE("on a map that wraps both ways, each way right round is a loop") {
  const Topology torus{4, true, true};
  CHECK(measure(drawn_map({"...", "...", "..."}, torus), "loops") == 2);
  CHECK(measure(drawn_map({"#.#", "...", "#.#"}, torus), "loops") == 2);
  CHECK(measure(drawn_map({"###", "...", "#.#"}, torus), "loops") == 1);
  CHECK(measure(drawn_map({".#.#", "####", ".#..", ".#.#"}, torus), "loops") == 0);
  CHECK(measure(drawn_map({"#.#.", ".#.#", "#.#.", ".#.#"}, {8, true, true}), "loops") == 9);
}

TEST_CASE("a read map's structures can be counted and walked to") {
  Map map = drawn_map({"#####....",  //
                       "#.*.#.@.*",  //
                       "#####..SS"});
  map.structures = {{"map", -1, {0, 0, 9, 3}}, {"vault", 0, {0, 0, 5, 3}, 0, 0, {}, "room"},
                    {"gold", 1, {2, 1, 1, 1}}, {"gold", 1, {3, 1, 1, 1}},  // painted over
                    {"gold", 0, {8, 1, 1, 1}},  // painted over by more gold
                    {"gold", 0, {8, 1, 1, 1}}, {"statue", 0, {7, 2, 2, 1}}};
  CHECK(measure(map, "count", {named({"gold"})}) == 2);
  CHECK(measure(map, "count", {named({"room", "gold"})}) == 1);
  CHECK(measure(map, "count", {named({"statue"})}) == 1);
  CHECK(measure(map, "cells", {named({"vault", "floor"})}) == 2);
  CHECK(measure(map, "distance", {named({"start"}), named({"statue"})}) == 1);
  // Reaching a room's wall is not reaching the room, nor is it a way out.
  CHECK(measure(map, "reachable", {named({"start"}), named({"vault"})}) == 0);
  CHECK(measure(map, "distance", {named({"vault"}), named({"start"})}) == Quantity{});
}

TEST_CASE("an answer is kept for its own arguments and its own map") {
  const Map first = drawn_map({"@**"});
  const Map second = drawn_map({"*#@"});
  const std::vector<Reference> golds = {named({"gold"})};
  const std::vector<Reference> starts = {named({"start"})};
  const int cells = measure_row("cells");
  ReadView view;
  Measures measures;
  view.reset(first);
  measures.reset(view);
  CHECK(measures.measure({cells, golds}) == 2);
  CHECK(measures.measure({cells, starts}) == 1);
  CHECK(measures.regions() == 1);
  view.reset(second);
  measures.reset(view);
  CHECK(measures.measure({cells, golds}) == 1);
  CHECK(measures.regions() == 2);
}

}  // namespace mapgen::test
