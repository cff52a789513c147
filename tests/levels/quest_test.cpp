#include "support/expect.hpp"

namespace mapgen::test {
namespace {

// Corridors, with a lock on the last whose key is on the second, half of the time.
constexpr const char* shaft = R"(include "things"
map { size_x 7  size_y 1  levels 3
  quest { from start  to gold }
  relations {
    floor { flags FILL }
    start { x 0  when $level == 1 }
    upstairs { x 0  when $level > 1 }
    stairs { x 6  when $level < 3 }
    red_key { x 3  chance 50%  when $level == 2 }
    red_door { x 4  when $level == 3 }
    gold { x 6  when $level == 3 }
  }
  ; more
})";

TEST_CASE("the quest runs through the stack, in a definition and in maps that are read") {
  const Shell shell;
  shell.write("a.struct", shaft);
  const std::string keyless = output_of(shell, R"(mapgen a.struct --seeds 0..39 --level 2 -f json |
    jq -r 'select(all(.structures[]; .name != "red_key")).seed')");
  CHECK(!keyless.empty());
  CHECK(keyless.size() < 90);
  const std::string failing = " --show all -f json | jq -r '.failures[].seed'";
  CHECK(shell.run("mapgen audit a.struct --seeds 0..39" + failing).out == keyless);
  CHECK(shell
            .run("mapgen a.struct --seeds 0..39 -f json | mapgen audit --maps - --input json" +
                 failing)
            .out == keyless);
  CHECK(output_of(shell, "mapgen find a.struct --seeds 0..39 --where 'not winnable' --limit all") ==
        keyless);
  const std::string report = shell.run("mapgen audit a.struct --seeds 0..39").out;
  CHECK(contains(report, "  Level 3:\n"));
  CHECK(contains(report, "a.struct:10"));
  check_refused(shell,
                "mapgen a.struct --seed 1 -f json | sed 2d | mapgen audit --maps - --input json",
                "its quest needs them all");
  check_refused(shell,
                "mapgen a.struct --seed 1 -f json | sed 3d | mapgen audit --maps - --input json",
                "its quest needs them all");
}

TEST_CASE("a stack of Tiled maps is judged whole, by the rules of its definition") {
  const Shell shell;
  shell.write("a.struct", shaft);
  const std::string failing = " --show all -f json | jq -r '.failures[].seed'";
  const std::string keyless = shell.run("mapgen audit a.struct --seeds 10..29" + failing).out;
  CHECK(!keyless.empty());
  output_of(shell, "mapgen tileset a.struct -o art.tsx");
  for (const std::string options : {"-o '{seed}-{level}.tmj'", "-o '{seed}-{level}.tmx'",
                                    "-o '{seed}-{level}.tmj' --tileset art.tsx"}) {
    output_of(shell, "rm -f *-?.tm?; mapgen a.struct --seeds 10..29 " + options);
    CHECK(shell.run("mapgen audit --maps *-?.tm? --legend a.struct" + failing).out == keyless);
    CHECK(shell.run("mapgen audit --maps *-?.tm?" + failing).out == keyless);
    check_refused(shell, "mapgen audit --maps 10-[13].tm? --legend a.struct", "needs them all");
  }
  check_refused(shell,
                R"(jq '(.properties[] | select(.name == "mapgen_level")).value = 4' 10-1.tmj |
                   mapgen audit --maps - --input tiled)",
                "should be from 1 to 'levels'");
}

TEST_CASE("stairs with nothing to land on get a warning") {
  const Shell shell;
  shell.write("a.struct", shaft);
  CHECK(shell.run("mapgen check --strict a.struct").status == 0);
  check_refused(shell, "sed /upstairs/d a.struct | mapgen check --strict -",
                "'stairs' leads nowhere", 1);
}

TEST_CASE("an ensure of the quest makes the whole stack again") {
  const Shell shell;
  shell.write("a.struct", shaft);
  output_of(shell, "sed 's/; more/ensure winnable/' a.struct | mapgen audit - --seeds 0..99");
  check_refused(
      shell,
      "sed 's/; more/attempts 4  ensure winnable(without red_door)/' a.struct | mapgen - --seed 1",
      "seed 1: 'map' does not meet 'ensure winnable(without red_door)', in the last of 4", 1);
}

TEST_CASE("descent can be won at any depth") {
  for (const std::string depth : {"1", "2", "9"}) {
    output_of(Shell(), "mapgen audit descent --seeds 0..29 --set depth=" + depth);
  }
}

}  // namespace
}  // namespace mapgen::test
