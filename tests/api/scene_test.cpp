#include <doctest/doctest.h>

#include <mapgen/mapgen.hpp>
#include <string>

namespace mapgen::test {
namespace {

const mapgen_scene& scene_of(Map& map, const char* text) {
  Definition definition;
  definition.load_text("scene.struct", text);
  REQUIRE(map.generate(definition, 1));
  const mapgen_scene* scene = nullptr;
  REQUIRE(mapgen_find_scene(map.handle(), &scene) == MAPGEN_OK);
  return *scene;
}

}  // namespace

TEST_CASE("under gravity, barriers are solid cells, platforms, ladders' tops and the sides") {
  Map map;
  const mapgen_scene& scene = scene_of(map, R"(include "platforms"
map { gravity { jump 1  leap 1 }  stamp { ".HT." "@H.w" "## #" } })");
  std::string picture;
  for (int cell = 0; cell < scene.barrier_width * scene.barrier_height; ++cell) {
    picture += ".-#"[scene.barriers[cell]];
    if ((cell + 1) % scene.barrier_width == 0) picture += ' ';
  }
  CHECK(picture == "#....# #....# #....# #.--.# #....# ###### #....# ");
  CHECK(scene.barrier_x == -1);
  CHECK(scene.barrier_y == -3);
}

TEST_CASE("a scene has the objects beneath things too, and rooms by their shapes") {
  Map map;
  const mapgen_scene& scene = scene_of(map, R"(include "things"
cell { size_x 9  size_y 9  relations { floor { flags FILL } } }
map { size_x 9  size_y 9  relations { cell { flags CIRCLE }  lock { x 4  y 4 }  key { on lock } } })");
  REQUIRE(scene.object_count == 2);
  CHECK(map.tile(scene.objects[0].tile).name == std::string("lock"));
  CHECK(map.structure(scene.objects[0].structure).name == std::string("lock"));
  CHECK(map.structure(scene.objects[1].structure).name == std::string("key"));
  CHECK(map.structure(scene.room_cells[4 * 9 + 4]).name == std::string("cell"));
  CHECK(scene.room_cells[0] == 0);
  REQUIRE(scene.room_count == 1);
  CHECK(scene.rooms[0] == scene.room_cells[4 * 9 + 4]);

  const mapgen_scene* none = nullptr;
  CHECK(mapgen_find_scene(Map().handle(), &none) == MAPGEN_ERROR);
}

}  // namespace mapgen::test
