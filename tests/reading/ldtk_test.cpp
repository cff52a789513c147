#include "reading/reading.hpp"

namespace mapgen::test {
namespace {

const std::string definitions = R"("jsonVersion":"1.5.3","defs":{
  "layers":[{"__type":"IntGrid","identifier":"Terrain","uid":1,
             "intGridValues":[{"value":1,"identifier":"stone","color":"#808080","groupUid":4},
                              {"value":2,"identifier":null,"groupUid":0}],
             "intGridValuesGroups":[{"uid":4,"identifier":"Solid"}]},
            {"__type":"Entities","identifier":"Actors","uid":2}],
  "entities":[{"identifier":"Hero"},{"identifier":"Exit","resizableY":true}]})";

std::string int_grid(const std::string& values, int side = 8,
                     const std::string& size = R"("__cWid":3,"__cHei":2)") {
  return R"({"__type":"IntGrid","__identifier":"Terrain","layerDefUid":1,"__gridSize":)" +
         std::to_string(side) + ',' + size + R"(,"intGridCsv":[)" + values + "]}";
}

const std::string actors = R"({"__type":"Entities","__identifier":"Actors","entityInstances":[
  {"__identifier":"Hero","px":[4,16],"__pivot":[0.5,1],"width":8,"height":16,
   "fieldInstances":[{"__identifier":"lives","__value":3},{"__identifier":"bag","__value":[]}]},
  {"__identifier":"Exit","px":[16,0],"__pivot":[0,0],"width":8,"height":16}]})";

std::string level(const std::string& name, const std::string& layers) {
  return R"({"identifier":")" + name + R"(","pxWid":24,"pxHei":16,"layerInstances":[)" + layers +
         "]}";
}

std::string project(const std::string& levels) {
  return '{' + definitions + R"(,"levels":[)" + levels + "]}";
}

TEST_CASE("each level of an LDtk project is a map") {
  const std::string two =
      project(level("A", int_grid("1,0,1,1,2,0")) + ',' + level("B", int_grid("0,0,0,0,0,1")));
  for (const char* name : {"a.ldtk", "a.json"}) {
    for (const char* list : {"1", "Stone", "solid"}) {
      CHECK(plan_in(name, two, {.walls = list}) == "#.#/#../|.../..#/");
    }
  }
  CHECK(plan_in("a.ldtk", two, {.walls = "terrain"}) == "#.#/##./|.../..#/");
  CHECK(plan_in("a.ldtk", two, {.walkable = "0"}) == "#.#/##./|.../..#/");
  check_unread("a.ldtk", two, "layers: 'Actors' and 'Terrain'; numbers: 1 and 2; values: 'stone'");
}

TEST_CASE("a coarser IntGrid covers several cells") {
  const std::string layers =
      int_grid("0,1", 16, R"("__cWid":2,"__cHei":1)") + ',' + int_grid("1,0,0,0,0,0");
  CHECK(plan_in("a.ldtk", project(level("A", layers)), {.walls = "1"}) == "#.#/..#/");
}

TEST_CASE("a layer's offset loses no row, and entities keep their cells on it") {
  const auto offset = [](int pixels, int rows, const std::string& values) {
    return int_grid(values, 8,
                    R"("__cWid":3,"__cHei":)" + std::to_string(rows) + R"(,"__pxTotalOffsetY":)" +
                        std::to_string(pixels));
  };
  const auto plan = [](const std::string& layers) {
    return plan_in("a.ldtk", project(level("A", layers)), {.walls = "1"});
  };
  for (const int pixels : {-1, -4, -7, -8}) {
    CHECK(plan(offset(pixels, 3, "0,0,0,0,1,0,1,1,1")) == ".../.#./###/");
  }
  for (const int pixels : {3, 4, 7}) CHECK(plan(offset(pixels, 2, "0,1,0,1,1,1")) == ".#./###/");
  CHECK(plan(offset(-8, 3, "1,0,0,0,0,0,0,0,0") + ',' + int_grid("0,1,0,0,0,1")) == "#../.#./..#/");
  check_unread(
      "a.ldtk",
      project(level("A", offset(-4, 3, "1,0,0,0,0,0,0,0,0") + ',' + int_grid("0,1,0,0,0,1"))),
      "offset by half a tile", {.walls = "1"});
  const std::string both = project(level("A", actors + ',' + offset(-8, 3, "1,0,0,0,0,0,0,0,0")));
  CHECK(structures_of(read_maps("a.ldtk", both, {.walls = "1"}).at(0)) == "Hero@0,2 Exit@2,1+1x2 ");
}

TEST_CASE("a listed layer of art is refused, as it is not read") {
  const std::string art =
      replaced(project(level("A", int_grid("1,0,0,0,0,0"))), R"({"__type":"Entities")",
               R"({"__type":"Tiles","identifier":"Trees"},{"__type":"Entities")");
  check_unread("a.ldtk", art, "'Trees', which is a layer of art", {.walls = "stone,trees"});
}

TEST_CASE("entities are structures, with their plain fields") {
  const Map map = read_maps("a.ldtk", project(level("A", actors + ',' + int_grid("0,1,0,0,0,0"))),
                            {.walls = "1"})
                      .at(0);
  CHECK(structures_of(map) == "Hero@0,1 Exit@2,0+1x2 ");
  CHECK(map.structures.at(1).data == Data{{"lives", std::int64_t{3}}});
}

TEST_CASE("levels may be in worlds and in files of their own, and a failure names one") {
  const Shell shell;
  output_of(shell, "mkdir -p game/all");
  shell.write("game/all/Crypt.ldtkl", level("Crypt", actors + ',' + int_grid("0,1,0,0,1,0")));
  shell.write("game/all.ldtk", '{' + definitions +
                                   R"(,"levels":[],"worlds":[{"identifier":"Above","levels":[)" +
                                   level("Yard", actors + ',' + int_grid("0,1,0,0,0,0")) +
                                   R"(]},{"identifier":"Below","levels":[
      {"identifier":"Crypt","layerInstances":null,"externalRelPath":"all/Crypt.ldtkl"}]}]})");
  const std::string audit =
      "mapgen audit --maps game/all.ldtk --walls stone --allow-disconnected --expect "
      "'reachable(hero, Exit)'";
  const Result result = shell.run(audit);
  CHECK(result.status == 1);
  CHECK(contains(result.out, "1 of 2 maps failed"));
  CHECK(contains(result.out, "'Below/Crypt' at game/all.ldtk:1 fails reachable"));
  check_refused(shell, "mapgen solve --maps game/all.ldtk --walls 1 --from hero --to exit",
                "'Below/Crypt': no way", 1);
  check_refused(shell, "mapgen render game/all/Crypt.ldtkl --walls 1", "give the .ldtk project");
  check_refused(shell, "rm game/all/*; " + audit, "in the level 'Below/Crypt', cannot read");
}

TEST_CASE("an LDtk level that cannot be read is named") {
  const std::string whole = project(level("A", int_grid("1,0,1,1,2,0")));
  for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
           {whole.substr(0, 200), "bad JSON"},
           {project(""), "holds no map"},
           {project(level("A", actors)), "in the level 'A', there is no IntGrid layer"},
           {project(level("A", int_grid("1,0"))), "holds 2 values, but should be 3x2"},
           {project(level("A", int_grid("1,0,1,1,2,-1"))), "no IntGrid value"},
           {replaced(whole, "24", "2400000"), "32,768 cells for a side"}}) {
    check_unread("a.ldtk", bytes, words, {.walls = "1"});
  }
}

}  // namespace
}  // namespace mapgen::test
