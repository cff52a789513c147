// What can be said of a scene without Godot. tests/godot/run has the rest.
#include <string>

#include "studio.hpp"

namespace mapgen::test {

TEST_CASE_FIXTURE(Studio,
                  "a scene finds its image from its own folder, and needs none without art") {
  tileset({{"tiles", classes({"floor", "wall"})}});
  rows({"#.#"});
  output_of(*this, "mkdir levels; mapgen render map.json --tileset art.tsj -o levels/a.tscn");
  CHECK(contains(read("levels/a.tscn"), "[ext_resource type=\"Texture2D\" path=\"../art.png\""));
  CHECK(output_of(*this, "mapgen render map.json -o levels/b.tscn; ls levels") ==
        "a.tscn\nb.tscn\n");
  CHECK_FALSE(contains(read("levels/b.tscn"), "ext_resource"));
}

TEST_CASE_FIXTURE(Studio, "art has a shape only if all that it draws blocks") {
  tileset({{"tiles", classes({"floor", "wall", "water"})}});
  rows({"#.~"});
  const std::string draw_scene = "mapgen render map.json --tileset art.tsj -f godot ";
  const std::string shapes = " | grep -o '^[0-9]*:0/0/physics_layer_0/polygon_0/points' | cut -c 1";
  // The last two are the tiles of the hidden layer.
  CHECK(output_of(*this, draw_scene + shapes) == "1\n2\n0\n1\n");
  CHECK(output_of(*this, draw_scene + "--art water=floor" + shapes) == "1\n0\n1\n");
}

TEST_CASE_FIXTURE(Studio, "a tile that only puts a thing on its ground needs no art") {
  tileset({{"tiles", classes({"grass", "key"})}});
  const std::string map =
      "include \"things\"\nmap { size_x 1  size_y 1  relations { key_on_grass { } } }\n";
  write("a.struct",
        map + "key_on_grass { glyph \"g\"  relations { grass { }  key { on grass } } }");
  output_of(*this, "mapgen a.struct --seed 1 --tileset art.tsj -f godot");
  write("a.struct", map + "key_on_grass { glyph \"g\"  relations { key { chance 0% } } }");
  check_refused(*this, "mapgen a.struct --seed 1 --tileset art.tsj -f godot", "'key_on_grass'");
}

TEST_CASE_FIXTURE(Studio, "names and data stay text in a scene") {
  const std::string odd = std::string("a/\"]\n[node name=\"x\"]\\") + '\0';
  write("map.json",
        json{{"rows", {"k"}},
             {"seed", odd},
             {"legend", {{{"glyph", "k"}, {"name", odd}, {"kind", "floor"}, {"thing", true}}}}}
            .dump());
  const std::string scene = output_of(*this, "mapgen render map.json -f godot");
  CHECK(contains(scene, "metadata/seed = \"a/\\\"]\\n[node name=\\\"x\\\"]\\\\\uFFFD\"\n"));
  CHECK(contains(scene, "\n[node name=\"a_____node_name__x"));
  CHECK_FALSE(contains(scene, "\n[node name=\"x"));
}

TEST_CASE_FIXTURE(Studio, "what a scene cannot hold is refused, and no file is touched") {
  rows({"#.#"});
  write("a.tscn", "old");
  const std::string draw_scene = "mapgen render map.json --tileset art.tsj -o a.tscn";
  tileset({{"tiles", classes({"floor", "wall"})}, {"transparentcolor", "#000001"}});
  check_refused(*this, draw_scene, "give the image an alpha channel");
  tileset({{"tiles", classes({"floor"})}});
  check_refused(*this, draw_scene, "no art for 'wall'");
  rows({std::string(32001, '.')});
  check_refused(*this, "mapgen render map.json -o a.tscn", "past the limit of 32,000 cells");
  check_refused(*this, "mapgen maze --seeds 0..1 -o a.tscn", "a godot file holds one map");
  CHECK(read("a.tscn") == "old");
}

}  // namespace mapgen::test
