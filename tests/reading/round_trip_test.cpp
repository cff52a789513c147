// A Tiled map of ours gets its definition's verdict, and what the user then edits counts.
#include <nlohmann/json.hpp>
#include <set>

#include "reading/reading.hpp"

namespace mapgen::test {
namespace {

using Json = nlohmann::json;

std::string any_of(Random& random, std::initializer_list<std::string> choices) {
  return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

std::string perhaps(Random& random, int percent, const std::string& text) {
  return random.percent(percent) ? text + '\n' : "";
}

// A barrier splits the map, so that its locks and ledges matter.
std::string random_definition(Random& random) {
  std::string text = R"(include "things"
      gem { like red_key  glyph "g" }
      altar { glyph "A" }
      shrine { like altar  glyph "S" }
      loot { one_of gold, altar }
      cell { size_x 2  size_y 2  relations { floor { flags FILL }  altar { } } }
      map { size_x 9  size_y 5
      )";
  text += perhaps(random, 30, "moves 8");
  text += perhaps(random, 30, any_of(random, {"wrap x", "wrap y"}));
  text += perhaps(random, 40, any_of(random, {"allow disconnected", "allow stuck"}));
  text += "quest { from start  to " +
          any_of(random, {"stairs", "prize", "loot", "cell:altar", "altar"}) + R"( }
      relations { floor { flags FILL }
      wall { x 4  count 5  on floor }
      cell { x 6-7  flags OVERLAP }
      )";
  text += perhaps(random, 40, "red_door { count 3  on floor }  floor { on red_door  count 2 }");
  const std::string barrier = any_of(random, {"red_door", "lock", "ledge_east", "ledge_west"});
  text += barrier + " { on wall }\n";
  text += any_of(random, {"door", "lock", "ledge_east", "blue_door", "key"}) +
          " { on wall  count 0-1 }\n";
  for (const char* tile : {"wall", "void", "ledge_north", "lock"}) {
    text += perhaps(random, 35, tile + std::string(" { on floor  count 1-3 }"));
  }
  text += perhaps(random, 40, "monster { on " + barrier + " }");
  text += perhaps(random, 30, "portal { on floor  count 2 }");
  text += perhaps(random, 30, "chest { on wall  flags OPTIONAL }");
  text += any_of(random, {"red_key", "gem"}) + " { on floor }  key { on floor  count 0-2 }\n";
  text += any_of(random, {"gold", "altar", "shrine", "door"}) + " { on floor  as prize }\n";
  return text + "gold { on floor }  loot { on floor }  stairs { on floor }  start { on floor } } }";
}

// Which checks each seed fails, and the totals of some measures.
Json verdicts_of(const Shell& shell, const std::string& what) {
  const Result result = shell.run("mapgen audit " + what +
                                  " -f json --show all --stat regions "
                                  "--stat 'cells(floor)' --stat 'count(start)'");
  INFO(what, "\n", result.err);
  REQUIRE(result.status < 2);
  const Json report = Json::parse(result.out);
  Json verdicts = {{"seeds", Json::object()}};
  for (const Json& failure : report["failures"]) {
    verdicts["seeds"][failure["seed"].get<std::string>()] = failure["checks"];
  }
  for (const Json& stat : report["stats"]) verdicts["sums"].push_back(stat["sum"]);
  return verdicts;
}

TEST_CASE("a seed gets the same verdict from its definition, its JSON and its Tiled maps") {
  constexpr int rounds = 24;
  constexpr int seeds = 10;
  Random random(20);
  const Shell shell;
  std::size_t failures = 0;
  std::set<std::string> failed_checks;
  for (int round = 0; round < rounds; ++round) {
    const std::string text = random_definition(random);
    CAPTURE(text);
    shell.write("a.struct", text);
    const std::string all = "a.struct --seeds 1.." + std::to_string(seeds);
    const Json expected = verdicts_of(shell, all);
    failures += expected["seeds"].size();
    for (const Json& checks : expected["seeds"]) failed_checks.insert(checks.begin(), checks.end());

    const std::string extension = round % 2 == 0 ? "tmj" : "tmx";
    const std::string pairs = any_of(
        random,
        {"--art red_door=floor --art lock=floor --art wall=start", "--art floor=none",
         "--art altar=floor --art ledge_east=wall --art gem=start",
         "--art wall=none --art key=none --art red_door=none --art gold=none --art monster=none"});
    output_of(shell, "rm -f art.*; mapgen tileset a.struct -o art.tsx");
    for (const std::string& output :
         {std::string("json"), extension, extension + " --tileset art.tsx",
          extension + " --tileset art.tsx " + pairs}) {
      CAPTURE(output);
      output_of(shell, "rm -f map-*; mapgen " + all + " -o map-{seed}." + output);
      CHECK(verdicts_of(shell, "--maps map-*") == expected);
      if (round % 4 == 0) CHECK(verdicts_of(shell, "--maps map-* --legend a.struct") == expected);
    }
  }
  CHECK(failures > rounds * seeds / 5);
  CHECK(failures < rounds * seeds * 4 / 5);
  for (const char* check : {"connected", "winnable", "never_stuck"}) {
    CHECK(failed_checks.contains(check));
  }
}

TEST_CASE_FIXTURE(Shell,
                  "bundled levels and stacks are proved from Tiled, with a legend or without") {
  for (const std::string name : {"temple", "descent"}) {
    output_of(*this, "mapgen tileset " + name + " -o " + name + ".tsx");
    for (const std::string& output : {std::string("tmx"), "tmj --tileset " + name + ".tsx"}) {
      const std::string file = name == "temple" ? "map-1." : "map-{level}.";
      output_of(*this, "rm -f map-*; mapgen " + name + " --seed 2 -o " + file + output);
      const std::string audit = "mapgen audit --maps $(ls map-* | sort -t- -k2n)";
      CHECK(contains(output_of(*this, audit), "passed  never_stuck"));
      if (name == "temple")
        CHECK(contains(output_of(*this, audit + " --legend temple"), "passed  needed(lock)"));
    }
  }
}

// A level of ours in a .tmj, to edit as a user would in Tiled.
class Editor : public Shell {
 public:
  void open(const std::string& options = "") {
    write("a.struct", R"(include "things"
        map { quest { from start  to stairs }
              stamp { "#########" "#@r..R.>#" "#....####" "#########" }
              relations { door { x 4  y 2  flags OVERLAP } } })");
    output_of(*this, "test -e art.tsx || mapgen tileset a.struct -o art.tsx");
    output_of(*this, "mapgen a.struct --seed 1 -o a.tmj " + options);
    map_ = Json::parse(read("a.tmj"));
  }

  Json& map() { return map_; }
  static Json& named(Json& list, const std::string& name, const char* key = "name") {
    for (Json& item : list) {
      if (item.value(key, "") == name) return item;
    }
    throw Error("there is no " + name);
  }
  Json& cell(int x, int y) { return named(map_["layers"], "tiles")["data"][y * 9 + x]; }
  Json& things() { return named(map_["layers"], "things")["objects"]; }
  Json& art_of(const std::string& name) {
    return named(map_["tilesets"][0]["tiles"], name, "type");
  }

  // "passes", "fails", or the message with which it is refused.
  std::string verdict(const std::string& options = "") {
    write("edited.tmj", map_.dump());
    const Result result = run("mapgen audit --maps edited.tmj " + options);
    return result.status == 0 ? "passes" : result.status == 1 ? "fails" : result.err;
  }

 private:
  Json map_;
};

TEST_CASE_FIXTURE(Editor, "tiles that are painted or changed in Tiled count") {
  for (const std::string options : {"", "--tileset art.tsx"}) {
    CAPTURE(options);
    const std::string prefix = options.empty() ? "mapgen:" : "mapgen_";
    open(options);
    CHECK(verdict() == "passes");
    cell(6, 1) = cell(0, 0);
    CHECK(verdict() == "fails");

    open(options);
    CHECK(verdict("--expect 'winnable(without red_door)'") == "fails");
    cell(5, 1) = cell(4, 2);
    CHECK(verdict("--expect 'winnable(without red_door)'") == "passes");
    CHECK(verdict("--expect 'count(door) == 2'") == "passes");

    open(options);
    named(art_of("red_door")["properties"], "walkable")["value"] = false;
    CHECK(verdict() == "fails");

    open(options);
    Json& quest = named(map()["properties"], prefix + "quest")["value"];
    quest = "from stairs to start";
    CHECK(verdict() == "fails");
    quest = "anywhere";
    CHECK(contains(verdict(), "should be 'from NAME to NAME'"));

    open(options);
    cell(3, 1) = 5000;
    CHECK(contains(verdict(), "draws no tile of this map's legend"));
    open(options);
    map()["tilesets"][0]["name"] = "other";
    CHECK(contains(verdict(), "give it that name again"));
    open(options);
    named(map()["properties"], prefix + "json")["value"] = "{";
    CHECK(contains(verdict(), "mapgen's property 'json':1: bad JSON"));
  }
}

TEST_CASE_FIXTURE(Editor, "things that are moved, added or given another class count") {
  open("--tileset art.tsx");
  named(things(), "red_key")["x"] = 6 * 16;
  CHECK(verdict() == "fails");
  things().push_back(
      {{"id", 99}, {"gid", named(things(), "red_key")["gid"]}, {"x", 48}, {"y", 48}});
  CHECK(verdict("--expect 'count(red_key) == 2'") == "passes");
  things().back()["y"] = 64;
  CHECK(contains(verdict(), "its cell is taken by 'wall'"));
  things().back() = {{"id", 99}, {"type", "blue_door"}, {"x", 48}, {"y", 16}};
  CHECK(contains(verdict(), "--ignore blue_door"));

  open("--tileset art.tsx");
  named(things(), "red_key")["type"] = "stairs";
  // With no key, nobody gets behind the red door.
  CHECK(verdict() == "fails");
  CHECK(verdict("--allow-disconnected --expect 'count(stairs) == 2 and count(red_key) == 0'") ==
        "passes");
}

TEST_CASE_FIXTURE(Editor, "art that two tiles share is told apart until the user paints with it") {
  open("--tileset art.tsx --art red_door=door");
  named(things(), "red_key")["x"] = 6 * 16;
  CHECK(verdict() == "fails");
  const Json door = std::exchange(cell(5, 1), 0);
  CHECK(verdict() == "passes");
  cell(3, 1) = door;
  CHECK(contains(verdict(), "draws both 'door' and 'red_door'"));

  open("--tileset art.tsx --art red_door=none");
  map()["width"] = 10;
  CHECK(contains(verdict(), "has been resized"));
}

TEST_CASE_FIXTURE(Shell, "a map with a corner set reads back until its corners are edited") {
  output_of(*this, R"sh(mapgen tileset castle -o art.tsj
      jq '.wangsets = [{name: "rock", type: "corner", colors: [{name: "wall"}], wangtiles: [
            range(1; 16) | {tileid: ., wangid: [0, . % 2, 0, (. / 2 | floor) % 2,
                                                0, (. / 4 | floor) % 2, 0, (. / 8 | floor)]}]}]' \
        art.tsj > corner.tsj
      mapgen castle --seed 1 --tileset corner.tsj -o a.tmj; grep -q '"corners_wall","type' a.tmj
      )sh");
  CHECK(output_of(*this, "mapgen render a.tmj") == output_of(*this, "mapgen castle --seed 1"));
  check_refused(*this, R"(jq '(.layers[] | select(.name == "corners_wall")).data[70] += 1' a.tmj |
                          mapgen audit --maps - --input tiled)",
                "it has been edited");
}

TEST_CASE_FIXTURE(Editor, "a map with a quest but no rules, as 1.1 wrote it, needs its legend") {
  open();
  Json& properties = map()["properties"];
  properties.erase(properties.size() - 1);
  CHECK(contains(verdict(), "give its definition with --legend"));
  CHECK(verdict("--legend a.struct") == "passes");
  CHECK(output_of(*this, "mapgen render edited.tmj") ==
        output_of(*this, "mapgen a.struct --seed 1"));
}

}  // namespace
}  // namespace mapgen::test
