#include "audit/cellar.hpp"

namespace mapgen::test {

TEST_CASE_FIXTURE(Cellar, "diff agrees with two runs of generate and of audit") {
  output(
      "sed 's/count $barrels  on floor/count 0-2  on floor  near wall/' cellar.struct > "
      "new.struct");
  const std::string options = " --seeds 0..399 --show all --stat walkable -f json";
  const std::string diff = output("mapgen diff cellar.struct new.struct -j 1" + options, 1);
  CHECK(output("mapgen diff cellar.struct new.struct -j 3" + options + " | tee diff.json", 1) ==
        diff);
  run("for name in cellar new; do mapgen audit $name.struct" + options +
      " > $name.json\n"
      "mapgen $name.struct --seeds 0..399 -f json | jq -c 'del(.definition, .legend)' > "
      "$name.maps; done");
  CHECK(output("jq .changed diff.json") ==
        output("paste cellar.maps new.maps | awk -F '\\t' '$1 != $2' | wc -l"));
  const std::string listed = output(
      "jq -c '(.newly_failing, .newly_passing | [.seeds[].seed], .count > 0), [.old, .new | "
      ".failed],"
      " [.stats[0] | .old, .new | .sum, .max_seed]' diff.json");
  CHECK(listed == output("jq -sc '(map([.failures[].seed]) | .[1] - .[0], true, .[0] - .[1], true),"
                         " map(.failed), map(.stats[0] | .sum, .max_seed)' cellar.json new.json"));
  output("/usr/bin/python3 -m jsonschema -i diff.json \"$SOURCE/docs/schemas/diff.schema.json\"");
}

TEST_CASE_FIXTURE(Cellar, "diff marks the cells that changed, whatever the legends and sizes") {
  write("a.struct", "include \"tiles\"\nmap { stamp { \"#..#\" \"####\" } }");
  write("b.struct",
        "include \"tiles\"\nash { glyph \"a\" }\nmap { stamp { \"#.a#\" \"####\" \"#\" } }");
  CHECK(output("mapgen diff a.struct b.struct --seeds 7 --stat 'count(ash)'", 1) ==
        R"(CHANGED: 1 of 1 map changed (100%), in seeds 7
  old  a.struct: 0 failed
  new  b.struct: 0 failed

The first is seed 7: 5 cells changed. This is 4x3 from 0,0.

  old         new         changed X
  #..#        #.a#        #.X#
  ####        ####        ####
              #           XXXX

count(ash)
  old  has no such thing to measure
  new  min 1 (seed 7), mean 1.000, max 1 (seed 7)
)");
  check_refused("mapgen diff a.struct b.struct --stat 'count(elm)'", "'elm'");
  output("sed 's/start  { on grass }/& gold { x 250  y 150 }/' cellar.struct > far.struct");
  CHECK(output("mapgen diff cellar.struct far.struct --size 300x200 --seeds 1 -f json |"
               " jq -c '.first | [.cells, .picture.changed, .picture.new[4]]'",
               1) == "[1,[[250,150]],\",,,,,,,,,,,,*,,,,,,,,,,,,\"]\n");
}

TEST_CASE_FIXTURE(Cellar, "diff sees a change that no cell shows, and passes one that is none") {
  const auto first_after = [&](const std::string& edit, int status) {
    return output("sed '" + edit +
                      "' cellar.struct | mapgen diff cellar.struct - --seeds 0..19 "
                      "-f json | jq -r .first.differs_in",
                  status);
  };
  CHECK(first_after("s/  */ /g; 1a param unused 4", 0) == "null\n");
  CHECK(first_after("s/Wine/Ale/", 1) == "structures\n");
  CHECK(first_after("s/kind obstacle/& id_1 5/", 1) == "id_1\n");
  CHECK(first_after("s/kind obstacle/kind wall/", 1) == "tiles\n");
  CHECK(first_after("s/^map {/& moves 8/", 1) == "moves or wrap\n");
  CHECK(first_after("s/barrels 1/barrels 99/; s/^map {/& attempts 1/", 1) == "generated\n");
  // The same maps, with another verdict.
  CHECK(first_after("s/^map {/& expect width == 1 /", 1) == "null\n");
  check_refused("mapgen diff - -", "given twice");
  check_refused("mapgen diff cellar.struct absent.struct", "cannot read");
  check_refused("mapgen diff maze cellar.struct -o cellar.struct", "this command reads");
}

}  // namespace mapgen::test
