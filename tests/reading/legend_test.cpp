#include "language/map_legend.hpp"

#include "reading/reading.hpp"

namespace mapgen::test {
namespace {

const std::string castle_rules = R"(
stone { glyph "#"  kind wall  id_1 10-19 }
floor { glyph "."  id_1 0 }
hero  { glyph "h"  id_1 1 }
crown { glyph "c"  id_1 2 }
pass  { glyph "p"  kind floor  id_1 3 }
gate  { glyph "G"  kind door  takes pass  id_1 4 }
map { quest { from hero  to crown } }
)";

std::string glyphs_in(const std::string& name, const std::string& bytes,
                      const ReadOptions& options) {
  return written(read_maps(name, bytes, options).at(0), "ascii");
}

// One row of cells, 8 pixels each.
std::string row_of_tiled(const std::string& numbers, const std::string& objects) {
  return R"(<map width="5" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="20"><tile id="0" class="Floor"/><tile id="1" class="STONE"/></tileset>
      <layer name="base" width="5" height="1"><data encoding="csv">)" +
         numbers + "</data></layer><objectgroup>" + objects + "</objectgroup></map>";
}

std::string object_at(int x, const std::string& attributes) {
  return "<object x=\"" + std::to_string(8 * x) + R"(" y="0" )" + attributes + "/>";
}

TEST_CASE("a legend gives the same tiles through every reader") {
  const ReadOptions options = with_legend(castle_rules);
  for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
           {"a.txt", "#hpGc"},
           {"a.csv", "17,1,3,4,2"},
           {"a.csv", "Stone,hero,p,4,crown"},
           {"a.json", "[[10,1,3,4,2]]"},
           {"a.json", R"({"rows":["#hpGc"]})"},
           {"a.json", R"({"rows":["#hp+c"],"legend":[{"glyph":"+","name":"gate","walkable":true},
                          {"glyph":"p","name":"floor","walkable":true}]})"},
           {"a.map", "type octile\nheight 1\nwidth 5\nmap\n#hpGc"},
           {"a.tmx", row_of_tiled("21,1,3,4,2", "")},
           {"a.tmx", row_of_tiled("21,20,20,21,2",
                                  object_at(1, R"(class="Hero")") + object_at(2, R"(name="pass")") +
                                      object_at(3, R"(class="floor" name="gate")"))},
           {"a.ldtk",
            R"({"defs":{},"levels":[{"pxWid":5,"pxHei":1,"layerInstances":[{"__type":"IntGrid",
               "layerDefUid":1,"__gridSize":1,"__cWid":5,"__cHei":1,"intGridCsv":[11,1,3,4,2]}]}]})"}}) {
    CAPTURE(bytes);
    const Map map = read_maps(name, bytes, options).at(0);
    CHECK(written(map, "ascii") == "#hpGc\n");
    CHECK(map.tile_at({3, 0}).rule == Rule::takes);
    CHECK(map.quest.has_value());
  }
  CHECK(glyphs_in("a.hex", "A0",
                  with_legend("wall { glyph \"W\" kind wall }  floor { glyph \"f\" }")) == "WfW\n");
  CHECK(glyphs_in("a", "A title\n#hpGc\n", with_legend(castle_rules, {.format = "collection"})) ==
        "#hpGc\n");
}

TEST_CASE("a cell that the legend lacks is named, unless a list decides it") {
  const ReadOptions options = with_legend(castle_rules);
  check_unread("a.txt", "#.\n.?\n", "no tile of rules.struct has the glyph '?', which is at 1,1",
               options);
  check_unread("a.csv", "0,77\n", "has the id_1 77, which is at 1,0", options);
  check_unread("a.tmx", row_of_tiled("21,9,1,1,1", ""),
               "the id_1 9, which is at 1,0 in the layer 'base'", options);
  CHECK(plan_in("a.txt", "#. G\n", options) == "#. ./");
  CHECK(plan_in("a.txt", "#%?G.\n", with_legend(castle_rules, {.walls = "%G"})) == "##.#./");
  CHECK(plan_in("a.txt", "#%? .\n", with_legend(castle_rules, {.walkable = "% "})) == "#.#../");
}

TEST_CASE("a lock of our own JSON that the legend lacks keeps its rule") {
  const std::string json =
      written(read_maps("a.txt", "#hpGc", with_legend(castle_rules)).at(0), "json");
  const Map map =
      read_maps("a.json", json, with_legend("hero { glyph \"@\" }", {.walls = "#"})).at(0);
  CHECK(written(map, "ascii") == "#@pGc\n");
  CHECK(map.tile_at({3, 0}).rule == Rule::takes);
}

TEST_CASE("a glyph that two tiles share is the file's own, or else refused") {
  CHECK(plan_in("a.txt", "#~", with_legend("include \"tiles\"  ford { glyph \"~\" }")) == "#./");
  const ReadOptions options =
      with_legend(R"(a { glyph "x" }  b { glyph "x"  kind wall }  c { glyph "#" kind wall })");
  CHECK(plan_in("a.txt", "#", options) == "#/");
  check_unread("a.txt", "x", "both 'a' and 'b' have the glyph 'x'", options);
}

TEST_CASE("a glyph is refused if the root makes two tiles with it that differ in play") {
  const auto root_makes = [](const std::string& tile) {
    return with_legend("include \"tiles\"  twin { glyph \"#\" " + tile +
                       R"( }  map { stamp { "#.T" }  legend { "T" twin  "#" wall } })");
  };
  check_unread("a.txt", "#.#", "makes both 'twin' and 'wall'", root_makes("kind door"));
  CHECK(plan_in("a.txt", "#.#", root_makes("kind wall")) == "#.#/");
  // JSON has names, and so tells them apart.
  CHECK(plan_in("a.json", R"({"tiles":[[0,1]],"legend":[{"name":"wall","glyph":"#","kind":"wall"},
                {"name":"twin","glyph":"#","kind":"door"}]})",
                root_makes("kind door")) == "#./");
}

TEST_CASE("a cell holds one rule, and a thing that stands on it") {
  const ReadOptions options = with_legend(castle_rules + R"(
      bars { glyph "B"  kind door  needs crown }  rat { glyph "r"  flags THING })");
  const auto with = [](const std::string& first, const std::string& second) {
    return row_of_tiled("20,20,20,20,4", object_at(1, "class=\"" + first + '"') +
                                             object_at(1, "class=\"" + second + '"'));
  };
  check_unread("a.tmx", with("gate", "bars"), "1,0 has both 'gate' and 'bars'", options);
  check_unread("a.tmx", row_of_tiled("20,20,20,20,4", object_at(4, R"(class="bars")")),
               "only one rule", options);
  check_unread("a.tmx", with("hero", "pass"), "only one of them could count", options);
  CHECK(glyphs_in("a.tmx", with("gate", "gate"), options) == ".G..G\n");
  CHECK(glyphs_in("a.tmx", with("crown", "rat"), options) == ".c..G\n");
  for (const std::string& bytes : {with("gate", "rat"), with("rat", "gate")}) {
    const Map map = read_maps("a.tmx", bytes, options).at(0);
    CHECK(written(map, "ascii") == ".r..G\n");
    CHECK(map.legend.at(map.under.at(1)).name == "gate");
  }
}

TEST_CASE("an object that a verdict needs must lie on the map") {
  const auto outside = [](const std::string& name) {
    return row_of_tiled("20,20,20,20,21", object_at(9, "class=\"" + name + '"'));
  };
  check_unread("a.tmx", outside("pass"), "'pass' lies outside", with_legend(castle_rules));
  check_unread("a.tmx", outside("Coin"), "say --ignore Coin",
               {.walls = "stone", .questions = {"reachable(hero, coin)"}});
  CHECK(plan_in("a.tmx", outside("Coin"), {.walls = "stone"}) == "....#/");
}

TEST_CASE("no object makes a level easier than it was drawn") {
  const ReadOptions options = with_legend(castle_rules, {.gives_verdict = false});
  const auto drawn = [&](const std::string& objects) {
    return glyphs_in("a.tmx", row_of_tiled("20,20,20,21,4", objects), options);
  };
  CHECK(drawn(object_at(0, R"(class="pass" width="24" height="8")")) == ".p.#G\n");
  CHECK(drawn(object_at(0, R"(class="floor" width="40" height="8")")) == "...#G\n");
  CHECK(drawn(object_at(3, R"(class="pass")") + object_at(4, R"(class="crown")")) == "...#G\n");
  CHECK(drawn(object_at(0, R"(class="gate" width="16" height="8")")) == "GG.#G\n");
  CHECK(contains(
      warnings_of("a.tmx", row_of_tiled("20,20,20,21,4", object_at(3, R"(class="pass")")), options),
      "'pass' at 3,0 does not count, as its cell is taken by 'stone'"));
  check_unread("a.tmx", row_of_tiled("20,20,20,21,4", object_at(3, R"(class="pass")")),
               "does not count", with_legend(castle_rules));
}

TEST_CASE("the legend's root says how one walks, and the options overrule it") {
  const std::string map = R"({"rows":["#"],"moves":8,"wrap":"x"})";
  const auto topology = [&](const std::string& root, const ReadOptions& options = {}) {
    return read_maps("a.json", map, with_legend("include \"tiles\"\n" + root, options))
        .at(0)
        .topology;
  };
  CHECK(topology("") == Topology{8, true, false});
  CHECK(topology("map { moves 4 }") == Topology{4, true, false});
  CHECK(topology("rules { wrap y }") == Topology{8, false, true});
  CHECK(topology("map { moves 4  wrap y }", {.moves = 8, .wrap = "none"}) ==
        Topology{8, false, false});
}

TEST_CASE("an audit checks the legend's quest and expectations") {
  const Shell shell;
  shell.write("rules.struct", replaced(castle_rules, "map {",
                                       "map { allow disconnected  expect count(pass) == 1\n"));
  const auto failed = [&](const std::string& row) {
    shell.write("a.txt", row);
    return shell
        .run(
            "mapgen audit --maps a.txt --legend rules.struct -f json | jq -c "
            "'[.failures[].checks[]]'")
        .out;
  };
  CHECK(failed(".#hpGc") == "[]\n");
  CHECK(contains(failed("#hGpc"), "winnable"));
  CHECK(failed("#.GphGc") == "[\"never_stuck\"]\n");
  CHECK(contains(failed("#hppGc"), "count("));
  output_of(shell, "mapgen check rules.struct");
}

TEST_CASE(
    "tiles and objects of one name count together, and an object that nothing matches is named") {
  const Shell shell;
  shell.write("rules.struct", castle_rules);
  shell.write("a.tmx", row_of_tiled("1,3,20,20,2", object_at(2, R"(class="Pass")") +
                                                       object_at(3, R"(class="Gaet")")));
  shell.write("b.tmx", row_of_tiled("1,3,3,20,2", object_at(3, R"(class="Old Lamp" name="Al")")));
  const std::string audit =
      "mapgen audit --maps a.tmx b.tmx --legend rules.struct --expect 'count(pass) == 2'";
  check_refused(shell, audit, "say --ignore Gaet,Old_Lamp\n");
  check_refused(shell, audit + " --ignore gaet", "b.tmx: no tile of rules.struct matches");
  check_refused(shell, "mapgen solve --maps a.tmx --legend rules.struct", "--ignore Gaet");
  for (const char* list : {"Gaet,Old_Lamp", "'gaet, old lamp'", "Gaet,Al", "'*'"}) {
    output_of(shell, audit + " --ignore " + list);
  }
  const Result drawn = shell.run("mapgen render a.tmx --legend rules.struct");
  CHECK(drawn.out == "hpp.c\n");
  CHECK(contains(drawn.err, "matches the objects 'Gaet'"));
}

TEST_CASE("a definition is the legend of its own text") {
  const Shell shell;
  const std::string stats =
      " --stat dead_doors --stat 'distance(start, stairs)' -f json | jq -c '[.stats[].sum]'";
  CHECK(output_of(shell,
                  "mapgen dungeon --seeds 0..9 | mapgen audit --maps - --input collection --legend "
                  "dungeon" +
                      stats) == output_of(shell, "mapgen audit dungeon --seeds 0..9" + stats));
}

TEST_CASE("a legend that could not do as it says is refused") {
  const Shell shell;
  shell.write("a.txt", "#.");
  for (const auto& [root, words] : std::vector<std::pair<std::string, std::string>>{
           {"map { expect count(flor) > 0 }", "did you mean 'floor'"},
           {"map { ensure connected }", "write 'expect'"},
           {"param n 1-3  map { expect regions == $n }", "no drawn params"},
           {"a { moves 8 }  b { moves 4 }", "root could be"}}) {
    shell.write("rules.struct", "include \"tiles\"\n" + root);
    check_refused(shell, "mapgen render a.txt --legend rules.struct", words);
  }
  check_refused(shell, "mapgen audit dungeon --legend rules.struct", "--legend is for --maps");
}

}  // namespace
}  // namespace mapgen::test
