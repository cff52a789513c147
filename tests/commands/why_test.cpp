#include "support/expect.hpp"

namespace mapgen::test {
namespace {

struct Yard : Shell {
  Yard() {
    write("hut.struct",
          "include \"tiles\"\nhut { size_x 4  size_y 3  relations {\n"
          "floor { flags FILL }\nwall { flags BORDER } } }\n");
    write("a.struct",
          "include \"hut\"\nmap { size_x 12  size_y 3  attempts 1  relations {\n"
          "start { x 0  y 1 }\nhut { x 5 }\npassage { from start  to hut  door door }\n"
          "hut { count $more } } }\nparam more 0\n");
  }
};

TEST_CASE_FIXTURE(Yard, "why lists a cell's strokes, top first, with their lines and structures") {
  const std::string why = "mapgen why a.struct --seed 1 --at ";
  CHECK(output_of(*this, why + "5,0") == R"(         v
  >      ####    <
    @::::+..#
         ####
         ^
What painted 5,0 in seed 1, top first:
  #  hut.struct:4: wall in hut (4x3 at 5,0) in map
  .  hut.struct:3: floor in hut (4x3 at 5,0) in map
)");
  CHECK(contains(output_of(*this, why + "2,1"), "a.struct:5: passage, a route in map\n"));
  CHECK(contains(output_of(*this, why + "11,2"), "Nothing painted 11,2"));
  output_of(*this, why +
                       "5,1 -o why.json; /usr/bin/python3 -m jsonschema -i why.json "
                       "\"$SOURCE/docs/schemas/why.schema.json\"");
  check_refused(*this, why + "12,0", "12,0 is outside the map, which is 12x3");
  check_refused(*this, why + "3", "is not X,Y");
  check_refused(*this, why + "5,0 --set more=9", "last attempt", 1);
}

TEST_CASE("why agrees with the map's JSON about what shows, what is under it, and where") {
  CHECK(output_of(Shell(), R"sh(for name in dungeon village castle; do
      mapgen $name --seed 5 -o map.json
      for x in 9 17 22 31; do for y in 4 9 13; do
        mapgen why $name --seed 5 --at $x,$y -f json; done; done |
      jq --slurpfile map map.json '$map[0] as $m | . as $why |
        (.strokes[0].tile // "void") == $m.legend[$m.tiles[.y][.x]].name and
        ($m.legend[$m.under[.y][.x]].name | . == "void" or . == $why.strokes[1].tile) and
        all(.strokes[].structures[]; [.name, .x, .width] == ($m.structures[.index] | [.name, .x, .width]))'
    done | uniq -c | xargs)sh") == "36 true\n");
}

}  // namespace
}  // namespace mapgen::test
