#include "support/expect.hpp"

namespace mapgen::test {
namespace {

struct Corridor : Shell {
  // Writes a.struct, whose map is one row.
  void draw(const std::string& row, const std::string& root = "") const {
    write("a.struct",
          "include \"things\"\n"
          "pad { glyph \"p\" }  chute { glyph \"P\" leads_to pad }\n"
          "east { glyph \"e\" leads_to west }  west { glyph \"w\" leads_to east }\n"
          "map { " +
              root + "\nstamp { \"" + row + "\" } }\n");
  }
  int status(const std::string& command) const { return run(command).status; }

  const std::string audit = "mapgen audit a.struct --seeds 0";
  const std::string as_json =
      "mapgen a.struct --seed 0 -f json | mapgen audit --maps - --input json";
  const std::string as_text = "mapgen a.struct --seed 0 | mapgen audit --maps - --legend a.struct";
};

TEST_CASE_FIXTURE(Corridor,
                  "a rule that only a quest heeds is refused without one, unless waived") {
  for (const auto& [row, what] : {std::pair{"@.R>r", "'red_door' is a lock"},
                                  {"@kK>.", "'lock' is a lock"},
                                  {"@.←.>", "'ledge_west' is a ledge"},
                                  {"@p#P>", "'chute' is a portal"}}) {
    for (const std::string& command : {audit, as_json, as_text}) {
      INFO(row, ": ", command);
      draw(row);
      check_refused(*this, command, what);
      CHECK(status(command + " --allow-no-quest") == 0);
      draw(row, "allow no_quest");
      CHECK(status(command) == 0);
    }
    CHECK(status("mapgen check --strict a.struct") == 0);
  }
}

TEST_CASE_FIXTURE(Corridor, "stairs, keys and portals with a way back need no quest") {
  for (const char* row : {"@rk^>", "@O#O>", "@e#w>"}) {
    draw(row);
    for (const std::string& command : {audit, as_json, as_text}) CHECK(status(command) == 0);
  }
}

TEST_CASE_FIXTURE(Corridor, "a read map is refused for what it shows, or has under a thing") {
  const auto lay = [&](const std::string& relations) {
    write("a.struct",
          "include \"things\" map { size_x 2 size_y 1 relations { floor { flags FILL } " +
              relations + " } }");
  };
  lay("lock { x 0 } floor { x 0 }");
  CHECK(status(audit) == 2);
  CHECK(status(as_json) == 0);
  lay("lock { x 0 } monster { on lock }");
  check_refused(*this, as_json, "'lock' is a lock");
}

TEST_CASE_FIXTURE(Corridor, "diff and find give no verdict on rules, and take them as they did") {
  draw("@.R>r");
  CHECK(status("mapgen diff a.struct a.struct --seeds 0") == 0);
  CHECK(output_of(*this, "mapgen find a.struct --seeds 0 --where connected") == "0\n");
}

TEST_CASE_FIXTURE(Corridor, "--quest gives a read map its ends, by name or by character") {
  for (const std::string ends : {"start,stairs", "'@,>'", R"('"@", stairs')"}) {
    CAPTURE(ends);
    draw("@.R>r");
    CHECK(contains(run(as_text + " --quest " + ends).out, "1 failed  winnable"));
    draw("@rR>.");
    CHECK(contains(output_of(*this, as_json + " --quest " + ends), "passed  never_stuck"));
  }
  write("plain.txt", "S.#,\n");
  const std::string plain = "mapgen audit --maps plain.txt --walls '#' --allow-disconnected";
  CHECK(status(plain + " --quest S,.") == 0);
  CHECK(status(plain + " --quest ,,S") == 1);
  for (const char* ends : {"start", "start,", "a,b,cd", "room:,stairs"}) {
    check_refused(*this, plain + " --quest " + ends, "--quest");
  }
  check_refused(*this, audit + " --quest start,stairs", "--quest is for --maps");
}

TEST_CASE_FIXTURE(Corridor, "--quest replaces a quest's ends, and keeps its waiver") {
  draw(".K@kK>", "quest { from start to key } allow stuck");
  for (const std::string& command : {as_json, as_text}) {
    CHECK(status(command + " --quest start,stairs") == 0);
    CHECK(status(command + " --quest stairs,start") == 1);
  }
}

TEST_CASE_FIXTURE(Corridor, "allow disconnected goes with a map's JSON, and excuses no other map") {
  draw("@#>", "allow disconnected");
  CHECK(output_of(*this, as_json + " --expect 'regions == 2'") ==
        "PASS: 0 of 1 map failed\n  passed  regions == 2\n");
  CHECK(contains(run(as_json + " --expect 'regions == 1'").out, "fails regions == 1"));
  CHECK(status(as_json + " --expect connected") == 1);
  run("mapgen a.struct --seed 0 -o waived.json; jq -c 'del(.allow)' waived.json > plain.json");
  CHECK(contains(run("mapgen audit --maps plain.json waived.json").out, "1 failed  connected"));
}

}  // namespace
}  // namespace mapgen::test
