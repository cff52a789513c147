// JSON's `things` and `bounds`.
#include <string>

#include "support/expect.hpp"

namespace mapgen::test {
namespace {

struct Orchard : Shell {
  Orchard() {
    write("a.struct", R"(include "things"
patch { flags FILL  relations { grass { flags FILL } } }
map { size_x 6  size_y 3  relations {
  floor { flags FILL }
  patch { where x >= 2 and x <= 4 and y >= 1 }
  gold  { flags FILL  where y == 1 and (x == 0 or x == 4) }
  gold  { x 2  y 1 }
} })");
  }
  std::string output(const std::string& command) const { return output_of(*this, command); }
};

TEST_CASE_FIXTURE(Orchard, "things have their ground, and the structure that placed them") {
  const std::string things = R"([{"tile":"gold","x":0,"y":1,"ground":"floor","structure":4},)"
                             R"({"tile":"gold","x":2,"y":1,"ground":"grass","structure":5},)"
                             R"({"tile":"gold","x":4,"y":1,"ground":"grass","structure":4}])"
                             "\n";
  CHECK(output("mapgen a.struct --seed 0 -f json | jq -c .things") == things);
  CHECK(output("mapgen a.struct --seed 0 -f json --fields things | jq -c '.things, .under'") ==
        things + "null\n");
  CHECK(output("mapgen a.struct --seed 0 -f json --fields rows | jq .things") == "null\n");
}

TEST_CASE_FIXTURE(Orchard, "only a structure that is no box has bounds") {
  CHECK(output("mapgen a.struct --seed 0 -f json | jq -c '.structures[] | select(.bounds) | "
               "[.name, .width, .bounds]'") == R"(["patch",6,{"x":2,"y":1,"width":3,"height":2}])"
                                               "\n");
}

TEST_CASE_FIXTURE(Orchard, "things are ignored on reading, and a stored map gains none unasked") {
  const std::string whole = output("mapgen a.struct --seed 0 -o a.json; cat a.json");
  output("/usr/bin/python3 -m jsonschema -i a.json $SOURCE/docs/schemas/map.schema.json");
  const std::string again = "' a.json | mapgen render - --input json -f json";
  CHECK(output("jq -c '.things = [[7], \"x\"]" + again) == whole);
  CHECK(output("jq -c 'del(.things)" + again) == output("jq -c 'del(.things)' a.json"));
  CHECK(output("jq -c 'del(.things)" + again + " --fields things | jq '.things | length'") ==
        "3\n");
  CHECK(output("echo '.*' | mapgen render - --legend things -f json | jq -c .things") ==
        R"([{"tile":"gold","x":1,"y":0,"ground":null,"structure":null}])"
        "\n");
}

TEST_CASE_FIXTURE(Orchard, "in bundled maps, things are just the cells that show one") {
  CHECK(output(R"(for name in town temple descent course; do mapgen $name --seed 2 -f json; done |
      jq -s 'all(. as $m | (.things | length) == ([.tiles[][] | select($m.legend[.].thing)] | length)
        and all(.things[]; $m.legend[$m.tiles[.y][.x]].name == .tile
          and $m.legend[$m.under[.y][.x]].name == .ground
          and $m.structures[.structure].name == .tile)) and any(.things != [])')") == "true\n");
}

}  // namespace
}  // namespace mapgen::test
