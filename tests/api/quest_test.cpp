#include <doctest/doctest.h>

#include <mapgen/mapgen.hpp>
#include <string>
#include <vector>

#include "support/shell.hpp"

namespace mapgen::test {
namespace {

// A corridor of one row, in which K is a lock that takes a key, k.
Map corridor(const std::string& row) {
  Definition definition;
  definition.load_text("corridor", R"(include "tiles"
    key { glyph "k" flags THING }
    lock { glyph "K" kind door takes key }
    map { quest { from start to stairs } stamp { ")" +
                                       row + "\" } }");
  Map map;
  REQUIRE(map.generate(definition, 1));
  return map;
}

std::vector<std::string> texts_of(const Walk& walk) {
  std::vector<std::string> texts;
  texts.reserve(walk.event_count);
  for (int index = 0; index < walk.event_count; ++index)
    texts.emplace_back(walk.events[index]->text);
  return texts;
}

}  // namespace

TEST_CASE("a quest gives its rules, and a walk that wins") {
  Map map = corridor("k@K>");
  CHECK(map.quest()->to == std::string("stairs"));
  CHECK(map.cell(0, 0).tile->is_thing == 1);
  CHECK(map.cell(2, 0).tile->rule == std::string("takes"));
  CHECK(map.cell(2, 0).tile->rule_value == std::string("key"));
  CHECK(map.cell(1, 0).tile->rule == std::string());

  const Walk* win = map.find_win();
  REQUIRE(win != nullptr);
  std::string columns;
  for (int index = 0; index < win->position_count; ++index)
    columns += std::to_string(win->positions[index].x);
  CHECK(columns == "10123");
  CHECK(texts_of(*win) == std::vector<std::string>{"takes key at 0,0", "opens lock at 2,0"});
  CHECK(map.find_loss() == nullptr);
  CHECK(map.message() == "the quest cannot be lost");
}

TEST_CASE("a quest that can be lost says how, and one that cannot be won says so") {
  Map map = corridor(".Kk@K>");
  CHECK_FALSE(map.judge());
  const Walk* loss = map.find_loss();
  REQUIRE(loss != nullptr);
  CHECK(texts_of(*loss) == std::vector<std::string>{"takes key at 2,0", "opens lock at 1,0"});

  map = corridor("@Kk>");
  CHECK(map.find_win() == nullptr);
  CHECK(map.message() == "the quest cannot be won");

  REQUIRE(map.generate(Definition("maze"), 1));
  CHECK(map.quest() == nullptr);
  CHECK_THROWS_AS(map.find_win(), Error);
}

TEST_CASE("each level of a stack is the program's, and the quest runs through them") {
  Map map;
  REQUIRE(map.generate(Definition("descent"), 5));
  const int levels = map.info().levels;
  REQUIRE(levels > 1);
  CHECK(map.info().level == 1);
  for (int level = levels; level >= 1; --level) {
    map.select_level(level);
    CHECK(map.info().level == level);
    CHECK(map.measure("winnable") == 1);
    const Walk* win = map.find_win();
    REQUIRE(win != nullptr);
    CHECK(win->positions[win->position_count - 1].level == levels);
    CHECK(map.render("json") ==
          Shell().run("mapgen descent --seed 5 -f json --level " + std::to_string(level)).out);
  }
  CHECK_THROWS_AS(map.select_level(0), Error);
  CHECK_THROWS_AS(map.select_level(levels + 1), Error);
}

TEST_CASE("a stack fails if any of its levels does") {
  Definition definition;
  definition.load_text("tower", R"(include "tiles"
    map { size_x 3 size_y 1 levels 3 relations { floor { flags FILL } wall { x 1 when $level == 2 } } })");
  Map map;
  REQUIRE(map.generate(definition, 1));
  CHECK(map.measure("connected") == 1);
  CHECK_FALSE(map.judge());
}

TEST_CASE("a structure gives its other names, its rooms, and whether it still shows") {
  Definition definition;
  definition.load_text("cellar", R"(include "tiles"
    silver { like gold glyph "s" }
    room { size_x 4 size_y 3 y 0 relations { floor { flags FILL } wall { flags BORDER } } }
    map { size_x 7 size_y 3 relations {
      room { x 0 }
      room { x 3 flags OVERLAP }
      door { x 3 y 1 }
      silver { x 1 y 1 as loot }
      floor { x 1 y 1 }
    } })");
  Map map;
  REQUIRE(map.generate(definition, 1));
  const int count = map.info().structure_count;
  const Structure& door = map.structure(count - 3);
  CHECK(std::vector(door.joins, door.joins + door.join_count) == std::vector{1, 4});
  CHECK(door.is_covered == 0);
  const Structure& silver = map.structure(count - 2);
  CHECK(std::vector<std::string>(silver.also, silver.also + silver.also_count) ==
        std::vector<std::string>{"gold", "loot"});
  CHECK(silver.is_covered == 1);
}

}  // namespace mapgen::test
