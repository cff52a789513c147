#include <doctest/doctest.h>

#include <array>
#include <limits>
#include <mapgen/mapgen.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/expect.hpp"

namespace mapgen::test {
namespace {

// A wall of three cells in a row, and a chest.
struct Yard {
  Yard() {
    definition.load_text("yard.struct", R"(include "things"
map { stamp { "....." ".###$" "....." } })");
    REQUIRE(map.generate(definition, 1));
  }

  mapgen_status autotile() {
    const mapgen_tileset tileset{static_cast<int>(art.size()),   art.data(),  1, &set,
                                 static_cast<int>(pairs.size()), pairs.data()};
    return mapgen_autotile(map.handle(), &tileset);
  }
  std::string message() const { return mapgen_map_message(map.handle()); }
  std::vector<int> middle_row(int index) const {
    const mapgen_layer* layer = mapgen_layer_at(map.handle(), index);
    REQUIRE(layer != nullptr);
    return {layer->art + layer->width, layer->art + layer->width + layer->width};
  }

  Definition definition;
  mapgen::Map map;
  std::vector<mapgen_art> art = {{"Floor", 1}, {"chest", 1}, {nullptr, 1}, {"", 1}, {"", 1}};
  mapgen_terrain wall{"wall", nullptr};
  std::array<mapgen_terrain_art, 3> ends = {
      {{2, {0, 0, 1}}, {3, {0, 0, 1, 0, 0, 0, 1}}, {4, {0, 0, 0, 0, 0, 0, 1}}}};
  mapgen_terrain_set set{"fences", 1, &wall, 3, ends.data()};
  std::vector<mapgen_art_pair> pairs;
};

}  // namespace

TEST_CASE("a tileset of plain data gives layers, with things last") {
  Yard yard;
  REQUIRE(yard.autotile() == MAPGEN_OK);
  CHECK(yard.middle_row(1) == std::vector{0, 0, 0, 0, 0});
  CHECK(yard.middle_row(2) == std::vector{-1, 2, 3, 4, -1});
  CHECK(yard.middle_row(3) == std::vector{-1, -1, -1, -1, 1});
  CHECK(mapgen_layer_at(yard.map.handle(), 3)->name == std::string("things"));
  CHECK(mapgen_layer_at(yard.map.handle(), 4) == nullptr);
  CHECK(yard.message() == "");

  yard.set.art_count = 2;
  REQUIRE(yard.autotile() == MAPGEN_OK);
  CHECK(contains(yard.message(), "the terrain set 'fences' lacks tiles"));

  yard.ends = {{{2, {0, 1}}, {3, {0, 1, 0, 1, 0, 1, 0, 1}}}};
  REQUIRE(yard.autotile() == MAPGEN_OK);
  const mapgen_layer* corners = mapgen_layer_at(yard.map.handle(), 2);
  CHECK(corners->name == std::string("corners_wall"));
  CHECK(corners->is_offset == 1);
  CHECK(corners->width == 6);
}

TEST_CASE("a tile without art, or a tileset that makes no sense, is an error") {
  Yard yard;
  yard.art[1].name = "box";
  CHECK(yard.autotile() == MAPGEN_ERROR);
  CHECK(contains(yard.message(), "no art for 'chest'"));
  CHECK(contains(yard.message(), "the terrains 'fences:wall'. Give the pair chest=NAME"));
  CHECK(mapgen_layer_at(yard.map.handle(), 0) == nullptr);
  yard.pairs = {{"chest", "box"}};
  REQUIRE(yard.autotile() == MAPGEN_OK);

  SUBCASE("art past the last") { yard.ends[0].art = 5; }
  SUBCASE("a terrain past the last") { yard.ends[0].terrains[0] = 2; }
  SUBCASE("no list") { yard.set.terrains = nullptr; }
  SUBCASE("a negative count") { yard.set.art_count = -1; }
  SUBCASE("half a pair") { yard.pairs[0].art = nullptr; }
  SUBCASE("no number") { yard.art[0].probability = std::numeric_limits<double>::quiet_NaN(); }
  SUBCASE("no map") { yard.map = mapgen::Map(); }
  CHECK(yard.autotile() == MAPGEN_ERROR);
  CHECK(yard.message() != "");
  CHECK(mapgen_autotile(yard.map.handle(), nullptr) == MAPGEN_ERROR);
}

TEST_CASE("the starter gives the layers that the program writes with its own") {
  for (const std::string name : {"temple", "island", "course"}) {
    INFO(name);
    const Shell shell;
    const auto level = nlohmann::json::parse(
        output_of(shell, "mapgen tileset " + name + " -q -o art.tsj; mapgen " + name +
                             " --seed 3 --tileset art.tsj -f tiled"));
    mapgen::Map map;
    REQUIRE(map.generate(Definition(name), 3));
    const mapgen_starter* starter = nullptr;
    REQUIRE(mapgen_draw_starter(map.handle(), &starter) == MAPGEN_OK);
    REQUIRE(mapgen_autotile(map.handle(), starter->tileset) == MAPGEN_OK);

    const nlohmann::json& tileset = level["tilesets"][0];
    CHECK(starter->columns == tileset["columns"]);
    int differences = 0;
    for (int index = 0; index < 3; ++index) {
      const mapgen_layer* layer = mapgen_layer_at(map.handle(), index);
      CHECK(level["layers"][index]["name"] == layer->name);
      const std::vector<int> gids = level["layers"][index]["data"];
      for (std::size_t cell = 0; cell < gids.size(); ++cell) {
        differences += layer->art[cell] + 1 != gids[cell] ? 1 : 0;
      }
    }
    CHECK(differences == 0);
  }
}

}  // namespace mapgen::test
