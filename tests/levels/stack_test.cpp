#include "support/expect.hpp"

namespace mapgen::test {
namespace {

// Each level has a room under the last one's stairs, and as much gold as its number.
struct Pit : Shell {
  Pit() {
    write("pit.struct", R"(include "tiles"
param depth 3
param mood 1-1000
param flood 0
room { size_x 3-8  size_y 3-5  relations { floor { flags FILL }  wall { flags BORDER } } }
map { size_x 16  size_y 8  levels $depth  attempts 20
  relations {
    grass { flags FILL }
    room { below stairs }
    start { in room  below stairs }
    gold { count $level  on grass  x 0-14 }
    stairs { on grass  x 1-14  y 1-6 }
    water { x 15  y 0  size_y 8  when $level == $flood }
  }
  allow disconnected
})");
  }
  std::string output(const std::string& command, int status = 0) const {
    const Result result = run(command);
    INFO(command, "\n", result.err);
    CHECK(result.status == status);
    return result.out;
  }
};

TEST_CASE_FIXTURE(Pit, "each level knows its number, and lies under the one above") {
  CHECK(output(R"(mapgen pit.struct --seeds 0..199 -f json | jq -s '
    def the($name): .structures[] | select(.name == $name);
    length == 600 and ([.[].rows] | unique | length) == 600 and all(group_by(.seed)[];
      map(.level) == [1, 2, 3] and all(.levels == 3 and ([the("gold")] | length) == .level) and
      (map(.params) | unique | length) == 1 and
      ([.[:-1], .[1:]] | transpose | all((.[0] | the("stairs")) as $at | .[1] |
        (the("start") | [.x, .y] == [$at.x, $at.y]) and
        (the("room") | .x < $at.x and $at.x < .x + .width - 1 and
                       .y < $at.y and $at.y < .y + .height - 1))))')") == "true\n");
}

TEST_CASE_FIXTURE(Pit, "more levels, other seeds and threads change no level") {
  const std::string maps = "mapgen pit.struct --seeds 0..39 -f hash ";
  CHECK(output(maps + "--level 2 -j 1") == output(maps + "--level 2 --set depth=7 -j 3"));
  CHECK(output(maps + "--set depth=2-5 | grep '^31 '") ==
        output("mapgen pit.struct --seed 31 --set depth=2-5 -f hash"));
  check_refused(*this, maps + "--level 4", "seed 0 has no level 4: its last is 3", 1);
  check_refused(*this, "mapgen maze --level 1", "--level is for a definition with `levels`");
}

TEST_CASE_FIXTURE(Pit, "levels go to files of their own, and survive JSON") {
  CHECK(
      output("mapgen pit.struct --seed 5 -o 'a{level}.json'; cat a?.json > all.json\n"
             "mapgen render all.json -o '{seed}-{level}.txt'; mapgen maze -o 'm{level}'; echo *") ==
      "5-1.txt 5-2.txt 5-3.txt a1.json a2.json a3.json all.json m{level} pit.struct\n");
  CHECK(output("mapgen render all.json -f json") == output("mapgen pit.struct --seed 5 -f json"));
  check_refused(*this, "mapgen pit.struct --seed 5 -o '{seed}.txt'", "put {seed} and {level}");
  check_refused(*this, "mapgen pit.struct --seed 5 -o a.tmj", "as in -o 'map-{seed}-{level}.tmj'");
}

TEST_CASE_FIXTURE(Pit, "an audit judges every level, names it, and merges") {
  const std::string questions =
      " --expect 'count(gold) < 3' --expect 'cells(water) == 0'"
      " --stat 'count(gold)' --allow-disconnected ";
  const std::string audit = "mapgen audit pit.struct --seeds 0..49 --set flood=2" + questions;
  const std::string text = output(audit, 1);
  CHECK(contains(text, "50 of 50 seeds failed"));
  CHECK(contains(text, "seed 0 fails count(gold) < 3 on level 3; cells(water) == 0 on level 2"));
  CHECK(contains(text, "  Level 2:\n"));
  CHECK(contains(text, "min 1 (seed 0, level 1), mean 2.000, max 3 (seed 0, level 3)\n"));
  run(audit + "--shard 1/2 -o 1.json; " + audit + "--shard 2/2 -o 2.json");
  CHECK(output("mapgen merge 2.json 1.json", 1) == text);
  output("/usr/bin/python3 -m jsonschema -i 1.json \"$SOURCE/docs/schemas/audit.schema.json\"");

  const std::string facts =
      "-f json | jq -c '.checked, .levels_checked, .checks, .stats[0].histogram,"
      " (.failures[] | [.seed, .levels, .shown_level, .picture])'";
  const std::string read = " -f json | mapgen audit --maps - --input json" + questions;
  CHECK(output("mapgen pit.struct --seeds 0..49 --set flood=2" + read + facts, 1) ==
        output(audit + facts, 1));
  CHECK(contains(output("mapgen pit.struct --seed 4 --level 3 --set flood=9" + read, 1),
                 "seed 4, level 3 at"));
}

TEST_CASE_FIXTURE(Pit, "find, diff and why see every level") {
  const std::string find = "mapgen find pit.struct --seeds 0..4 ";
  output(find + "--where 'count(gold) < 3'", 1);
  CHECK(output(find + "--where 'count(gold) == 3 when $level == 3' | wc -l") == "5\n");
  CHECK(output("mapgen pit.struct --seed 2 --level 3 > scrap; " + find + "--like scrap") == "2\n");
  const auto first_after = [&](const std::string& edit) {
    return output("sed '" + edit +
                      "' pit.struct | mapgen diff pit.struct - --seeds 0..9 -f json |"
                      " jq -c '[.changed, .first.differs_in, .first.level]'",
                  1);
  };
  CHECK(first_after("s/flood 0/flood 3/") == "[10,\"tiles\",3]\n");
  CHECK(first_after("s/depth 3/depth 4/") == "[10,\"levels\",null]\n");
  const std::string why = "mapgen why pit.struct --seed 1 --set flood=2 --at 15,0 ";
  CHECK(contains(output(why + "--level 2"), "15,0 on level 2 of seed 1, top first:\n  ~"));
  CHECK_FALSE(contains(output(why), "water"));
}

TEST_CASE_FIXTURE(Pit, "watch shows one level, and writes them all") {
  output(R"(mapgen watch pit.struct --seed 1 --level 2 -o '{level}.txt' > log &
            timeout 30 sh -c 'until grep -q PASS log; do sleep 0.02; done'; kill $!; wait)");
  CHECK(read("log").starts_with(read("2.txt") + "Level 2 of 3"));
  CHECK(read("3.txt") == output("mapgen pit.struct --seed 1 --level 3"));
}

TEST_CASE_FIXTURE(Pit, "what cannot work with levels is refused, and a failure names its level") {
  const auto check_edit = [&](const std::string& edit, const std::string& words, int status = 2) {
    check_refused(*this, "sed '" + edit + "' pit.struct | mapgen - --seed 1", words, status);
  };
  check_edit("s/levels $depth//", "give the root 'levels N'");
  check_edit("s/levels $depth//; s/$level/1/", "'below' has no effect here");
  check_edit("s/param mood/param level/", "give this param another name");
  check_edit("s/depth 3/depth ($level + 1)/", "cannot depend on $level");
  check_edit("s/depth 3/depth 1001/", "1000");
  check_edit("s/size_x 16  size_y 8/size_x 16000  size_y 8000/", "the levels together");
  check_edit("s/grass { flags FILL/& below stairs/", "'below' has no effect here");
  check_edit("s/size_x 3-8/levels 2 &/", "only on the root");
  check_edit("s/allow disconnected/ensure count(gold) < 3/", "seed 1: on level 3, 'map' does not",
             1);
  check_refused(*this, "mapgen show rogue36 | sed 's/^map *{/& levels 2 /' | mapgen -",
                "cannot go with");
}

}  // namespace
}  // namespace mapgen::test
