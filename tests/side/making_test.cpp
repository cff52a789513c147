// What makes levels under gravity: `connect quest`, the cell terms, and the jigsaw's heading.
#include <doctest/doctest.h>

#include <string>

#include "support/expect.hpp"

namespace mapgen::test {
namespace {

const char* const side_cave = R"(include "platforms"
  param body 1
  param height 1
  scaffold { one_of ladder 2, plank 3, floor }
  map {
    size_x 40  size_y 24  levels $height
    gravity { jump 2  leap 3  body $body  fall 6 }
    quest { from start  to stairs }
    layout cave { fill 42% }
    relations {
      wall     { cull all }
      start    { on floor  when $level == 1
                 where standing }
      upstairs { on floor  when $level > 1
                 where standing }
      stairs   { on floor  lowest y
                 where standing }
      scaffold { connect quest  on floor, wall }
      gold     { count 3  on floor  where reached }
    }
    expect obtainable(gold) when $height == 1
  })";

std::string side_rows(const Shell& shell, const std::string& rows, const std::string& relations) {
  shell.write(
      "it.struct",
      "include \"platforms\"\nmap { gravity { jump 1  leap 1 }  quest { from start  to stairs }\n"
      "stamp { " +
          rows + " }\nrelations { " + relations + " } }");
  return shell.run("mapgen it.struct --seed 0 2>&1").out;
}

}  // namespace

TEST_CASE("connect quest mends caves, and leaves their outline whole") {
  const Shell shell;
  shell.write("cave.struct", side_cave);
  output_of(shell, "mapgen audit cave.struct --seeds 0..19");
  output_of(shell, "mapgen audit cave.struct --seeds 0..19 --set body=2");
  output_of(shell, "mapgen audit cave.struct --seeds 0..9 --set height=3");
  CHECK(shell.run("sed '/connect quest/d; /gold/d' cave.struct | mapgen audit - --seeds 0..9")
            .status == 1);
  CHECK(output_of(shell, R"(mapgen cave.struct --seeds 0..19 --set body=2 -f json | jq -s '
    all(.rows | (.[0] + .[-1] + (map(.[:1] + .[-1:]) | add)) | test("^#+$"))')") == "true\n");
}

TEST_CASE("connect quest builds only what it has, on what it may, or says where it is stuck") {
  const Shell shell;
  const std::string cliff = R"("######" "#...>#" "#..###" "#..###" "#@.###" "######")";
  CHECK(side_rows(shell, cliff, "ladder { connect quest  on floor }") ==
        "######\n#...>#\n#.H###\n#.H###\n#@H###\n######\n");
  const std::string walled = R"("#####" "#@#>#" "#####")";
  CHECK(side_rows(shell, walled, "floor { connect quest  on wall }") == "#####\n#@.>#\n#####\n");
  CHECK(contains(side_rows(shell, walled, "plank { connect quest  on floor }"),
                 "can build no way on from 1,1"));
  CHECK(contains(side_rows(shell, walled, "pool { connect quest  on wall }"),
                 "cannot build with 'pool'"));
  CHECK(contains(side_rows(shell, walled, "floor { connect quest  on wall  through start }"),
                 "is no key"));
  CHECK(contains(side_rows(shell, walled, "floor { connect quest  on wall  door door }"),
                 "no effect"));
}

TEST_CASE("connect quest builds a ladder out of water") {
  const Shell shell;
  const std::string pool = R"("########" "#@....>#" "##....##" "##....##" "##wwww##" "########")";
  CHECK(side_rows(shell, pool, "ladder { connect quest  on floor }") ==
        "########\n#@....>#\n##...H##\n##...H##\n##wwww##\n########\n");
}

TEST_CASE("through makes a lock's key reachable, and digs no way round the lock") {
  const Shell shell;
  const std::string built =
      side_rows(shell, R"("#########" "#r#######" "#########" "#.......#" "#@..R..>#" "#########")",
                "ladder { connect quest  on floor, wall  through red_key }");
  CHECK(contains(built, "without 'red_key'"));
  side_rows(shell, R"("#########" "#r..#####" "##..#####" "#...#####" "#@..R..>#" "#########")",
            "ladder { connect quest  on floor, wall  through red_key }");
  output_of(shell, "mapgen audit it.struct --seeds 0..9 --expect 'not might_win(without red_key)'");
}

TEST_CASE("standing, reached and before keep the places that they say") {
  const Shell shell;
  CHECK(side_rows(shell, R"("...." ">@.." "##.#" "##.#" "####")",
                  "gold { count 100%  on floor  where standing }") ==
        "....\n>@.*\n##.#\n##*#\n####\n");
  CHECK(side_rows(shell, R"("...." ">@.." "##.#" "##.#" "####")",
                  "gold { count 100%  on floor  where reached }") ==
        "....\n>@.*\n##.#\n##.#\n####\n");
  CHECK(side_rows(shell, R"("######" ".@.R.>" "######")", "red_key { count 2  before red_door }") ==
        "######\nr@rR.>\n######\n");
}

TEST_CASE(
    "a jigsaw's heading puts its ends at opposite sides, and a course is open above and below") {
  const Shell shell;
  shell.write("it.struct", R"(include "tiles"
    param rows 1
    param way east
    hall  { stamp { "..."  "..."  "..." } }
    first { stamp { "..."  ".@."  "..." } }
    last  { stamp { "..."  ".>."  "..." } }
    map { layout jigsaw { piece hall  ends first, last  columns 4  rows $rows  heading $way } })");
  CHECK(output_of(shell, "mapgen it.struct --seeds 0..19 | sort -u") ==
        "\n#..........#\n#@........>#\n");
  const auto ends = [&](const std::string& way, const std::string& axis) {
    return output_of(shell, "mapgen it.struct --seeds 0..49 --set rows=4 --set way=" + way +
                                " -f json | jq -sc 'map([(\"start\", \"stairs\") as $end_name | "
                                ".structures[] | select(.name == $end_name) | ." +
                                axis + "]) | unique'");
  };
  CHECK(ends("east", "x") == "[[1,10]]\n");
  CHECK(ends("south", "y") == "[[1,10]]\n");
}

}  // namespace mapgen::test
