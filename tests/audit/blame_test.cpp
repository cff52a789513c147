#include <vector>

#include "grid/random.hpp"
#include "support/expect.hpp"

namespace mapgen::test {
namespace {

struct Blamed : Shell {
  // Applies a jq filter to the failure of a.struct's seed 0, which must survive `merge`.
  std::string failure(const std::string& filter, const std::string& options = "") const {
    run("mapgen audit a.struct --seeds 0 -o report.json " + options);
    CHECK(run("mapgen merge report.json -f json").out == read("report.json"));
    return output_of(*this, "jq -cr '.failures[0] | " + filter + "' report.json");
  }
};

TEST_CASE_FIXTURE(Blamed, "a failed conjunction names its first failing part, whatever its form") {
  write("a.struct", R"(include "tiles" map { stamp { "@.>" } })");
  const std::vector<std::string> holding = {"1",
                                            "(width > 1 and 2)",
                                            "not 0",
                                            "(0 or 1 and 1)",
                                            "max(1 and 0, 3) == 3",
                                            "distance(start, stairs) == 2"};
  const std::vector<std::string> failing = {"0",      "(1 and width < 2)", "not (1 and 1)",
                                            "-1 + 1", "1 / 0 == 0",        "cells(floor) * 2 > 5"};
  Random random(1);
  const auto pick = [&](const std::vector<std::string>& parts) {
    return parts[random.next() % parts.size()];
  };
  std::string options;
  std::string expected;
  for (int check = 0; check < 60; ++check) {
    std::string text;
    for (int before = check % 4; before > 0; --before) text += pick(holding) + " AND ";
    const std::string part = pick(failing);
    text += part + " and " + pick(check % 2 == 0 ? holding : failing);
    // The number keeps each check from being a repeat.
    options += " --expect ' " + text + " and " + std::to_string(check) + "'";
    expected += part + '\n';
  }
  CHECK(failure(".failed_parts[]", options) == expected);
  CHECK(failure(".failed_parts", "--expect '0 or 1 and 0' --expect '(1 and 0)'") == "null\n");
}

TEST_CASE_FIXTURE(Blamed, "an unmet ensure names its part, and not its condition") {
  write("a.struct",
        "include \"tiles\" map { stamp { \"@.>\" }\n"
        "ensure width == 3 and height > 1 and width > 5 when 1 and 2 }");
  check_refused(*this, "mapgen a.struct --seed 0", "does not meet 'height > 1' in 'ensure width",
                1);
}

TEST_CASE_FIXTURE(Blamed, "a small structure that restarts the map is to be given attempts") {
  const auto hint = [&](const std::string& own, int count) {
    write("a.struct",
          "include \"tiles\"\n"
          "pen { size_x 2 size_y 1 " +
              own +
              " relations { floor { flags FILL } "
              "gold { where x > 9\n chance 50% } } }\n"
              "map { size_x " +
              std::to_string(count * 4) + " size_y " + std::to_string(count) +
              " relations { pen { count " + std::to_string(count) + " } } }");
    return run("mapgen a.struct --seed 0");
  };
  CHECK(contains(hint("", 30).err, "give 'pen' its own 'attempts'"));
  CHECK(hint("attempts 100", 30).status == 0);
  const Result spent = hint("attempts 1", 30);
  CHECK(spent.status == 1);
  CHECK_FALSE(contains(spent.err, "its own 'attempts'"));
}

TEST_CASE_FIXTURE(Blamed, "a room's wall is blamed with the line that placed the room") {
  write("a.struct", R"(include "tiles"
shed { size_x 1  size_y 3  relations { wall { flags FILL } } }
map { size_x 9  size_y 3  relations { floor { flags FILL }
  shed { x 0 }
  shed { x 6 }
} }
)");
  CHECK(failure(".blame[] | [.role, .line, .placed_by]") ==
        R"(["barrier",2,{"structure":"shed","file":"a.struct","line":5}]
["pocket",3,null]
)");
}

TEST_CASE_FIXTURE(Blamed, "a way that should not be there is drawn, with the line that opened it") {
  write("a.struct", R"(include "things"
map { quest { from start  to stairs }
  stamp { "#######"
          "#@rR.>#"
          "#.###.#"
          "#..#..#"
          "#######" }
  relations { door { x 3  y 3 } }
}
)");
  for (const std::string check :
       {"not winnable(without red_door)", "not reachable(start, stairs, without red_door)"}) {
    CAPTURE(check);
    CHECK(failure(".picture | .flood, .rows[1:4][]", "--expect '" + check + "'") ==
          "way\n#xrR.x#\n#x###x#\n#xxxxx#\n");
    CHECK(failure(".blame[0] | [.role, .structure, .line]", "--expect '" + check + "'") ==
          "[\"way\",\"door\",8]\n");
  }
}

TEST_CASE_FIXTURE(Blamed, "a way that should not be there may lead through a portal") {
  write("a.struct", R"(include "things" map { stamp { "@.O#..O.>" } })");
  CHECK(failure(".picture.rows[]", "--expect 'not reachable(start, stairs)'") == "xxx#..xxx\n");
}

TEST_CASE_FIXTURE(Blamed, "under gravity, the way round a gate is drawn with its jumps") {
  write("a.struct", R"(include "platforms"  include "things"
map { quest { from start  to stairs }  gravity { jump 2  leap 2 }
  stamp { "#.......#"
          "#@r.R..>#"
          "#########" } }
)");
  const std::string check = "--expect 'not might_win(without red_door)'";
  CHECK(failure(".picture | [.flood, .rows[1][4:5], .rows[1][7:8]]", check) ==
        "[\"way\",\"R\",\"x\"]\n");
}

}  // namespace
}  // namespace mapgen::test
