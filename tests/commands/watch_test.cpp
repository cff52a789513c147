#include "commands/terminal.hpp"
#include "support/expect.hpp"

namespace mapgen::test {
namespace {

std::string strip_of(const std::string& row) {
  return "include \"tiles\"\ninclude \"part\"\nmap { stamp { \"" + row + "\" } }\n";
}

struct Strip : Shell {
  Strip() {
    write("levels/a.struct", strip_of("@.m.>"));
    write("levels/part.struct", "moss { glyph \"m\" }\n");
  }
};

const std::string watch = "exec mapgen watch levels/a.struct --seed 1 --color never";

TEST_CASE_FIXTURE(Strip, "watch follows every way of saving, and outlives a broken save") {
  Terminal terminal(*this, watch + " -o out.json");
  REQUIRE(terminal.shows("PASS seed 1: connected"));
  const auto rows_written = [&] { return output_of(*this, "jq -r '.rows[]' out.json"); };
  CHECK(rows_written() == "@.m.>\n");

  write("levels/a.struct", strip_of("@m#.>"));
  REQUIRE(terminal.shows("levels/a.struct:3: wall painted the barrier"));
  CHECK(contains(terminal.shown(), "FAIL seed 1 fails connected (2 regions)"));

  // By renaming, with the same size and time.
  write("new", strip_of("@mmm>"));
  output_of(*this, "touch -r levels/a.struct new; mv new levels/a.struct");
  REQUIRE(terminal.shows("@mmm>"));

  write("levels/a.struct", "map { size_z 3 }");
  REQUIRE(terminal.shows("unknown key 'size_z'"));
  output_of(*this, "rm levels/a.struct");
  REQUIRE(terminal.shows("cannot read levels/a.struct"));
  CHECK(rows_written() == "@mmm>\n");

  write("levels/a.struct", strip_of("@.,.>") + "include \"later\"\n");
  REQUIRE(terminal.shows("'later'"));
  write("levels/later.struct", "");
  REQUIRE(terminal.shows("@.,.>"));
  write("levels/part.struct", "moss { glyph 7 }\n");
  REQUIRE(terminal.shows("levels/part.struct:1:"));
  CHECK(rows_written() == "@.,.>\n");
  terminal.type("q");
  CHECK(terminal.finish() == 0);
}

TEST_CASE_FIXTURE(Strip, "keys step through the seeds, and to the next that fails") {
  write("levels/a.struct",
        "include \"tiles\"\nmap { size_x 3  size_y 1  relations {\n"
        "floor { flags FILL }  wall { x 1  chance 2% } } }");
  const std::string failing = output_of(
      *this, "mapgen find levels/a.struct --seeds 4..999 --where 'not connected' --limit 1");
  Terminal terminal(*this, watch);
  REQUIRE(terminal.shows("seed 1"));
  terminal.type("p");
  CHECK(terminal.shows("seed 0"));
  terminal.type("\x1b[Dn \x1b[C");
  CHECK(terminal.shows("seed 3"));
  terminal.type("f");
  CHECK(terminal.shows("FAIL seed " + std::to_string(std::stoi(failing)) + " fails"));
  terminal.type("q");
  CHECK(terminal.finish() == 0);
}

TEST_CASE_FIXTURE(Strip, "a map that does not fit scrolls, and leaves room for its verdict") {
  write("levels/a.struct",
        "include \"tiles\"\nmap { size_x 60  size_y 12  relations {\n"
        "floor { flags FILL }  gold { x 0  y 11 }  power { x 59  y 11 }\n"
        "dot { x 58  y 11 } } }");
  Terminal terminal(*this, watch, 40, 8);
  REQUIRE(terminal.shows("hjkl scroll"));
  CHECK(contains(terminal.shown(), "PASS"));
  CHECK_FALSE(contains(terminal.shown(), "*"));
  terminal.type("jjjj");
  CHECK(terminal.shows("*"));
  CHECK_FALSE(contains(terminal.shown(), "·"));
  terminal.resize(70, 8);
  CHECK(terminal.shows("·o"));
}

TEST_CASE_FIXTURE(Strip, "watch gives the terminal back, however it is ended") {
  for (const std::string key : {"q", "\x03"}) {
    Terminal terminal(*this, "trap : INT; mapgen watch maze; echo code $?; stty -a");
    REQUIRE(terminal.shows("q quit"));
    terminal.type("r");
    terminal.type(key);
    terminal.finish();
    CHECK(contains(terminal.shown(), key == "q" ? "code 0" : "code 130"));
    CHECK(contains(terminal.shown(), " icanon iexten echo "));
  }
}

// Many times, since the two keys race with the program's reading of the first.
TEST_CASE_FIXTURE(Strip, "Ctrl-C ends watch straight after another key") {
  for (int round = 0; round < 60; ++round) {
    Terminal terminal(*this, watch);
    REQUIRE(terminal.shows("q quit"));
    terminal.type("n");
    terminal.type("\x03");
    REQUIRE(terminal.finish() == 130);
  }
}

TEST_CASE_FIXTURE(Strip, "without a terminal, watch prints one map after another") {
  CHECK(output_of(*this, R"(mapgen watch levels/a.struct --seed 1 --expect 'width == 5' > log &
      shown() { timeout 30 sh -c "until grep -q '$1' log; do sleep 0.02; done"; }
      shown PASS; sed -i 's/@.m/@m/' levels/a.struct; shown FAIL; kill $!; wait; cat log)") ==
        "@.m.>\nPASS seed 1: connected; width == 5\n\n"
        "@m.>\nFAIL seed 1 fails width == 5 (width is 4)\n");
}

TEST_CASE_FIXTURE(Strip, "watch refuses at once what no save can mend") {
  check_refused(*this, "mapgen watch absent.struct", "cannot read absent.struct");
  check_refused(*this, "mapgen watch -", "standard input cannot be watched");
  check_refused(*this, "mapgen watch maze -f png", "write it with -o FILE");
  check_refused(*this, "mapgen watch levels/a.struct -o levels/part.struct", "this command reads");
}

}  // namespace
}  // namespace mapgen::test
