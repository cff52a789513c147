// Rooms that are drawn in an editor, and written as stamps by `render -f struct`.
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "support/expect.hpp"

namespace mapgen::test {
namespace {

using Rows = std::vector<std::string>;

// An LDtk level. `k` is an entity on grass, `T` too, `@` and `>` are on floor, and `r` is on a
// lock.
nlohmann::json ldtk_level(const std::string& name, const Rows& rows) {
  using nlohmann::json;
  const std::string values = " #.+,K";
  const std::string entities = "kT@>r";
  const Rows entity_names = {"Key", "Tree", "Start", "Stairs", "Red_key"};
  json cells = json::array();
  json placed = json::array();
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const std::size_t entity = entities.find(rows[y][x]);
      cells.push_back(values.find(entity == std::string::npos ? rows[y][x] : ",,..K"[entity]));
      if (entity == std::string::npos) continue;
      placed.push_back({{"__identifier", entity_names[entity]},
                        {"px", {8 * x, 8 * y}},
                        {"__pivot", {0, 0}},
                        {"width", 8},
                        {"height", 8}});
    }
  }
  const auto layer = [&](const char* type, const char* key, const json& contents) {
    return json{{"__identifier", type},  {"__type", type},  {"__cWid", rows[0].size()},
                {"__cHei", rows.size()}, {"__gridSize", 8}, {"layerDefUid", 1},
                {key, contents}};
  };
  return {{"identifier", name},
          {"pxWid", 8 * rows[0].size()},
          {"pxHei", 8 * rows.size()},
          {"layerInstances",
           {layer("Entities", "entityInstances", placed), layer("IntGrid", "intGridCsv", cells)}}};
}

struct Drawings : Shell {
  Drawings() {
    write("legend.struct",
          "include \"things\"\ntree { glyph \"T\"  kind obstacle  flags THING }\n");
    draw({{"Start", {"###+###", "#.....#", "+..@..+", "#.....#", "###+###"}},
          {"Garden", {"###+###", "#T,,,,#", "+,,k,,+", "#,,,,,#", "###+###"}},
          {"Way_out", {"###+###", "#.....#", "+..>..+", "#.....#", "###+###"}}});
  }

  void draw(const std::vector<std::pair<std::string, Rows>>& levels) const {
    auto project = nlohmann::json::parse(R"({"jsonVersion": "1.5.3", "levels": [],
      "defs": {"layers": [{"uid": 1, "intGridValues": [
        {"value": 1, "identifier": "wall"}, {"value": 2, "identifier": "floor"},
        {"value": 3, "identifier": "door"}, {"value": 4, "identifier": "grass"},
        {"value": 5, "identifier": "lock"}]}]}})");
    for (const auto& [name, rows] : levels) project["levels"].push_back(ldtk_level(name, rows));
    write("drawn.ldtk", project.dump());
  }
  std::string convert(const std::string& files = "drawn.ldtk") const {
    return output_of(*this, "mapgen render " + files +
                                " --legend legend.struct -o rooms.struct && "
                                "mapgen check rooms.struct -q && tail -n 1 rooms.struct");
  }
  void use(const std::string& map) const { write("a.struct", "include \"rooms\"\n" + map); }
  // Each kind of thing that some seeds show, with its ground.
  std::string grounds() const {
    return output_of(
        *this,
        "mapgen a.struct --seeds 0..9 -f json | "
        "jq -sr '[.[].things[] | .tile + \" on \" + .ground] | unique | join(\", \")'");
  }
};

TEST_CASE_FIXTURE(Drawings, "drawn rooms serve in a graph, which is proved") {
  CHECK(convert() == "rooms { one_of start_room, garden, way_out }\n");
  use(R"(map { size_x 40  size_y 24  quest { from start  to stairs }
    layout graph { nodes { start_room { }  garden { flags ROTATE }  way_out { } }
                   link start_room, garden   link garden, way_out { gate lock } } })");
  CHECK(contains(output_of(*this, "mapgen audit a.struct --seeds 0..49 --expect 'needed(key)'"),
                 "passed  graph_kept"));
  CHECK(grounds() == "key on grass, stairs on floor, start on floor, tree on grass\n");
}

TEST_CASE_FIXTURE(Drawings, "drawn rooms serve in a jigsaw and as a sample") {
  convert();
  use("any_way { flags ROTATE|MIRROR  one_of rooms }\n"
      "map { layout jigsaw { piece any_way  columns 4  rows 3  gap -1 } }");
  output_of(*this, "mapgen audit a.struct --seeds 0..49");
  CHECK(grounds() == "key on grass, stairs on floor, start on floor, tree on grass\n");
  use("map { size_x 21  size_y 15  layout wfc { sample garden } }");
  CHECK(grounds() == "key on grass, tree on grass\n");
}

TEST_CASE_FIXTURE(Drawings, "a thing keeps its ground over other ground, and a lock still locks") {
  draw({{"Hall", {"#######", "#k@.r>#", "#######"}}});
  convert();
  use("map { size_x 7  size_y 3  quest { from start  to stairs }\n"
      "  relations { passage { flags FILL }  hall { } } }");
  CHECK(grounds() == "key on grass, red_key on lock, stairs on floor, start on floor\n");
  output_of(*this, "mapgen audit a.struct --seeds 0 --expect 'not winnable(without key)'");
}

TEST_CASE_FIXTURE(Drawings, "a graph refuses a drawn thing that its seal would cover") {
  draw({{"Yard", {"#k#+#", "#...#", "#####"}}});
  convert();
  use("map { size_x 30  size_y 20  layout graph { nodes { yard { count 2  flags ROTATE } } } }");
  check_refused(*this, "mapgen check a.struct", "has a thing on its outline, at 1,0");
}

TEST_CASE_FIXTURE(Drawings, "any file's name gives a free name that a definition can use") {
  const Rows files = {"Boss Room (2)", "boss-room-2", "12",   "wall", "map", "not",
                      "rooms",         "Höhle→洞窟",  "a:b;", "\"}{", "step"};
  std::string arguments;
  for (const std::string& file : files) {
    write(file + ".txt", "#+#\n");
    arguments += " '" + file + ".txt'";
  }
  CHECK(convert(arguments) ==
        "rooms { one_of boss_room_2, boss_room_2_room, room_12, wall_room, map_room, not_room, "
        "rooms_room, höhle_洞窟, a_b, room, step }\n");
  CHECK(contains(run("mapgen render wall.txt --legend things -f struct").err, "is 'wall_room'"));
  use("map { size_x 3  size_y 1  relations { rooms { } } }");
  CHECK(output_of(*this, "mapgen a.struct --seed 1") == "#+#\n");
}

TEST_CASE_FIXTURE(Drawings, "a generated map comes back from its stamp, things and ground too") {
  for (const std::string name : {"town", "temple", "island --size 60x40", "course"}) {
    CAPTURE(name);
    const std::string cells =
        " | jq -c '.legend as $l | [.tiles[][] | $l[.].name], [.things[] | del(.structure)]'";
    const std::string legend = name.substr(0, name.find(' '));
    output_of(*this, "mapgen " + name +
                         " --seed 1 -o copy.json; mapgen render copy.json --legend " + legend +
                         " -o copy.struct");
    CHECK(output_of(*this, "mapgen copy.struct --root copy --seed 2 -f json" + cells) ==
          output_of(*this, "cat copy.json" + cells));
  }
}

TEST_CASE_FIXTURE(Drawings, "cells that only a list decides, and glyphs that need care, are kept") {
  write("legend.struct",
        R"(slash { glyph "\\" }  quote { glyph "\""  kind wall }  air { glyph " " })");
  write("odd.txt", "\"\\ X\n");
  output_of(*this,
            "mkdir parts; mapgen render odd.txt --legend legend.struct --walls 'X\"' "
            "-o parts/odd.struct");
  CHECK(output_of(*this,
                  "mapgen parts/odd.struct --root odd --seed 0 -f json | "
                  "jq -c '.legend as $l | [.tiles[0][] | $l[.] | .name, .walkable]'") ==
        R"(["quote",false,"slash",true,"air",true,"wall",false])"
        "\n");
}

TEST_CASE_FIXTURE(Drawings, "what a stamp would lose is refused, and the old part stays") {
  convert();
  const std::string before = read("rooms.struct");
  check_refused(*this, "mapgen render drawn.ldtk -o rooms.struct", "needs --legend");
  check_refused(*this, "mapgen render drawn.ldtk --legend things -o rooms.struct", "--ignore Tree");
  draw({{"Hall", {"#.#"}}, {"Blank", {"   "}}});
  check_refused(*this, "mapgen render drawn.ldtk --legend things -o rooms.struct",
                "in 'Blank', every cell is void");
  CHECK(read("rooms.struct") == before);
}

TEST_CASE_FIXTURE(Drawings, "render takes several files in any format") {
  write("a.txt", "#.\n");
  write("b.txt", ".#\n");
  CHECK(output_of(*this, "mapgen render a.txt b.txt") == "#.\n\n.#\n");
}

}  // namespace
}  // namespace mapgen::test
