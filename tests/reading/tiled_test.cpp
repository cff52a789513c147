#include "reading/tmx.hpp"

namespace mapgen::test {
namespace {

const ReadOptions twos_block{.walls = "2"};

TEST_CASE("every encoding of a Tiled layer gives the same cells") {
  const Shell shell;
  shell.write("cells", std::string("\2\0\0\0\1\0\0\0\2\0\0\x80\2\0\0\x70\0\0\0\0\1\0\0\0", 24));
  const auto packed = [&](const std::string& command) {
    return output_of(shell, command + " <cells | base64");
  };
  for (const std::string& contents :
       {layer("a", "\r\n2,1,2147483650,\r\n1879048194,0,1\r\n"),
        layer(
            "a",
            R"(<tile gid="2"/><tile gid="1"/><tile gid="2"/><tile gid="2"/><tile/><tile gid="1"/>)",
            ""),
        layer("a", packed("cat"), R"(encoding="base64")"),
        layer("a", packed("gzip"), R"(encoding="base64" compression="gzip")"),
        layer("a", "eJxjYmBgYARiJgaGBiAuYIDyAQsIAPk=", R"(encoding="base64" compression="zlib")"),
        layer("a", "KLUv/QRYwQAAAgAAAAEAAAACAACAAgAAcAAAAAABAAAAFA6g2A==",
              R"(encoding="base64" compression="zstd")")}) {
    CHECK(plan_in("a.tmx", tmx(contents), twos_block) == "#.#/#../");
  }
  const std::string json = R"({"height":2,"layers":[{"data":[2,1,2147483650,2,0,1],"height":2,
      "name":"a","type":"tilelayer","width":3}],"tileheight":8,"tilewidth":8,"version":"1.8","width":3})";
  for (const char* name : {"a.tmj", "a.json"}) {
    CHECK(plan_in(name, json, twos_block) == "#.#/#../");
    CHECK(plan_in(name, replaced(json, "[{", '[' + std::string(200'000, ' ') + '{'), twos_block) ==
          "#.#/#../");
  }
}

TEST_CASE("an infinite map is the box around its tiles") {
  const std::string chunks = R"(<chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk>)"
                             R"(<chunk x="0" y="0" width="2" height="2">1,2,0,0</chunk>)";
  CHECK(plan_in("a.tmx", tmx(layer("a", chunks) + layer("b", ""), R"(infinite="1")"), twos_block) ==
        "#../..#/");
  check_unread("a.tmx", tmx(layer("a", replaced(chunks, "-2", "-40000")), R"(infinite="1")"),
               "32,768 cells for a side", twos_block);
}

TEST_CASE("what blocks is named by layer, group, class, property or number") {
  const std::string map = tmx(
      tileset(flagged(1, "Big Rock", "collides", true) + flagged(2, "moss", "collides", false)) +
      ground + R"(<group name="solid" visible="0">)" + layer("Stones", "2,0,2,2,0,0") + "</group>" +
      layer("roof", "3,3,0,0,0,0"));
  for (const char* list :
       {"stones", "solid", "big rock", "collides", "collides=true", "2", "2,9"}) {
    CHECK(plan_in("a.tmx", map, {.walls = list}) == "#.#/#../");
    CHECK(warnings_of("a.tmx", map, {.walls = list}).empty());
  }
  CHECK(plan_in("a.tmx", map, {.walkable = "ground"}) == "###/#../");
  check_unread("a.tmx", map,
               "classes: 'Big Rock' and 'moss'; layers: 'Stones', 'ground', 'roof' and "
               "'solid'; numbers: 1, 2 and 3; properties: 'collides' and 'collides=false'");
  check_unread("a.tmx", map, "--walls lists 'stone', which this file lacks", {.walls = "stone"});
  CHECK(contains(warnings_of("a.tmx", map, {.walls = "stones,water"}), "lists 'water'"));
}

TEST_CASE("the property `walkable` needs no option") {
  const std::string layers = ground + layer("upper", "2,0,2,2,0,0");
  const std::string yes = flagged(0, "grass", "walkable", true);
  const std::string no = flagged(1, "water", "walkable", false);
  for (const std::string& tiles : {yes, no, yes + no}) {
    CHECK(plan_in("a.tmx", tmx(tileset(tiles) + layers)) == "#.#/#../");
  }
  const std::string bridge = layer("bridge", "1,0,0,0,0,0");
  CHECK(plan_in("a.tmx", tmx(tileset(yes + no) + layers + bridge)) == "..#/#../");
  CHECK(plan_in("a.tmx", tmx(tileset(no) + layers + bridge)) == "#.#/#../");
  CHECK(plan_in("a.tmx", tmx(tileset(yes + no) + layers + bridge), {.walls = "upper"}) ==
        "#.#/#../");
  check_unread("a.tmx", tmx(tileset(yes + no) + layer("a", "1,2,3,1,1,1")),
               "the tile 3 at 2,0 lacks");
}

TEST_CASE("objects are structures, on the cells where Tiled shows them") {
  const std::string items =
      R"(<object name="Front Door" x="20" y="3"><point/></object>)"
      R"(<object name="a" class="zone" x="15" y="0" width="33" height="17"/>)"
      R"(<object gid="2" x="0" y="32" width="16" height="32"/>)"
      R"(<object type="turned" x="48" y="0" width="32" height="16" rotation="90"/>)"
      R"(<object x="0" y="0"/><object name="lost" x="-9" y="0"/>)";
  const std::string map = tmx(tileset(R"(<tile id="1" type="hero"/>)") + ground + objects(items));
  CHECK(structures_of(read_maps("a.tmx", map, twos_block).at(0)) ==
        "Front_Door@1,0 zone@1,0+2x1 hero@0,0+1x2 turned@2,0+1x2 ");
  CHECK(structures_of(read_maps("a.tmx", map, {.walls = "9", .gives_verdict = false}).at(0)) ==
        "Front_Door@1,0 zone@1,0+2x1 hero@0,1 turned@2,0+1x2 ");
  CHECK(contains(warnings_of("a.tmx", map, twos_block), "'lost' lies outside the map"));

  const std::string isometric = replaced(
      tmx(ground +
              objects(
                  R"(<object name="a" x="40" y="8"/><object name="b" gid="1" x="32" y="32" width="32" height="48"/>)"),
          R"(orientation="isometric")"),
      R"(tilewidth="16")", R"(tilewidth="32")");
  CHECK(structures_of(read_maps("a.tmx", isometric, {.walls = "ground"}).at(0)) == "a@2,0 b@1,1 ");
}

TEST_CASE("objects can block, however thin") {
  const std::string fence = R"(<object x="17" y="0" width="2" height="32"/>)";
  CHECK(plan_in("a.tmx", tmx(ground + objects(fence)), {.walls = "things"}) == ".#./.#./");
  check_unread(
      "a.tmx",
      tmx(ground + objects(R"(<object x="0" y="0"><polygon points="0,0 48,0 0,32"/></object>)")),
      "is a polygon", {.walls = "things"});
}

TEST_CASE("tilesets and templates are found beside the file that names them") {
  const Shell shell;
  output_of(shell, "mkdir maps art");
  shell.write("art/set.json",
              R"({"tileproperties":{"1":{"solid":true}},"tiles":{"2":{"type":"exit"}}})");
  shell.write(
      "art/way.tx",
      R"(<template><tileset firstgid="5" source="set.json"/><object gid="7" width="16" height="16"/></template>)");
  shell.write(
      "maps/a.tmx",
      tmx(R"(<tileset firstgid="1" source="../art/set.json"/>)" + layer("a", "1,2,1,1,1,1") +
          objects(
              R"(<object class="Spawn" x="1" y="1"/><object template="../art/way.tx" x="32" y="16"/>)")));
  const std::string read = " maps/a.tmx --walls solid";
  output_of(shell, "mapgen audit --maps" + read + " --expect 'distance(spawn, exit) == 4'");
  CHECK(contains(shell.run("mapgen solve --from spawn --to exit --maps" + read).err,
                 "4 steps from 0,0 to 2,0"));
  check_refused(shell, "mapgen render" + read + " -o art/set.json", "set.json");
  check_refused(shell, "rm art/set.json; mapgen render" + read,
                "maps/a.tmx: cannot read 'art/set.json'");
  check_refused(shell, "mkfifo art/set.json; mapgen render" + read, "not a file");
}

TEST_CASE("our own Tiled map reads back as it was made") {
  const Shell shell;
  for (const std::string definition : {"dungeon", "village"}) {
    const std::string make = "mapgen " + definition + " --seed 3";
    CHECK(output_of(shell, make + " -o a.tmj && mapgen render a.tmj") == output_of(shell, make));
    const std::string stats =
        " --stat regions --stat 'cells(wall)' --stat dead_doors -f json | jq -c '[.stats[].sum]'";
    CHECK(output_of(shell, "mapgen audit --maps a.tmj" + stats) ==
          output_of(shell, "mapgen audit " + definition + " --seeds 3..3" + stats));
  }
}

TEST_CASE("a Tiled map that is damaged, too large or of another grid is refused") {
  const Shell shell;
  const std::string gzip = R"(encoding="base64" compression="gzip")";
  const std::string bomb = output_of(shell, "head -c 9000000 /dev/zero | gzip -1 | base64");
  for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
           {tmx("\n" + ground).substr(0, 120), "a.tmx:2: bad XML"},
           {tmx(layer("a", "1,1,1,1,1")),
            "in the layer 'a', the data holds 5 tiles, but should be 3x2"},
           {tmx(layer("a", "1,1,1,x,1,1")), "'x', which is not a tile's number"},
           {tmx(layer("a", "AA?A", R"(encoding="base64")")), "not base64"},
           {tmx(layer("a", bomb, gzip)), "more tiles than its width and height allow"},
           {tmx(layer("a", bomb.substr(0, 16), gzip)), "the packed data is damaged"},
           {tmx(layer("a", "KLUv/QRY", R"(encoding="base64" compression="zstd")")), "damaged"},
           {tmx(layer("a", "AAAA", R"(encoding="base64" compression="lzma")")), "'lzma' is not"},
           {replaced(tmx(ground), "\"3\"", "\"40000\""), "32,768 cells for a side"},
           {replaced(tmx(ground), "\"16\"", "\"0\""), "\"tilewidth\" should be a whole number"},
           {tmx(times(70, "<group>") + times(70, "</group>")), "limit of 64 levels"},
           {R"({"layers":)" + times(70, "[") + times(70, "]") + '}', "limit of 64 levels"},
           {tmx(ground, R"(orientation="hexagonal")"), "'hexagonal'"},
           {tmx(ground, R"(orientation="staggered")"), "'staggered'"},
           {tmx(ground, R"(orientation="oblique")"), "'oblique'"},
           {tileset(""), "this is a tileset, not a map"}}) {
    check_unread("a.tmx", bytes, words, twos_block);
  }
}

}  // namespace
}  // namespace mapgen::test
