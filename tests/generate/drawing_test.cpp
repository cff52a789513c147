// Holds the generator's fast paths against the plain cell-by-cell map.
#include "drawing/drawing.hpp"

#include <doctest/doctest.h>

#include <set>

#include "drawing/replay.hpp"
#include "generate/generator.hpp"
#include "language/load.hpp"
#include "support/samples.hpp"

namespace mapgen::test {
namespace {

template <typename Test>
void for_each_definition(Test test) {
  for (const char* folder : {"tests/catalogue", "definitions"}) {
    for (const std::filesystem::path& path : samples_in(folder, ".struct")) {
      if (path.parent_path().filename() == "parts") continue;
      const Loaded loaded = load(read_source_file(path.string()));
      INFO(path.string(), "\n", loaded.messages());
      REQUIRE(loaded.plan != nullptr);
      test(*loaded.plan);
    }
  }
}

// The copies of a tile, or of one that is `like` it, that show in some cell.
std::int64_t plain_count(const Drawing& drawing, const std::vector<int>& painters, TypeId type) {
  std::set<int> shown;
  for (const int stroke : painters) {
    if (stroke < 0) continue;
    const Instance& instance = drawing.instances[drawing.strokes[stroke].instance];
    const Tile& tile = drawing.catalog.tiles[drawing.strokes[stroke].tile];
    if (tile.answers_to(drawing.catalog.types[type].name) && !instance.is_hidden)
      shown.insert(drawing.strokes[stroke].instance);
  }
  return std::ssize(shown);
}

void check_view(const Plan& plan, Generator& generator) {
  Map map;
  replay(generator.drawing(), map);
  MapView& view = generator.view();
  BitGrid cells;
  map.select(cells, [](const Tile& tile) { return tile.walkable(); });
  CHECK(cells == view.walkable());
  map.select(cells, [](const Tile& tile) { return tile.kind == Kind::door; });
  CHECK(cells == view.doors());

  Map window;
  std::vector<int> painters;
  replay_window(generator.drawing(), Box::of(map.size), window, painters);
  CHECK(window.tiles == map.tiles);
  for (const Tile& shown : map.legend) {
    INFO(shown.name);
    const Reference reference{.types = {plan.type_named.at(shown.name)}};
    map.select(cells, [&](const Tile& tile) { return tile.name == shown.name; });
    CHECK(view.count_cells(reference) == cells.count());
    CHECK(view.count_structures(reference) ==
          plain_count(generator.drawing(), painters, reference.types.front()));
  }
}

TEST_CASE("the audit's bit grids and counts are those of the rendered map") {
  for_each_definition([](const Plan& plan) {
    Generator generator(plan);
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      CAPTURE(seed);
      REQUIRE(generator.generate(seed));
      check_view(plan, generator);
    }
  });
}

TEST_CASE("a map owes nothing to the seeds that its generator made before") {
  for_each_definition([](const Plan& plan) {
    Generator veteran(plan);
    for (std::uint64_t seed = 100; seed < 112; ++seed) {
      CAPTURE(seed);
      Generator novice(plan);
      REQUIRE(veteran.generate(seed) == novice.generate(seed));
      Map first;
      Map second;
      replay(veteran.drawing(), first);
      replay(novice.drawing(), second);
      CHECK(first.tiles == second.tiles);
      CHECK(first.id_2 == second.id_2);
      CHECK(first.structures == second.structures);
      CHECK(first.routes == second.routes);
    }
  });
}

TEST_CASE("a route's cells are orthogonal steps") {
  for_each_definition([](const Plan& plan) {
    Generator generator(plan);
    Map map;
    for (std::uint64_t seed = 0; seed < 8 && generator.generate(seed); ++seed) {
      replay(generator.drawing(), map);
      int jumps = 0;
      for (const MapRoute& route : map.routes) {
        for (std::size_t index = 1; index < route.cells.size(); ++index) {
          const Point step = route.cells[index] - route.cells[index - 1];
          if (std::abs(step.x) + std::abs(step.y) != 1) ++jumps;
        }
      }
      CHECK(jumps == 0);
    }
  });
}

}  // namespace
}  // namespace mapgen::test
