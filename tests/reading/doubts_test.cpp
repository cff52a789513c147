// What could change a verdict is refused by `audit`, and only warned of by `render`.
#include "reading/reading.hpp"

namespace mapgen::test {
namespace {

void check_doubted(const std::string& name, const std::string& bytes, const std::string& options,
                   const std::string& words) {
  INFO(bytes);
  const Shell shell;
  shell.write(name, bytes);
  check_refused(shell, "mapgen audit -q --maps " + name + ' ' + options, words);
  check_refused(shell, "mapgen render " + name + ' ' + options, words, 0);
}

int audit_status(const std::string& json, const std::string& options = "") {
  const Shell shell;
  shell.write("a.json", json);
  return shell.run("mapgen audit --maps a.json " + options).status;
}

// The key lies behind its door.
const std::string vault = R"({"rows":["@+>k"],"quest":{"from":"hero","to":"exit"},"legend":[
  {"glyph":"@","name":"hero","kind":"floor"},{"glyph":">","name":"exit","kind":"floor"},
  {"glyph":"k","name":"key","kind":"floor"},{"glyph":"+","name":"gate","kind":"door","needs":"key"},
  {"glyph":"#","kind":"wall"}]})";

std::string vault_with(const std::string& part, const std::string& by) {
  return replaced(replaced(vault, "@+>k", "@+>k#"), part, by);
}

TEST_CASE("an empty row inside a map is ambiguous") {
  check_doubted("a.txt", "#.#\n#.#\n\n#.#\n", "", "a.txt:3: an empty line");
  check_doubted("a.txt", "#.#\n\n#.#\n", "", "a.txt:2: an empty line");
  check_doubted("a.hex", "BF\nBF\n\nBF\n", "", "a.hex:3: an empty line");
  check_doubted("a.csv", "1,0\n1,0\n\n1,0\n", "--walls 1", "a.csv:3: an empty row");
  check_doubted("a.csv", "1;0\n1;0\n;\n1;0\n", "--walls 1", "a.csv:3: an empty row");
}

TEST_CASE("a row with one word, below a row of empty cells, may be no title") {
  check_doubted("a.csv", ",,\n,gold,\nwall,wall,wall\n,,\n,,\n", "--walls wall", "rows above it");
  check_doubted("a.csv", ",,\n,gold,\nwall,,rock\nwall,,rock\n", "--walls wall", "rows above it");
  const Shell shell;
  shell.write("a.csv", ",,,\n,Level one,,\n,,,\n,1,0,1\n,1,0,1\n");
  output_of(shell, "mapgen audit --maps a.csv --walls 1 --expect 'walkable == 2'");
}

TEST_CASE_FIXTURE(Shell, "a legend does not turn a ledge in silence") {
  write("a.struct",
        R"(include "things"  map { stamp { "@→>" }  quest { from start  to stairs } })");
  output_of(*this,
            R"(mapgen a.struct --seed 0 -f json | sed 's/"way":"east"/"way":"west"/' > a.json)");
  CHECK(run("mapgen audit --maps a.json").status == 1);
  check_refused(*this, "mapgen audit --maps a.json --legend a.struct", "leads another way");
}

TEST_CASE_FIXTURE(Shell, "our own JSON does not lose its gravity or physics to a slip") {
  write("a.struct", R"(include "platforms"
      map { stamp { "@H>" "###" }  gravity { jump 1  leap 1 }  quest { from start  to stairs } })");
  for (const std::string slip :
       {".gravity = true", ".legend[1].physics = 1", ".legend[1].grants = 5"}) {
    check_refused(
        *this,
        "mapgen a.struct --seed 0 -f json | jq '" + slip + "' | mapgen audit --maps - --input json",
        "should be");
  }
}

TEST_CASE_FIXTURE(Shell, "hex rows need a width unless a frame shows it") {
  check_doubted("a.hex", "00\n20\n00\n", "", "last 5 bits may be floor or padding");
  check_doubted("a.hex", "F8\n80\n80\nF0\n", "", "give --hex-width");
  write("tunnel.hex", "F8\n80\nF8\n");
  output_of(*this, "mapgen audit --maps tunnel.hex --expect 'walkable == 4'");
  write("post.hex", "00\n20\n00\n");
  output_of(*this, "mapgen audit --maps post.hex --hex-width 5 --expect 'walkable == 14'");
}

TEST_CASE_FIXTURE(Shell, "tiles that share a glyph are refused if one of them is counted") {
  write("a.json", R"({"rows":["#**"],"legend":[{"glyph":"#","kind":"wall"},
      {"glyph":"*","name":"gold","kind":"floor"},{"glyph":"*","name":"mimic","kind":"floor"}]})");
  write("a.txt", "#**\n");
  write("a.struct", R"(include "tiles"  mimic { glyph "*" }
      map { stamp { "#gm" }  legend { "#" wall  "g" gold  "m" mimic } })");
  for (const std::string maps : {"a.json", "a.txt --legend a.struct"}) {
    const std::string audit = "mapgen audit -q --maps " + maps;
    output_of(*this, audit + " --expect 'count(wall) == 1'");
    check_refused(*this, audit + " --expect 'count(gold) == 2'", "the 'gold' that is asked about");
    check_refused(*this, audit + " --expect 'count(mimic) == 0'", "the 'mimic' that is asked");
  }
}

TEST_CASE("a verdict does not rest on a guess at a cell") {
  check_doubted("a.csv", "1,1\n0,n/a\n", "--walls 1", "1,1 is 'n/a' among numbers");
  check_doubted("a.json", "[[1,null,0]]", "--walls 1", "1,0 is empty among numbers");
  CHECK(audit_status("[[1,null,0]]", "--walkable 0,") == 0);
  check_doubted("a.csv", "0,1,2\n1,0,1\n", "--walls 1", "the first row counts up from 0");
  check_doubted("a.csv", "1,0\n2,3\n3,1\n4,2\n", "--walls 1", "the first column counts up from 1");
  check_doubted("a.csv", "One\n0,1,0\n0,1,0\nTwo\n0,0,1\n", "--walls 1",
                "a.csv:4: 'Two' looks like");
  check_doubted("a.map", "type octile\nheight 1\nwidth 2\nmap\n.?\n", "", "other than MovingAI's");
}

TEST_CASE("a JSON map's quest and rules count, whatever its format") {
  for (const char* head :
       {"{", R"({"format":"mine",)", R"({"level":"cellar",)", R"({"level":3,)"}) {
    CHECK(audit_status(vault_with("{", head)) == 1);
    CHECK(audit_status(replaced(vault_with("{", head), "@+>k", "k@+>")) == 0);
  }
  const Shell shell;
  for (const std::string definition : {"temple", "descent"}) {
    const std::string make = "mapgen " + definition + " --seed 1 -f json | ";
    const std::string audit = "mapgen audit --maps - --input json";
    CHECK(output_of(shell, make + "jq -c 'del(.format)' | " + audit) ==
          output_of(shell, make + audit));
  }
}

TEST_CASE("a malformed field that bears on play is not dropped before a verdict") {
  for (const auto& [part, by] :
       std::vector<std::pair<std::string, std::string>>{{R"("to":"exit")", R"("goal":"exit")"},
                                                        {R"("needs":"key")", R"("needs":7)"},
                                                        {R"("needs":"key")", R"("way":"up")"},
                                                        {R"("kind":"wall")", R"("kind":"rock")"},
                                                        {"{", R"({"under":"grass",)"},
                                                        {"{", R"({"structures":[7],)"}}) {
    check_doubted("a.json", vault_with(part, by), "--walls '#'", "correct it, or rename it");
  }
  check_doubted(
      "a.json",
      vault_with(R"("glyph":"#")",
                 R"("glyph":"#","kind":"wall"},{"glyph":"+","walkable":true},{"glyph":"%")"),
      "", "'gate' and 'floor' share the glyph '+', and differ in play");
  check_doubted("a.json", R"({"rows":["#."],"legend":[{"glyph":".","walkable":"no"}]})", "",
                "true or false");
  check_doubted("a.json", R"({"rows":["#."],"structures":[{"name":"orc"}]}
      {"rows":["#."],"structures":[{"name":"orc","x":1,"y":0,"width":1,"height":1}]})",
                "", "only some of these maps");
  CHECK(audit_status(R"({"rows":["#."],"legend":{"#":"wall"},"params":[1],"structures":[7]})") ==
        0);
}

}  // namespace
}  // namespace mapgen::test
