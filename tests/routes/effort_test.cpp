// Costs are judged by the work that a seed is charged, which is the same on every machine.
#include <algorithm>

#include "generate/routing/search/bucket_queue.hpp"
#include "generate/routing/search/packed_surroundings.hpp"
#include "routes/scenes.hpp"
#include "support/grids.hpp"

namespace mapgen::test {
namespace {

std::int64_t work_of(const std::string& relations) {
  const std::shared_ptr<const Plan> plan = plan_of(
      "map { size_x 256  size_y 256  relations {\ngrass { flags FILL }\n" + relations + "} }");
  Generator generator(*plan);
  REQUIRE(generator.generate(1));
  return generator.work();
}

// One search that fails on the far side of the moat looks at half of the map, for 4 steps a cell.
constexpr std::int64_t failed_search = std::int64_t{4} * 256 * 128;

TEST_CASE("a search that cannot succeed is not made in full for every pair") {
  const std::string land = R"(water { x 50%  y 0  size_x 2  size_y 100% }
    well { x 80%  y 50% }  hut { count 60  gap 3  on grass  near not well, not water })";
  for (const char* ends : {"connect hut  loops 3", "count all  from hut  to well"}) {
    CAPTURE(ends);
    CHECK(work_of(land + "\npassage { on grass  door door  flags OPTIONAL  " + ends + " }") <
          3 * failed_search);
  }
}

TEST_CASE("many natural routes to one end cost less than three searches of the whole map") {
  CHECK(work_of(R"(well { x 50%  y 50% }  hut { count 200  gap 3  on grass  near not well }
    passage { count all  from hut  to well  on grass  door door  route natural })") <
        6 * failed_search);
}

TEST_CASE("a short way to the map's edge is found without a search of the whole map") {
  const std::string ends = "start { x 9  y 99 }  stairs { x 0  y 105 }\n";
  for (const char* style : {"tidy", "natural"}) {
    CAPTURE(style);
    CHECK(work_of(ends + "passage { from start  to stairs  on grass  route " + style + " }") <
          work_of(ends) + failed_search / 10);
  }
}

TEST_CASE("a tidy route runs straight along the longest maps, either way") {
  for (const char* ends : {"from start  to stairs", "from stairs  to start"}) {
    const std::string text = std::string("map { size_x 32768  size_y 3  relations {\n") +
                             "start { x 1  y 1 }  stairs { x 32766  y 1 }\n" +
                             "passage { route tidy  " + ends + " } } }";
    CHECK(for_each_map(text, 1, [](const Map& map) {
            CHECK(cells_showing(map, "passage").count() == 32764);
          }) == 1);
  }
}

TEST_CASE("packed surroundings are those that are read from the grids") {
  Random random(6);
  PackedSurroundings packed;
  for (int round = 0; round < 40; ++round) {
    const Size size{random.between(1, 150), random.between(1, 40)};
    std::array<BitGrid, 4> grids;
    for (BitGrid& grid : grids) grid = random_grid(size, 60, random);
    const Point first = random.cell_in(size);
    const Box bounds = Box::between(first, random.cell_in(size));
    const Terrain terrain{grids[0], bounds, bounds.clipped(Box::of(size).grown(-1))};
    const RouteEnd end(first);
    const PackedSurroundings::Source source{
        {grids[0], grids[1], grids[2], grids[3]}, terrain, end, end, Box::at(first), nullptr, true};
    const auto is_road = [&](Point cell) { return int{grids[2].has(cell) && grids[3].has(cell)}; };
    packed.start(bounds);
    int wrong = 0;
    Shape{bounds}.for_each_cell([&](Point cell) {
      const PackedSurroundings::Cell fast = packed.at(source, cell.x - bounds.x, cell.y - bounds.y);
      wrong += int{(fast.around().planes & low_bits(48)) != source.layers.around(cell).planes};
      for (const Point step : window_offsets) {
        wrong +=
            int{((fast.special() & window_bit(step)) == 0) != terrain.inner.contains(cell + step)};
        wrong += int{fast.gap(step) != steps_between(cell + step, first)};
      }
      std::array<int, 2> roads{};
      for (const int off : {-3, -2, 2, 3}) {
        roads[0] += is_road(cell + Point{off, 0});
        roads[1] += is_road(cell + Point{0, off});
      }
      wrong += int{fast.roads_beside() != roads};
    });
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("the bucket queue gives the lowest key, and of equal keys the latest") {
  Random random(5);
  BucketQueue<int> queue;
  for (int round = 0; round < 30; ++round) {
    queue.clear();
    std::vector<std::pair<std::int64_t, int>> waiting;  // each key, and its item negated
    const int spread = std::array{5, 300, 200'000, 50'000'000, 2}[round % 5];
    const int base = round % 2 == 0 ? 0 : round % 4 == 1 ? (1 << 17) - 100 : 1 << 24;
    for (int item = 0; item < 600; ++item) {
      waiting.emplace_back(base + random.below(spread), -item);
      queue.push(waiting.back().first, item);
      while (!waiting.empty() && random.percent(45)) {
        const auto lowest = std::min_element(waiting.begin(), waiting.end());
        const auto [key, popped] = queue.pop();
        REQUIRE(*lowest == std::pair(key, -popped));
        waiting.erase(lowest);
      }
      REQUIRE(queue.empty() == waiting.empty());
    }
  }
}

}  // namespace
}  // namespace mapgen::test
