// --walls and --walkable are judged over all the maps of a command.
#include "reading/tmx.hpp"

namespace mapgen::test {
namespace {

TEST_CASE_FIXTURE(Shell,
                  "a listed name that no map has is refused if one has a name much like it") {
  const std::string walls = layer("Walls", "1,1,1,0,0,0");
  write("plain.tmx", tmx(walls));
  write("rocks.tmx", tmx(walls + layer("Rocks", "0,0,0,0,0,1")));
  write("rock.tmx", tmx(walls + layer("Rock", "0,0,0,0,0,1")));
  write("words.csv", "wall,rocks\nwall,grass\n");
  check_refused(*this, "mapgen audit -q --maps plain.tmx rocks.tmx --walls Walls,Rock",
                "rocks.tmx: --walls lists 'rock', which no map has; did you mean 'Rocks'?");
  check_refused(*this, "mapgen audit --maps words.csv --walls wall,rock", "did you mean 'rocks'");
  check_refused(*this, "mapgen solve --maps rocks.tmx --walls Walls,Rock", "did you mean");
  output_of(*this, "mapgen audit --maps rocks.tmx rock.tmx --walls Walls,Rock");
  output_of(*this, "mapgen audit --maps rocks.tmx --walls Walls,Rocks,Rock");
  output_of(*this, "mapgen audit --maps rocks.tmx --walls Walls,Lava");
  CHECK(output_of(*this, "mapgen render rocks.tmx --walls Walls,Rock") == "###\n  .\n");
}

TEST_CASE_FIXTURE(Shell, "a list under which nothing blocks on any map is refused") {
  write("percent.txt", "%.%\n");
  write("hash.txt", "#..\n");
  for (const std::string command : {"audit -q --maps", "solve --maps"}) {
    check_refused(
        *this, "mapgen " + command + " percent.txt --walls '#'",
        "percent.txt:1: nothing in this map blocks the way: no cell is among --walls '#'");
  }
  check_refused(*this, "mapgen audit --maps percent.txt --walkable '%.'", "every cell is among");
  output_of(*this, "mapgen audit --maps percent.txt hash.txt --walls '#'");
  CHECK(contains(run("mapgen render percent.txt --walls '#'").err, "warning"));
}

TEST_CASE_FIXTURE(Shell, "a file that says that all is walkable is believed") {
  write("lawn.struct",
        "include \"tiles\"  map { size_x 3  size_y 2  relations { grass { flags FILL } } }");
  for (const std::string file : {"lawn.json", "lawn.tmj"}) {
    output_of(*this, "mapgen lawn.struct --seed 1 -o " + file);
    output_of(*this, "mapgen audit --maps " + file);
    output_of(*this, "mapgen audit --maps " + file + " --walls 9");
  }
  write("wall.json", R"({"rows":["%"],"legend":[{"glyph":"%","walkable":false}]})");
  check_refused(*this, "mapgen audit --maps wall.json --walls '#'", "nothing in this map blocks");
}

}  // namespace
}  // namespace mapgen::test
