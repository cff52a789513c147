// Reports that could mislead: by leaving something out, or by pointing at the wrong thing.
#include "audit/cellar.hpp"

namespace mapgen::test {

TEST_CASE_FIXTURE(Cellar, "an audit that cannot be made has an entry in every format") {
  write("broken.struct", "map { size_z 3 <&> }");
  const std::string audit = "mapgen audit cellar.struct broken.struct --set barrels=0 --seeds 0..9";
  CHECK(output(audit + " -f json | jq -c '[.definition, .complete, .checked, .remaining, "
                       "(.error | type)]'",
               2) ==
        "[\"cellar.struct\",true,10,null,\"null\"]\n[\"broken.struct\",false,0,\"0..9\",\"string\"]"
        "\n");
  CHECK(contains(output(audit, 2), "\nERROR broken.struct: not checked\n  broken.struct:1:"));
  CHECK(output(audit + " -f junit | xmllint --xpath 'concat(/*/@errors, //error/../@classname)' -",
               2) == "1broken_struct\n");
  for (const std::string failing :
       {"audit broken.struct", "audit absent.struct", "audit cellar.struct --expect 1+",
        "audit --maps absent.txt", "audit --maps broken.struct --input json",
        "merge absent.json"}) {
    for (const std::string name : {"r.json", "r.xml", "r.txt"}) {
      write(name, "PASS");
      output("mapgen " + failing + " -o " + name, 2);
      output("grep -qi error " + name + " && ! grep -q PASS " + name);
    }
  }
}

TEST_CASE_FIXTURE(Cellar, "a shard whose definition broke does not merge to a pass") {
  const std::string audit = "mapgen audit a.struct cellar.struct --set barrels=0 --seeds 0..9 ";
  output("cp cellar.struct a.struct; for i in 1 2; do " + audit + "--shard $i/2 -o $i.json; done");
  output("mapgen merge 1.json 2.json");
  output("echo '}' >> a.struct; " + audit + "--shard 2/2 -o 2.json", 2);
  CHECK(contains(run("mapgen merge 1.json 2.json").err, "'a.struct' could not be audited"));
  for (const std::string format : {"-f json", "-f junit", "-f text"}) {
    CHECK(output("mapgen merge 1.json 2.json " + format, 2) == output(audit + format, 2));
  }
}

TEST_CASE_FIXTURE(Cellar, "merge refuses a report that contradicts itself") {
  output(
      "mapgen audit cellar.struct --seeds 0..399 --stat walkable --shard 1/2 -o 1.json;"
      "mapgen audit cellar.struct --seeds 0..399 --stat walkable --shard 2/2 -o 2.json",
      1);
  const auto check_spoilt = [&](const std::string& change, const std::string& reason) {
    check_refused("jq '" + change + "' 2.json > bad.json; mapgen merge 1.json bad.json", reason);
  };
  check_spoilt(R"(.failures[0].seed = "199")", "seed '199', which is outside its shard, 2/2");
  check_spoilt(R"(.failures[-1].seed = "400")", "outside its shard");
  check_spoilt(R"(.failures[0].seed = "moon")", "outside its shard");
  check_spoilt(R"(.stats[0].max_seed = "3")", "outside its shard");
  check_spoilt("del(.failures[0].seed)", "'seed' is missing");
  check_spoilt(".failures[1] = .failures[0]", "'failures'");
  check_spoilt(".checks[0].failed = 0", "'checks'");
  check_spoilt(R"(.error = "x")", "'complete'");
}

TEST_CASE_FIXTURE(Cellar, "checks that no map reached are not shown as passed") {
  output("sed -i 's/^map {/map { attempts 1/' cellar.struct");
  const std::string audit = "mapgen audit cellar.struct --seeds 0..19 --expect 'width == 15' ";
  const std::string none = audit + "--set barrels=99 ";
  CHECK(contains(output(none, 1), "  not run  connected\n    not run  width == 15\n"));
  CHECK(output(none + "-f json | jq -c '.checks | map(.ran)'", 1) == "[null,false,false]\n");
  CHECK(output(none + "-f junit | xmllint --xpath 'concat(//@skipped, count(//skipped))' -", 1) ==
        "22\n");
  CHECK(output(none + "-f json | mapgen merge -", 1) == output(none, 1));
  CHECK(contains(output(audit + "--set barrels=8-20", 1), "passed  width == 15"));
  CHECK(contains(output(audit + "--shard 25/30 --seeds 1"), "not run  connected"));
}

TEST_CASE_FIXTURE(Cellar, "what a check missed because it was painted over is named") {
  write("a.struct", R"(include "tiles"
map { size_x 6  size_y 1  relations {
  floor { flags FILL }  start { x 0 }  stairs { x 3 }  gold { x 1 }  gold { x 5 }
  grass { x 3 }
  floor { x 3 }  grass { x 5 } } })");
  const std::string audit = "mapgen audit a.struct --seeds 1 --expect ";
  for (const std::string check : {"'reachable(start, stairs)'", "'distance(stairs, gold) > 0'"}) {
    const std::string report = output(audit + check, 1);
    CHECK(contains(report, "  a.struct:4: grass painted over stairs at 3,0\n"));
    CHECK_FALSE(contains(report, "over gold"));
    CHECK(output(audit + check + " -f json | mapgen merge -", 1) == report);
  }
  CHECK(contains(output(audit + "'count(gold) == 2'", 1), "5: grass painted over gold at 5,0"));
  output("mapgen a.struct --seed 1 -o a.json");
  const std::string covered = " | jq -c '[.structures[] | select(.covered) | [.name, .x]]'";
  CHECK(output("mapgen render a.json -f json" + covered) ==
        "[[\"stairs\",3],[\"gold\",5],[\"grass\",3]]\n");
  // In another generator's map, only a tile can have been painted over.
  CHECK(output("jq 'del(.format) | .structures[0].covered = true' a.json | "
               "mapgen render - --input json -f json" +
               covered) == output("cat a.json" + covered));
  CHECK(contains(output("mapgen audit --maps a.json --expect 'reachable(start, stairs)'", 1),
                 "  floor painted over stairs at 3,0\n"));
}

TEST_CASE_FIXTURE(Cellar, "the pocket of a walk is the end that is shut in") {
  const auto pocket_in = [&](const std::string& row,
                             const std::string& check = "reachable(\"a\", \"b\")") {
    write("a.txt", row + '\n');
    return output(
        "mapgen audit --maps a.txt --walkable .ac --allow-disconnected -f json --expect '" + check +
            "' | jq .failures[0].pocket.x",
        1);
  };
  // The goal blocks, so one walks up to it.
  CHECK(pocket_in("a.....b#a...b#.b") == "14\n");
  CHECK(pocket_in(".....b#....#a.") == "12\n");
  CHECK(pocket_in("........#a...#.b") == "14\n");
  CHECK(pocket_in("........#....#.b") == "null\n");
  CHECK(pocket_in("a.c...#a.c.#c", "reachable(\"a\", \"c\")") == "12\n");
  CHECK(pocket_in("c.....#...#a", "distance(\"a\", \"c\") > 0") == "11\n");
}

TEST_CASE_FIXTURE(Cellar, "dead_doors does not pass where no door is known") {
  write("a.txt", "#.+#\n");
  write("plain.json", R"({"rows":["."],"legend":[{"name":"moss","glyph":".","walkable":true}]})");
  output(
      "mapgen cellar.struct --seed 1 --set barrels=0 -o doors.json;"
      "mapgen cave --seed 1 -o cave.json");
  const std::string audit = "mapgen audit --expect 'dead_doors == 0' --maps ";
  for (const std::string maps :
       {"a.txt --walls '#'", "plain.json", "doors.json a.txt --walls '#'"}) {
    check_refused(audit + maps, "no tile is known to be a door");
  }
  output(audit + "plain.json doors.json");
  output(audit + "cave.json");
}

TEST_CASE_FIXTURE(Cellar,
                  "a structure's tiles are its own in a read map, and not its neighbour's") {
  write("a.struct", R"(include "tiles"
hall { size_x 4  size_y 3  relations { floor { flags FILL }  gold { count 0-2 } } }
vault { size_x 4  size_y 3  relations { gold { count 0-2 } } }
map { size_x 6  size_y 3  allow disconnected  relations {
  hall { x 0 }  vault { x 2  flags OVERLAP }  gold { count 0-2 }  start { x 0  y 0 } } })");
  const std::string questions =
      " --allow-disconnected --stat 'count(hall:gold)' --stat 'count(vault:gold)' --stat "
      "'count(gold)'"
      " --stat 'distance(start, vault:gold)' -f json | jq -c '.stats | map([.count, .histogram])'";
  CHECK(output("mapgen a.struct --seeds 0..199 -f json | mapgen audit --maps - --input json" +
               questions) == output("mapgen audit a.struct --seeds 0..199" + questions));
}

TEST_CASE_FIXTURE(Cellar, "JUnit has the times and class names that its readers need") {
  CHECK(output("mapgen audit ./cellar.struct --seeds 0..99 -f junit | xmllint --xpath 'concat("
               "count(//testcase[@time=0]), count(//testsuite[@time=0]), //@classname)' -",
               1) == "21_/cellar_struct\n");
}

}  // namespace mapgen::test
