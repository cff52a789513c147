#include "support/expect.hpp"

namespace mapgen::test {
namespace {

TEST_CASE("solve draws the way, or lists it") {
  const Shell shell;
  shell.write("a.txt", "#.###\n#...#\n#.#..\n");
  const Result result = shell.run("mapgen solve --maps a.txt");
  CHECK(result.out == "#o###\n#ooo#\n#.#oo\n");
  CHECK(result.err.ends_with("\nmapgen: 5 steps from 1,0 to 4,2\n"));
  CHECK(output_of(shell, "mapgen solve --maps a.txt --to 2,1 -f json") ==
        "{\"solved\":true,\"steps\":2,\"path\":[[1,0],[1,1],[2,1]]}\n");
  CHECK(output_of(shell, "mapgen solve --maps a.txt --to 2,1 --moves 8 -f json | jq .steps") ==
        "1\n");
  CHECK(output_of(shell, "mapgen solve --maps a.txt --to 1,2 --wrap y -f json | jq .steps") ==
        "1\n");
  CHECK(output_of(shell, "mapgen solve --maps a.txt --to 1,0 -f json | jq .steps") == "0\n");
}

TEST_CASE("the default ends are entrance and exit, or else start and stairs") {
  const Shell shell;
  const auto solve = [&](const std::string& row, const std::string& options) {
    shell.write("a.struct", "include \"tiles\"\nmap { stamp { \"" + row + "\" } }\n");
    return output_of(shell, "mapgen solve a.struct --seed 1 " + options);
  };
  CHECK(solve(".E..<.@.>", "") == ".Eoo<.@.>\n");
  CHECK(solve("....<.@.>", "") == "....<.@o>\n");
  CHECK(solve(".E..<.@.>", "--from 3,0") == ".Eoo<.@.>\n");
  CHECK(solve("#.o@.", "") == "#**@*\n");
}

TEST_CASE("solve says which ends it chose, and refuses where the choice could decide") {
  const Shell shell;
  shell.write("a.txt", "S..#G\n");
  const std::string solve = "mapgen solve --maps a.txt --walls '#' ";
  for (const std::string format : {"-f ascii", "-f json", "-q"}) {
    check_refused(shell, solve + format, "the map has 2 regions, so");
  }
  check_refused(shell, solve + "--from S", "proves nothing; give --to");
  check_refused(shell, solve + "--to 1,0", "proves nothing; give --from");
  check_refused(shell, "echo '.R.r' | mapgen solve --maps - --legend things",
                "'red_door' may bar the way");
  const std::string whole = "echo 'S..#' | mapgen solve --maps - --walls '#' ";
  check_refused(shell, whole, "chose the ends", 0);
  check_refused(shell, whole + "--from S", "chose the cell farthest from the start", 0);
  check_refused(shell, whole + "--to 1,0", "chose the first walkable cell", 0);
  CHECK(shell.run(solve + "--from S --to 2,0 -f json").err.empty());
  CHECK(shell.run("mapgen solve maze --seed 1 -f json").err.empty());
  check_refused(shell, solve + "--from S --to G", "no way leads from 0,0 to 4,0", 1);
}

TEST_CASE("an end is a character or a name, and the goal is the nearest that has a way") {
  const Shell shell;
  shell.write("a.struct", R"(include "tiles"
    nook { stamp { "#.·" } }
    map { size_x 12  size_y 1  relations {
      floor { flags FILL }  nook { x 0 }  grass { x 3 }  gold { x 4 }  start { x 7 }  gold { x 9 }
      stairs { x 10 }  water { x 10 }  gold { x 11 } } })");
  const std::string solve = "mapgen solve a.struct --seed 1 -f json ";
  const auto ends = [&](const std::string& options) {
    return output_of(shell, solve + options + " | jq -c '[.path[0][0], .path[-1][0]]'");
  };
  CHECK(ends("--to gold") == "[7,9]\n");
  CHECK(ends("--from , --to '*'") == "[3,4]\n");
  CHECK(ends("--from nook --to @") == "[1,7]\n");
  CHECK(ends("--from gold --to ·") == "[4,2]\n");
  CHECK(ends("--to nook") == "[7,2]\n");
  check_refused(shell, solve + "--to water", "the goal, 10,0, is on 'water', which blocks");
  check_refused(shell, solve + "--to stairs", "the goal, 'stairs', shows nowhere");
  check_refused(shell, solve + "--from strat", "did you mean 'start'?");
}

TEST_CASE("solve says why there is no way") {
  const Shell shell;
  shell.write("a.txt", ".....#.\n.....#.\n..#..#.\n.....#.\n.....#.\n");
  const std::string solve = "mapgen solve --maps a.txt ";
  check_refused(shell, solve + "--from 2,3 --to 0,0 --method right-hand", "goes in a circle", 1);
  check_refused(shell, solve + "--from 0,0 --to 6,0 --method right-hand",
                "no way leads from 0,0 to 6,0", 1);
  CHECK(shell.run(solve + "--from 0,0 --to 6,0 -f json").out ==
        "{\"solved\":false,\"steps\":null,\"path\":[]}\n");
  check_refused(shell, "echo '##' | mapgen solve --maps -", "no cell is walkable", 1);
  check_refused(shell, solve + "--from 2,2", "the start, 2,2, is in a wall");
  check_refused(shell, solve + "--to 7,0", "the goal, 7,0, is outside the map");
  check_refused(shell, solve + "--to 7", "the goal, '7', shows nowhere on the map; give X,Y");
  check_refused(shell, solve + "--seed 1", "excludes");
  check_refused(shell, "mapgen solve maze --moves 8", "--moves is for --maps");
  check_refused(shell, "mapgen solve", "name a definition");
}

TEST_CASE("the right-hand rule escapes a thousand perfect mazes") {
  const Shell shell;
  CHECK(output_of(shell,
                  "for name in backtracker prim kruskal wilson eller; do\n"
                  "  mapgen maze --set algorithm=$name --set width=9 --set height=6 --seeds 1..200"
                  "    -f json --fields rows\n"
                  "done | mapgen solve --maps - --input json --method right-hand -f json"
                  "  | grep -c '\"solved\":true'") == "1000\n");
}

TEST_CASE("the smallest mazes are solved") {
  const Shell shell;
  for (const std::string size : {"1 --set height=1", "2 --set height=2", "1 --set height=9"}) {
    const std::string drawn = output_of(shell, "mapgen solve maze --seed 1 --set width=" + size);
    for (const char* glyph : {"<", "E", "o"}) CHECK(contains(drawn, glyph));
  }
}

}  // namespace
}  // namespace mapgen::test
