#include <map>
#include <set>

#include "patterns/maps.hpp"

namespace mapgen::test {
namespace {

Rows yards() {
  return {"..........#.....", ".###..##..#.###.", ".#,#..##....#,#.", ".#+#......#.###.",
          ".....####.#.....", ".##..#,,#...~~..", ".##..#,,+.#.~~..", ".....####.#....."};
}

// Calls visit(string) for each square that has none of `outside` in it.
template <typename Visit>
void for_each_square(const Rows& rows, int side, bool wraps, std::string_view outside,
                     Visit visit) {
  const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  for_each_glyph(rows, [&](Point corner, char) {
    if (!wraps && (corner.x + side > size.width || corner.y + side > size.height)) return;
    std::string square;
    for (int y = corner.y; y < corner.y + side; ++y) {
      for (int x = corner.x; x < corner.x + side; ++x)
        square += rows[y % size.height][x % size.width];
    }
    if (square.find_first_of(outside) == std::string::npos) visit(square);
  });
}

std::map<std::string, int> windows_of(const Rows& sample, Orientations flags, int side) {
  std::map<std::string, int> counts;
  for (const Rows& turned : turns_of(sample, flags)) {
    for_each_square(turned, side, true, " ", [&](const std::string& square) { ++counts[square]; });
  }
  return counts;
}

int count_strangers(const Rows& map, const std::map<std::string, int>& windows, int side) {
  int strangers = 0;
  for_each_square(map, side, false, " %", [&](const std::string& square) {
    strangers += windows.contains(square) ? 0 : 1;
  });
  return strangers;
}

std::string sample_text(const Rows& sample, Orientations flags) {
  return "include \"tiles\"\nplan {" + flags_text(flags) + stamp_text(sample) + "}\n";
}

TEST_CASE("every window of a collapsed map is one of the sample's, in any shape") {
  Random random(14);
  for (int round = 0; round < 120; ++round) {
    const Size drawn{random.between(1, 7), random.between(1, 7)};
    const Rows sample = round % 3 == 0 ? yards() : random_rows(drawn, "...##~", random);
    const Orientations flags = random_flags(random);
    const int side = random.between(1, 4);
    // Holes leave windows that overlap only corner to corner, and cells that are in none.
    const Size size{random.between(1, 20), random.between(1, 14)};
    Rows shape = random_rows(size, std::string(random.between(4, 40), '*') + ' ', random);
    shape[0][0] = '*';
    const auto plan = plan_of(sample_text(sample, flags) + "map {" + stamp_text(shape) +
                              "layout wfc { sample plan  window " + std::to_string(side) + " } }");
    Generator generator(*plan);
    for (int seed = 0; seed < 3; ++seed) {
      INFO("round ", round, " seed ", seed);
      const Rows map = rows_of(generator, seed);
      CHECK(generator.drawing().attempts == 1);
      CHECK(count_strangers(map, windows_of(sample, flags, side), side) == 0);
      int wrong = 0;
      for_each_glyph(map, [&](Point cell, char glyph) {
        wrong += glyph == '*' || (glyph == ' ') != (glyph_at(shape, cell) == ' ') ? 1 : 0;
      });
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("a large map gets past its contradictions, and owes nothing to earlier seeds") {
  for (const int side : {3, 4}) {
    const auto plan =
        plan_of(sample_text(yards(), {true, true}) + "map { size_x 70  size_y 60  attempts 1\n" +
                "layout wfc { sample plan  window " + std::to_string(side) + " } }");
    Generator generator(*plan);
    const Rows first = rows_of(generator, 0);
    const std::int64_t work = generator.work();
    CHECK(count_strangers(first, windows_of(yards(), {true, true}, side), side) == 0);
    CHECK(rows_of(generator, 1) != first);
    CHECK(rows_of(generator, 0) == first);
    CHECK(generator.work() == work);
  }
}

TEST_CASE("kept tiles stay, and the rest fits round those that the sample has") {
  const std::string start = sample_text(yards(), {true, true}) + R"(
    more { flags FILL  layout wfc { sample plan  keep water, rock } }
    map { size_x 36  size_y 20  attempts 1  relations {
      rock  { count 12 }
      water { x 4-10  y 2-16  size_x 2  size_y 2 }
      water { x 24-30  y 2-16  size_x 2  size_y 2 } )";
  const auto bare = plan_of(start + "} }");
  const auto full = plan_of(start + "more { } } }");
  Generator before(*bare);
  Generator after(*full);
  for (int seed = 0; seed < 20; ++seed) {
    const Rows map = rows_of(after, seed);
    CHECK(count_strangers(map, windows_of(yards(), {true, true}, 3), 3) == 0);
    int lost = 0;
    for_each_glyph(rows_of(before, seed), [&](Point cell, char glyph) {
      lost += (glyph == ' ' ? glyph_at(map, cell) == ' ' : glyph_at(map, cell) != glyph) ? 1 : 0;
    });
    CHECK(lost == 0);
  }
}

TEST_CASE("windows turn up about as often as in the sample") {
  const auto plan = plan_of(sample_text(yards(), {true, true}) +
                            "map { size_x 90  size_y 90  layout wfc { sample plan } }");
  Generator generator(*plan);
  std::map<std::string, double> shares;
  for (const auto& [square, count] : windows_of(yards(), {true, true}, 3)) {
    shares[square] = count / (16.0 * 8 * 8);
  }
  for_each_square(rows_of(generator, 5), 3, false, "",
                  [&](const std::string& square) { shares[square] -= 1 / (88.0 * 88); });
  double misplaced = 0;
  for (const auto& entry : shares) misplaced += std::max(entry.second, 0.0);
  CHECK(misplaced < 0.2);
}

}  // namespace
}  // namespace mapgen::test
