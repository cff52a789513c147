#include "grid/noise.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "grid/random.hpp"

namespace mapgen::test {
namespace {

// The mean difference between cells that lie this far apart, going round the map's edges.
double roughness(const std::vector<std::uint8_t>& cells, Size size, Box part, Point offset) {
  double sum = 0;
  for (int y = part.y; y < part.bottom(); ++y) {
    for (int x = part.x; x < part.right(); ++x) {
      const int other = (y + offset.y) % size.height * size.width + (x + offset.x) % size.width;
      sum += std::abs(cells[y * size.width + x] - cells[other]);
    }
  }
  return sum / static_cast<double>(part.area());
}

TEST_CASE("each rank of a field goes to a hundredth of the cells, whatever the settings") {
  Random random(1);
  Noise noise;
  std::vector<std::uint8_t> cells;
  for (int round = 0; round < 300; ++round) {
    const Size size{random.between(1, 90), random.between(1, 40)};
    const NoiseSettings settings{1 << random.below(16),
                                 random.between(1, 12),
                                 random.below(3) * 50,
                                 random.below(3) * 50,
                                 {4, random.percent(50), random.percent(50)},
                                 random.next()};
    noise.draw(size, settings, cells);
    std::sort(cells.begin(), cells.end());
    std::vector<std::uint8_t> wanted(size.area());
    for (int position = 0; position < size.area(); ++position)
      wanted[position] = position * 100 / size.area();
    REQUIRE(cells == wanted);
  }
}

TEST_CASE("a field has no seam where the map wraps, and has one where it does not") {
  const Size size{75, 50};
  Noise noise;
  std::vector<std::uint8_t> cells;
  for (const bool wraps : {true, false}) {
    double inside = 0;
    double across = 0;
    double down = 0;
    for (std::uint64_t stream = 0; stream < 60; ++stream) {
      noise.draw(size, {.scale = 20, .topology = {4, wraps, wraps}, .stream = stream}, cells);
      inside += roughness(cells, size, {0, 0, 74, 50}, {1, 0});
      across += roughness(cells, size, {74, 0, 1, 50}, {1, 0});
      down += roughness(cells, size, {0, 49, 75, 1}, {0, 1});
    }
    CHECK((across < 1.3 * inside) == wraps);
    CHECK((down < 1.3 * inside) == wraps);
  }
}

TEST_CASE("a field is as rough along its rows and columns as aslant") {
  const Size size{200, 200};
  Noise noise;
  std::vector<std::uint8_t> cells;
  std::array<double, 3> sums{};
  constexpr std::array<Point, 3> offsets = {{{5, 0}, {0, 5}, {3, 4}}};
  for (std::uint64_t stream = 0; stream < 12; ++stream) {
    noise.draw(size, {.scale = 16, .stream = stream}, cells);
    for (int way = 0; way < 3; ++way)
      sums[way] += roughness(cells, size, {0, 0, 190, 190}, offsets[way]);
  }
  CHECK(sums[1] == doctest::Approx(sums[0]).epsilon(0.04));
  CHECK(sums[2] == doctest::Approx(sums[0]).epsilon(0.04));
}

}  // namespace
}  // namespace mapgen::test
