#include "audit/cellar.hpp"

namespace mapgen::test {

TEST_CASE_FIXTURE(Cellar, "the text report draws and blames the first failure") {
  CHECK(output("mapgen audit cellar.struct --seeds 0..199 --show 2 --stat regions", 1) ==
        R"(FAIL cellar.struct: 16 of 200 seeds failed (8.0%), in seeds 0..199
  16 failed  connected

seed 17 fails connected (2 regions)
  mapgen cellar.struct --seed 17

  xxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxx
  xxxx#######xxxx
  xxxx#...*.#xxxx
  xxxx#.....#xxxx
  xxxx#....0#xxxx
  xxxx#####x#xxxx
  xxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxx

  The main region is flooded with x.
  Cut off: 14 cells at 5,3, behind a barrier 1 cell thick.
  cellar.struct:12: barrel painted the barrier
  cellar.struct:9: wall painted the barrier, in the cellar placed at cellar.struct:19
  cellar.struct:8: floor painted the pocket

seed 26 fails connected (2 regions)
  mapgen cellar.struct --seed 26
  cellar.struct:12: barrel painted the barrier

and 14 more, which --show all lists

regions: min 1 (seed 0), mean 1.080, max 2 (seed 17)
  1  184   92.0%  ████████████████████████████████████████
  2   16    8.0%  ███▍
)");
}

TEST_CASE_FIXTURE(Cellar, "the audit fails the seeds whose printed maps are disconnected") {
  const std::string direct = output(
      "mapgen audit cellar.struct --seeds 0..299 --show all -f json | jq -r '.failures[].seed'", 1);
  CHECK(direct.size() > 20);
  CHECK(direct == output("mkdir maps; mapgen cellar.struct --seeds 0..299 -o 'maps/{seed}.txt'\n"
                         "mapgen audit --maps maps/* --walls '#0' --show all -f json |"
                         " jq -r '.failures[].file' | tr -dc '0-9\\n' | sort -n",
                         1));
}

TEST_CASE_FIXTURE(Cellar, "any number of threads prints the same bytes") {
  for (const std::string options : {"-f json --show all", "-f text --fail-fast", "-f junit"}) {
    const std::string audit =
        "mapgen audit cellar.struct --seeds 0..4999 --stat 'distance(start, gold)' " + options;
    CHECK(output(audit + " -j 1", 1) == output(audit + " -j 5", 1));
  }
}

TEST_CASE_FIXTURE(Cellar, "each failed check is counted, with the values that failed it") {
  write("far.struct",
        "include \"cellar\"\nmap {\n size_x 3 size_y 1\n"
        " relations { start { x 0 } floor { x 1 } gold { x 2 } }\n"
        " expect distance(start, gold) > 2\n}\n");
  output(
      "mapgen audit far.struct --seeds 1..4 --expect connected --expect 'width==3' "
      "--expect 'not (1 / dead_doors)' -o r.json",
      1);
  CHECK(output("jq -c '.failed, [.checks[] | [.check, .failed, .line]], .failures[0].measures' "
               "r.json") ==
        R"json(4
[["connected",0,null],["distance(start, gold) > 2",4,5],["width == 3",0,null],["not (1 / dead_doors)",4,null]]
{"dead_doors":0,"distance(start, gold)":2}
)json");
}

TEST_CASE_FIXTURE(Cellar, "a map with nothing walkable is not connected") {
  write("solid.struct",
        "include \"tiles\" map { size_x 4 size_y 2 relations { wall { flags FILL } } }");
  CHECK(output("mapgen audit solid.struct --seeds 5 -f json | jq -c '.failures[0] | [.checks, "
               ".regions]'",
               1) == "[[\"connected\"],0]\n");
  output("mapgen audit solid.struct --seeds 5 --allow-disconnected");
}

TEST_CASE_FIXTURE(Cellar, "a pocket is blamed only if it can explain the failure") {
  const std::string audit = "mapgen audit cellar.struct --seeds 0..99 --allow-disconnected -f json";
  const std::string first = " | jq -c '.failures[0] | [.regions, .blame[0].line]'";
  CHECK(output(audit + " --expect 'reachable(start, gold)'" + first, 1) == "[2,12]\n");
  CHECK(
      output(audit + " --set barrels=7 --expect 'width > 99'" + " | jq -c '[.failures[].blame[]]'",
             1) == "[]\n");
}

TEST_CASE_FIXTURE(Cellar, "a seed that gives no map fails 'generated', and stops no other") {
  write("tight.struct",
        "include \"tiles\"\nmap { size_x 2 size_y 1 attempts 1\n"
        "  relations { floor { flags FILL }\n gold { count 1-3 on floor } } }\n");
  output("mapgen audit tight.struct --seeds 0..299 --stat width -o r.json", 1);
  CHECK(output("jq -c '.checked, (.failed > 50 and .failed < 150), .checks[0].failed == .failed, "
               ".stats[0].count + .failed, (.failures[0] | .checks, .regions, .blame[0].line)' "
               "r.json") == "300\ntrue\ntrue\n300\n[\"generated\"]\nnull\n4\n");
  CHECK(output("eval \"$(jq -r '.failures[0].reproduce' r.json)\"", 1) == "**\n");
}

TEST_CASE_FIXTURE(Cellar, "the reproduce command repeats params and size, whatever the names") {
  for (const std::string name : {R"("it's a \$(cellar).struct")", R"($'new\nline\e\xff.struct')"}) {
    const std::string options = " --set barrels=3 --size 20x11 --set 'sign=\"a; b\"'";
    output("cp cellar.struct " + name + "; mapgen audit " + name + options +
               " --seeds 0..99 -o r.json",
           1);
    CHECK(
        output("eval \"$(jq -r '.failures[0].reproduce' r.json) -f json\"") ==
        output("mapgen " + name + options + " -f json --seed $(jq -r '.failures[0].seed' r.json)"));
    CHECK_FALSE(contains(output("mapgen audit " + name + " --seeds 0..99", 1), "\x1b"));
  }
}

TEST_CASE_FIXTURE(Cellar, "a large map is shown as a window around its pocket") {
  write("field.struct",
        "include \"cellar\"\nmap { size_x 3000 size_y 1100\n"
        "  relations { grass { flags FILL } cellar { x 2045 y 1022 } } }\n");
  output("mapgen audit field.struct --seeds 0..60 --show 1 -o r.json", 1);
  CHECK(output(R"(jq -c '.failures[0] | [.blame[].line], (.picture | [.width, .height, .map_width]),
                  (.picture.rows | map(select(test("#"))) | length)' r.json)") ==
        "[12,9,8]\n[76,32,3000]\n5\n");
}

TEST_CASE_FIXTURE(Cellar, "--fail-fast stops at the lowest failing seed, and names the rest") {
  const std::string lowest =
      output("mapgen find cellar.struct --seeds 0..999 --where 'not connected' --limit 1");
  output("mapgen audit cellar.struct cellar.struct --seeds 0..999999999999 --fail-fast -o r.json",
         1);
  const std::string next = std::to_string(std::stoi(lowest) + 1);
  CHECK(output("jq -r '.failures[].seed, .failed, .complete, .checked, .remaining' r.json") ==
        lowest + "1\nfalse\n" + next + '\n' + next + "..999999999999\n");
}

TEST_CASE_FIXTURE(Cellar, "Ctrl-C reports an unbroken run of seeds, and the range that remains") {
  // The warning about the plural comes just before the sweep.
  output(R"(sed -i 's/    door   {/    doors  {/' cellar.struct
            set -m
            mapgen audit cellar.struct --seeds 0..999999999999 --stat regions -j 2 -o r.json 2> log &
            until [ -s log ]; do sleep 0.01; done
            sleep 0.3; kill -INT $!; wait $!)",
         130);
  const std::uint64_t checked = std::stoull(output("jq .checked r.json"));
  CHECK(output("jq -r '.complete, .remaining' r.json") ==
        "false\n" + std::to_string(checked) + "..999999999999\n");
  const std::string findings = "jq -c '.failed, .failures, .stats'";
  CHECK(output(findings + " r.json") ==
        run("mapgen audit cellar.struct --stat regions -f json --seeds 0.." +
            std::to_string(checked - 1) + " | " + findings)
            .out);
}

TEST_CASE_FIXTURE(Cellar, "several definitions get a report each, despite a broken one") {
  write("broken.struct", "map { size_z 3 }");
  output("sed 's/barrels 1/barrels 0/' cellar.struct > empty.struct");
  const std::string summary = " --seeds 0..99 -f json | jq -c '[.definition, .failed > 0]'";
  const std::string both = "[\"cellar.struct\",true]\n[\"empty.struct\",false]\n";
  CHECK(output("mapgen audit cellar.struct empty.struct" + summary, 1) == both);
  CHECK(output("mapgen audit cellar.struct broken.struct empty.struct" + summary, 2) ==
        "[\"cellar.struct\",true]\n[\"broken.struct\",false]\n[\"empty.struct\",false]\n");
}

TEST_CASE_FIXTURE(Cellar, "a failure that goes to a file leaves its verdict in the log") {
  const std::string audit = "mapgen audit cellar.struct --seeds 0..199";
  const std::string text = output(audit, 1);
  CHECK(run(audit + " -o r.xml").err ==
        "mapgen: " + text.substr(0, text.find('\n')) + "; see r.xml\n");
  CHECK(run(audit + " -o r.xml -q").err.empty());
  CHECK(run(audit + " -o r.xml --set barrels=0").err.empty());
}

TEST_CASE_FIXTURE(Cellar, "JUnit is well-formed, with a case for each check") {
  output(
      "cp cellar.struct $'<a&\"b\\e>.struct'; "
      "mapgen audit ./*.struct --seeds 0..99 --expect 'width < 99' --stat regions -o r.xml",
      1);
  const auto query = [&](const std::string& path) {
    return output("xmllint --xpath '" + path + "' r.xml");
  };
  CHECK(query("concat(/*/@tests, count(//testcase), /*/@failures, count(//failure))") == "6622\n");
  CHECK(query("string(//testcase[failure]/@name)") == "connected\n");
  CHECK(query("count(//testcase[@name=\"width < 99\"])") == "2\n");
  CHECK(query("count(//testsuite[contains(@name, \"<a&\")])") == "1\n");
  CHECK(contains(query("string(//failure)"), ".struct:12: barrel painted the barrier"));
}

TEST_CASE_FIXTURE(Cellar, "every kind of report fits the published schema") {
  output(R"(audit() { mapgen audit -f json "$@" >> reports; }
            audit cellar.struct --seeds 0..499 --show all --stat 'distance(start, gold)' --stat '1 / 0'
            audit cellar.struct --seeds 1,5..900 --shard 2/3 --fail-fast --expect 'reachable(start, gold)'
            audit cellar.struct --seeds 7 --set barrels=40
            printf '.#.\n' > split.txt; audit --maps split.txt --stat walkable
            mapgen cellar.struct --seeds 0..99 -f json | audit --maps - --input json --stat regions
            split -l 1 reports report-)");
  const std::string validate =
      "/usr/bin/python3 -m jsonschema \"$SOURCE/docs/schemas/audit.schema.json\"";
  CHECK(output("ls report-* | wc -l") == "5\n");
  output(validate + " $(printf -- '-i %s ' report-*)");
  output("jq '.failures[0].seed = 1' report-aa > wrong; " + validate + " -i wrong", 1);
}

TEST_CASE_FIXTURE(Cellar, "bad usage of audit is refused") {
  check_refused("mapgen audit", "nothing to audit");
  check_refused("mapgen audit cellar.struct --expect 'count(barel) > 0'", "did you mean 'barrel'?");
  check_refused("mapgen audit cellar.struct --stat region", "did you mean 'regions'?");
  check_refused("mapgen audit cellar.struct --show -1", "--show");
  check_refused("mapgen audit cellar.struct --shard 0/2", "--shard");
  check_refused("mapgen audit cellar.struct --walls '#'", "--walls is for --maps");
  check_refused("mapgen audit --maps a.txt --shard 1/2", "--shard");
  check_refused("mapgen audit - --seeds -", "standard input");
  check_refused("mapgen audit cellar.struct --seeds -", "holds no seeds");
}

}  // namespace mapgen::test
