#include <sstream>

#include "art/studio.hpp"

namespace mapgen::test {
namespace {

constexpr const char* den = R"(include "tiles"
rat  { glyph "r"  flags THING  data { hp 7 } }
sign { glyph "s"  data { text "keep out" } }
den { size_x 5  size_y 4  relations {
  floor { flags FILL }  wall { flags BORDER }  door { x 2  y 0 }
  rat { x 1  y 2 }  sign { x 3  y 2 } } }
map { size_x 6  size_y 4  relations { den { x 0  y 0 } } }
)";

json properties_of(const json& owner) {
  json values;
  for (const json& property : owner["properties"]) values[property["name"]] = property["value"];
  return values;
}

TEST_CASE_FIXTURE(Studio, "things are objects on unbroken ground, and rooms are hidden areas") {
  write("den.struct", den);
  tileset({{"tiles", classes({"floor", "wall", "door", "rat", "sign"})}});
  const json drawn =
      json::parse(output_of(*this, "mapgen den.struct --seed 3 --tileset art.tsj -f tiled"));
  // The door has floor beneath it, and not the wall that it replaced.
  CHECK(layer_named(drawn, "ground")["data"] ==
        json{1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0});
  CHECK(layer_named(drawn, "tiles")["data"] ==
        json{2, 2, 3, 2, 2, 0, 2, 0, 0, 0, 2, 0, 2, 0, 0, 5, 2, 0, 2, 2, 2, 2, 2, 0});
  const json things = layer_named(drawn, "things");
  REQUIRE(things["objects"].size() == 1);
  const json& rat = things["objects"][0];
  CHECK(json{things["visible"], rat["type"], rat["gid"], rat["x"], rat["y"]} ==
        json{true, "rat", 4, 4, 12});
  const json structures = layer_named(drawn, "structures");
  CHECK(structures["visible"] == false);
  json names;
  for (const json& object : structures["objects"]) {
    names.push_back(object["name"]);
    CHECK(properties_of(object)["godot_node_type"] == "area");
  }
  CHECK(names == json{"map", "den", "sign"});
  CHECK(properties_of(rat)["hp"] == 7);
  CHECK(properties_of(rat)["mapgen_parent"] == structures["objects"][1]["id"]);
  CHECK(properties_of(drawn)["mapgen_seed"] == "3");
}

TEST_CASE_FIXTURE(Studio, "our JSON gives the same art as generating, on any number of threads") {
  write("den.struct", den);
  output_of(*this, "mapgen tileset den.struct -o den.tsx");
  for (const std::string format : {"tiled", "tmx", "png --glyphs --scale 32"}) {
    const std::string art = " --tileset den.tsx -f " + format;
    CHECK(output_of(*this, "mapgen den.struct --seed 1 -f json | mapgen render - --input json" +
                               art) == output_of(*this, "mapgen den.struct --seed 1" + art));
  }
  CHECK(output_of(
            *this,
            "mapgen den.struct --seeds 1..9 -j 3 --tileset den.tsx -o '{seed}.tmj'; cat 7.tmj") ==
        output_of(*this, "mapgen den.struct --seed 7 --tileset den.tsx -f tiled"));
}

TEST_CASE_FIXTURE(Studio, "--art pairs a tile with a class, a number, a set or nothing") {
  rows({"#~+."});
  const Labels whole = {1, 0, 1, 0, 1, 0, 1, 0};
  tileset({{"tiles", classes({"Brick", "Dirt"})},
           {"wangsets",
            {wang_set("Sea", "edge", {"water"}, {whole}, 20),
             wang_set("Pond", "edge", {"water"}, {whole}, 30)}}});
  const std::string pairs = "--art WALL=brick --art .=Dirt --art door=7 ";
  const auto top = [&](const std::string& more) {
    return layer_named(level(pairs + more), "tiles")["data"];
  };
  CHECK(top("--art water=pond") == json{1, 31, 8, 0});
  CHECK(top("--art water=Sea:Water") == json{1, 21, 8, 0});
  CHECK(top("--art water=none") == json{1, 0, 8, 0});
  check_refused(*this, draw + pairs, "several Wang sets could draw 'water'", 0);
  check_refused(*this, draw + pairs + "--art wal=1", "'wal', but the map's tiles are 'door'", 0);
  check_refused(
      *this, draw,
      "art.tsj: no art for 'door', 'floor' and 'wall'; the tileset has tiles 0 to 255, "
      "the classes 'Brick' and 'Dirt', and the Wang colours 'Pond:water' and 'Sea:water'");
  check_refused(*this, draw + pairs + "--art door=256", "--art door=256: no such art");
  check_refused(*this, draw + pairs + "--art door", "'door' is not TILE=ART");
  check_refused(*this, "mapgen render map.json --art door=1 -f tiled", "--art needs a --tileset");
  check_refused(*this, "mapgen render map.json --tileset art.tsj",
                "is for -f png, tiled, tmx or godot");
  check_refused(*this, draw + pairs + "--scale 8", "leave out --scale");
  check_refused(*this, draw + pairs + "-f png --scale 6", "a multiple of 4");
  check_refused(*this, draw + pairs + "-f png --glyphs", "needs 8 pixels");
}

TEST_CASE_FIXTURE(Studio, "a PNG shows each cell's tile, and is clear where nothing is") {
  rows({". ", "#."});
  tileset({{"tiles", classes({"floor", "wall"}, 17)}});
  std::istringstream bytes(output_of(*this, std::string(draw) + "-f png --scale 12"));
  const Image image = read_png(bytes, {24, 24});
  const std::array<Color, 4> cells = {opaque | 17, 0, opaque | 18, opaque | 17};
  for (int pixel = 0; pixel < 24 * 24; ++pixel) {
    REQUIRE(image.pixels[pixel] == cells[pixel / 24 / 12 * 2 + pixel % 24 / 12]);
  }
  tileset({{"tiles", classes({"floor", "wall"}, 17)}, {"transparentcolor", "#000012"}});
  bytes.str(output_of(*this, std::string(draw) + "-f png"));
  CHECK(read_png(bytes, {8, 8}).pixels[7 * 8] == (opaque | 17));
}

TEST_CASE_FIXTURE(Studio, "paths are right from where the map is written, and inputs are kept") {
  rows({"."});
  tileset({{"tiles", classes({"floor"})}});
  const std::string image = " && jq -r '.tilesets[0].image' ";
  CHECK(output_of(*this, "mkdir -p a/b; " + (draw + ("-o a/b/1.tmj" + image)) + "a/b/1.tmj") ==
        "../../art.png\n");
  CHECK(
      output_of(*this, "cd a; mapgen render ../map.json --tileset \"$PWD/../art.tsj\" -o ../2.tmj" +
                           image + "../2.tmj") == "art.png\n");
  CHECK(output_of(*this, "ls *.png") == "art.png\n");
  const std::string before = read("art.png") + read("art.tsj");
  check_refused(*this, std::string(draw) + "-f png -o art.png", "art.png");
  check_refused(*this, std::string(draw) + "-o art.png", "art.png");
  check_refused(*this, std::string(draw) + "-o ./art.tsj", "art.tsj");
  CHECK(read("art.png") + read("art.tsj") == before);
}

TEST_CASE_FIXTURE(Studio, "a bad tileset or image is refused with its cause") {
  rows({"."});
  const std::string png = read("art.png");
  write("short.png", png.substr(0, 60));
  write("huge.png", png.substr(0, 16) + std::string("\0\1\0\0\0\1\0\0", 8) + png.substr(24));
  write("wide.png", png.substr(0, 16) + std::string("\0\0\x20\0\0\0\x20\0", 8) + png.substr(24));
  write("photo.jpg", std::string(99, 'x'));
  const auto set_with = [](const json& labels) {
    return json{
        {{"colors", {{{"name", "a"}}}}, {"wangtiles", {{{"tileid", 0}, {"wangid", labels}}}}}};
  };
  const std::vector<std::pair<json, std::string>> faults = {
      {{{"image", "gone.png"}}, "art.tsj: cannot read its image 'gone.png'"},
      {{{"image", "."}}, "cannot read its image"},
      {{{"image", "short.png"}}, "cut short"},
      {{{"image", "huge.png"}}, "past the limit of 2^27 pixels"},
      {{{"image", "wide.png"}}, "past the limit of 2^20 tiles"},
      {{{"image", "photo.jpg"}, {"imagewidth", 8}, {"imageheight", 8}}, "is not a PNG"},
      {{{"image", 3}}, "image"},
      {{{"imagewidth", 32}}, "64 pixels wide, not 32"},
      {{{"tilewidth", 0}}, "'tilewidth' should be a number from 1 to 4096, but is '0'"},
      {{{"tileheight", 65}}, "holds no tile of 4x65"},
      {{{"grid", {{"orientation", "isometric"}}}}, "it is isometric"},
      {{{"layers", json::array()}}, "not a tileset"},
      {{{"tiles", {{{"id", 0}, {"probability", -1}}}}}, "'probability' should be"},
      {{{"tiles", {{{"id", 0}, {"terrain", {0, 0, 0, 0}}}}}}, "Tiled 1.5 or later"},
      {{{"wangsets", set_with({2, 0, 0, 0, 0, 0, 0, 0})}}, "is not eight of the set's colours"},
      {{{"wangsets", set_with({1, 1})}}, "is not eight of the set's colours"},
  };
  for (const auto& [members, words] : faults) {
    tileset(members);
    check_refused(*this, std::string(draw) + "-f png -o out.png", words);
  }
  CHECK(!std::filesystem::exists(folder() / "out.png"));
}

TEST_CASE_FIXTURE(Studio, "every bundled definition's starter draws it with no gap") {
  const Result result = run(R"(for file in "$SOURCE"/definitions/*.struct; do
      mapgen tileset "$file" -q -o new.tsx &&
        mapgen "$file" --seed 1 -f json | sed -n 1p |
        mapgen render - --input json --tileset new.tsx -o level.tmj || exit
    done)");
  CHECK(result.status == 0);
  CHECK(result.err == "");
  output_of(
      *this,
      "mapgen tileset maze -o new.tsx && mapgen solve maze --seed 1 --tileset new.tsx -o way.tmx");
  // 46 shapes, and the lone one that no set can hold.
  CHECK(output_of(*this, R"(mapgen tileset cave -o cave.tsj &&
      jq -c '[.wangsets[] | .name, ([.wangtiles[].wangid] | unique | length)]' cave.tsj)") ==
        "[\"wall\",46]\n");
}

TEST_CASE_FIXTURE(Studio, "no hole shows through a forest, a verge or what stands deep in them") {
  write("wood.struct", R"(include "tiles"
forest { glyph "T" }   hill { glyph "n" }   road { glyph ":" }   peak { glyph "^"  kind obstacle }
map { size_x 24  size_y 16  relations {
  peak { flags FILL }  grass { x 0  y 0  size_x 4  size_y 4 }  hill { x 5  y 1  size_x 18  size_y 9 }
  forest { x 8  y 4  size_x 9  size_y 9 }  road { x 1  y 7  size_x 22  size_y 1 }
  water { count 9  size_x 1-3  size_y 1-3 }  rock { count 9  size_x 1-3  size_y 1-3 } } })");
  std::istringstream bytes(
      output_of(*this,
                "mapgen tileset wood.struct -o wood.tsx && "
                "mapgen wood.struct --seed 1 --tileset wood.tsx --art void=none -f png"));
  CHECK(std::ranges::min(read_png(bytes, {24 * 16, 16 * 16}).pixels) >= opaque);
}

TEST_CASE_FIXTURE(Studio, "a starter never replaces an image that may have been painted") {
  const std::string painted = read("art.png");
  check_refused(*this, "mapgen tileset cave -o art.tsx", "'art.png' may be your own painting");
  output_of(*this, "mapgen tileset cave -o new.tsx && cp art.png new.png");
  check_refused(*this, "mapgen tileset cave -o new.tsx", "'new.png' may be your own painting");
  CHECK(read("new.png") == painted);
  check_refused(*this, "mapgen tileset cave -o new.png", "ends in .tsx or .tsj");
}

TEST_CASE_FIXTURE(Studio, "a starter replaces only a tileset that is as mapgen wrote it") {
  const std::string words = "is not a tileset that mapgen wrote, or has been edited";
  for (const std::string name : {"starter-1.tsx", "new.tsj"}) {
    const std::string make = "mapgen tileset cave -o " + name;
    write(name, "my own");
    check_refused(*this, make, words);
    CHECK(read(name) == "my own");
    output_of(*this, "rm " + name + " && mapgen tileset maze -o " + name + " && " + make);
    output_of(*this, "sed -i 's/$/\\r/' " + name + " && " + make);
    check_refused(*this, "sed -i 's/0[.]25/0.75/' " + name + " && " + make, words);
    CHECK(contains(read(name), "0.75"));
    // Release 1.1 wrote no hash of the text, so nothing shows whether it was edited.
    check_refused(*this, R"(sed -i -E 's/("starter-[0-9]+)-[0-9]+"/\1"/' )" + name + " && " + make,
                  words);
  }
}

TEST_CASE_FIXTURE(Studio, "an embedded tileset keeps lists, members' types and their paths") {
  rows({"."});
  write("art.tsx", R"(<tileset name="a" tilewidth="4" tileheight="4"><image source="art.png"/>
    <tile id="0" type="floor"><properties>
      <property name="drops" type="list">
        <item type="bool" value="true"/><item type="file" value="gem.png"/>
        <item type="list"><item value="deep"/></item>
        <item type="class" propertytype="Loot"><properties>
          <property name="icon" type="file" value="i.png"/></properties></item></property>
      <property name="foot" type="class" propertytype="Foot"><properties>
        <property name="echo" type="class" propertytype="Echo"><properties>
          <property name="clip" type="file" value="sfx/tap.wav"/></properties></property>
        <property name="image" value="not a path"/>
        <property name="pitch" type="float" value="3"/></properties></property>
      <property name="worn" type="bool"/>
    </properties></tile></tileset>)");
  const std::string render = "mkdir -p out; mapgen render map.json --tileset art.tsx -o out/a.";
  output_of(*this, render + "tmj && " + render + "tmx");
  CHECK(json::parse(read("out/a.tmj"))["tilesets"][0]["tiles"][0]["properties"] == json::parse(R"([
    {"name": "drops", "type": "list", "value": [
      {"type": "bool", "value": true}, {"type": "file", "value": "../gem.png"},
      {"type": "list", "value": [{"type": "string", "value": "deep"}]},
      {"type": "class", "propertytype": "Loot", "value": {"icon": "../i.png"}}]},
    {"name": "foot", "type": "class", "propertytype": "Foot",
     "value": {"echo": {"clip": "../sfx/tap.wav"}, "image": "not a path", "pitch": 3}},
    {"name": "worn", "type": "bool", "value": false}])"));
  for (const char* part :
       {R"(<item type="bool" value="true"/>)", R"(<item type="file" value="../gem.png"/>)",
        R"(<item type="string" value="deep"/>)", R"(name="icon" type="file" value="../i.png")",
        R"(name="echo" propertytype="Echo" type="class")", R"(name="pitch" type="float")",
        R"(name="clip" type="file" value="../sfx/tap.wav")"}) {
    CHECK_MESSAGE(contains(read("out/a.tmx"), part), part);
  }
}

}  // namespace
}  // namespace mapgen::test
