#include <set>

#include "measures/measures.hpp"
#include "patterns/maps.hpp"

namespace mapgen::test {
namespace {

std::int64_t measured(const Plan& plan, const std::string& query) {
  Generator generator(plan);
  REQUIRE(generator.generate(0));
  Measures measures;
  measures.reset(generator.view());
  return compile_query(query, "test", &plan).evaluate(measures).value_or(-1);
}

// 'k' is either kind of wall. The stamp has a character on each of its four sides.
int plain_occurrences(const Rows& map, const Rows& stamp, Orientations flags, int wrap) {
  const std::vector<Rows> turns = turns_of(stamp, flags);
  int count = 0;
  for (const Rows& form : std::set(turns.begin(), turns.end())) {
    for_each_glyph(map, [&](Point corner, char) {
      bool shows = true;
      for_each_glyph(form, [&](Point cell, char wanted) {
        cell = cell + corner;
        if ((wrap & 1) != 0) cell.x %= static_cast<int>(map.front().size());
        if ((wrap & 2) != 0) cell.y %= static_cast<int>(map.size());
        const char shown = glyph_at(map, cell);
        shows = shows && (wanted == ' ' || wanted == shown ||
                          (wanted == 'k' && (shown == '#' || shown == '%')));
      });
      count += shows ? 1 : 0;
    });
  }
  return count;
}

TEST_CASE("occurs counts what a look at every place and orientation counts") {
  Random random(9);
  int total = 0;
  for (int round = 0; round < 120; ++round) {
    const int width = round % 5 == 0 ? random.between(62, 67) : random.between(1, 9);
    const Rows map = random_rows({width, random.between(1, 5)}, "...##%", random);
    const Size size{random.between(1, 3), random.between(1, 3)};
    Rows stamp = random_rows(size, "..#k  ", random);
    stamp.front().front() = '.';
    stamp.back().back() = ".k"[random.below(2)];
    const Orientations flags = random_flags(random);
    const int wrap = random.below(4);
    const std::string text = "include \"tiles\"\nmark { legend { \"k\" kind wall }" +
                             flags_text(flags) + stamp_text(stamp) + "}\nmap { wrap " +
                             std::array{"none", "x", "y", "both"}[wrap] + stamp_text(map) + "}";
    INFO(text);
    const int expected = plain_occurrences(map, stamp, flags, wrap);
    CHECK(measured(*plan_of(text), "occurs(mark)") == expected);
    total += expected;
  }
  CHECK(total > 1000);
}

TEST_CASE("the repairs leave none of their blemish on a map of noise") {
  Random random(10);
  for (int round = 0; round < 30; ++round) {
    Rows map = random_rows({16, 9}, "..,,###%%~+", random);
    map.front() = map.back() = std::string(16, '#');
    for (std::string& row : map) row.front() = row.back() = '#';
    // Beside water alone, a door has no wall to copy.
    Rows dry = map;
    for (std::string& row : dry) std::ranges::replace(row, '~', '%');
    const auto mended = [](const Rows& rows, const std::string& relations,
                           const std::string& measure) {
      const std::string text = "include \"tiles\"  include \"repairs\"\nmap {" + stamp_text(rows);
      return measured(*plan_of(text + "relations { " + relations + " } }"), measure);
    };
    CHECK(mended(map, "", "diagonal_gaps") > 0);
    CHECK(mended(map, "no_diagonal_gaps { }", "diagonal_gaps") == 0);
    CHECK(mended(dry, "no_dead_doors { }", "dead_doors") == 0);
  }
}

}  // namespace
}  // namespace mapgen::test
