#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <mapgen/mapgen.hpp>
#include <string>
#include <thread>
#include <vector>

#include "keep.hpp"

namespace mapgen::test {
namespace {

constexpr const char* porch = R"(include "tiles"
map {
  size_x 4 size_y 1
  relations {
    floor { x 0 y 0 size_x 3 size_y 1 }
    wall { x 2 y 0 size_x 1 size_y 1 }
  }
}
)";

Map map_of(const char* text, std::uint64_t seed) {
  Definition definition;
  definition.load_text("mine.struct", text);
  Map map;
  REQUIRE(map.generate(definition, seed));
  return map;
}

}  // namespace

TEST_CASE("a cell's strokes name their lines, top first") {
  Map map = map_of(porch, 1);
  REQUIRE(map.cell_strokes(2, 0) == std::vector{1, 0});
  CHECK(map.stroke(1).line == 6);
  CHECK(map.stroke(1).file == std::string("mine.struct"));
  CHECK(map.tile(map.stroke(1).tile).name == std::string("wall"));
  CHECK(map.structure(map.stroke(0).structure).name == std::string("floor"));
  CHECK(map.cell_strokes(3, 0).empty());
  CHECK(map.cell_strokes(-1, 0).empty());

  std::array strokes = {-1, -1};
  CHECK(mapgen_cell_strokes(map.handle(), 2, 0, strokes.data(), 1) == 2);
  CHECK(strokes == std::array{1, -1});

  using Marks = std::vector<std::uint8_t>;
  CHECK(map.line_cells("mine.struct", 5) ==
        Marks{MAPGEN_SHOWING, MAPGEN_SHOWING, MAPGEN_PAINTED_OVER, MAPGEN_UNTOUCHED});
  CHECK(map.line_cells("other.struct", 5) == Marks(4, MAPGEN_UNTOUCHED));
  CHECK_THROWS_AS(map.replay(3), Error);
}

TEST_CASE("a line that makes a structure has all that the structure painted") {
  Map map = map_of(R"(include "tiles"
hut { size_x 2 size_y 1 y 0 relations { floor { flags FILL } } }
map { size_x 5 size_y 1 relations {
  hut { x 0 }
  hut { x 3 }
} })",
                   1);
  CHECK(map.line_cells("mine.struct", 5) ==
        std::vector<std::uint8_t>{0, 0, 0, MAPGEN_SHOWING, MAPGEN_SHOWING});
}

TEST_CASE("all cells at once, the replay and the strokes agree with each cell") {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Map map = map_of(keep, seed);
    const Info info = map.info();
    CHECK(mapgen_structure_at(map.handle(), info.structure_count - 1) != nullptr);
    CHECK(mapgen_structure_at(map.handle(), info.structure_count) == nullptr);
    const int half = info.stroke_count / 2;
    const std::vector<std::uint16_t> whole = map.replay(info.stroke_count);
    const std::vector<std::uint16_t> halfway = map.replay(half);
    const Cells& cells = map.cells();
    for (int index = 0; index < info.width * info.height; ++index) {
      const Cell cell = map.cell(index % info.width, index / info.width);
      REQUIRE(cells.tiles[index] == cell.tile->index);
      REQUIRE(cells.under[index] == cell.under->index);
      REQUIRE(cells.id_1[index] == cell.id_1);
      REQUIRE(cells.id_2[index] == cell.id_2);
      REQUIRE(whole[index] == cell.tile->index);
      const std::vector<int> strokes = map.cell_strokes(index % info.width, index / info.width);
      const auto top = std::ranges::find_if(strokes, [&](int stroke) { return stroke < half; });
      REQUIRE(halfway[index] == (top == strokes.end() ? 0 : map.stroke(*top).tile));
    }
  }
}

TEST_CASE("threads may be the first to read one map together") {
  const Map map = map_of(keep, 3);
  std::array<std::string, 4> names;
  std::vector<std::thread> threads;
  threads.reserve(names.size());
  for (std::string& name : names) threads.emplace_back([&] { name = map.structure(1).name; });
  for (std::thread& thread : threads) thread.join();
  CHECK(std::ranges::count(names, "room") == 4);
}

}  // namespace mapgen::test
