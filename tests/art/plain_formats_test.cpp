// What goes to a game without a tileset: CSV, TMX, lettered pictures, and the doors' joins.
#include <set>
#include <sstream>

#include "art/studio.hpp"
#include "formats/write/pictures/font.hpp"

namespace mapgen::test {
namespace {

TEST_CASE_FIXTURE(Shell,
                  "CSV has a cell's id_1, even if that is 0, and else its place in the legend") {
  write("ids.struct",
        R"(a { glyph "a" }  b { glyph "b"  id_1 0  kind wall }  c { glyph "c"  id_1 4000000000 }
map { size_x 4  size_y 2  relations { b { flags FILL }  a { x 0 y 0 }  c { x 2 y 1 } } })");
  const std::string rows = "1,0,0,0\n0,0,4000000000,0\n";
  CHECK(output_of(*this, "mapgen ids.struct --seed 1 -o a.csv; cat a.csv") == rows);
  CHECK(output_of(*this,
                  "mapgen ids.struct --seed 1 -f json | mapgen render - --input json -f csv") ==
        rows);
}

TEST_CASE_FIXTURE(Shell, "CSV gives one number only to tiles that play alike") {
  const auto write_pair = [&](const std::string& b, const std::string& more = "",
                              const std::string& quest = "") {
    write("a.struct", R"(a { glyph "a"  id_1 9 }  c { glyph "c"  id_1 7 }  b { glyph "b"  )" + b +
                          " }\n" + more + R"(map { stamp { "abc)" + (more.empty() ? "" : "d") +
                          "\" } " + quest + " }");
  };
  const std::string make = "mapgen a.struct --seed 1 -o a.csv";
  write_pair("id_1 9");
  CHECK(output_of(*this, make + " && cat a.csv") == "9,9,7\n");
  const std::string words = "9 would stand for both 'a' and 'b', which differ in play";
  for (const char* other : {"id_1 9  kind wall", "id_1 9  way east", "id_1 9  needs c"}) {
    write_pair(other);
    check_refused(*this, make, words);
  }
  write_pair("id_1 9", "d { glyph \"d\"  id_1 8  kind door  needs b }\n");
  check_refused(*this, make, words);
  write_pair("id_1 9", "", "quest { from c  to b }");
  check_refused(*this, make, words);
  CHECK(read("a.csv") == "9,9,7\n");
  write("a.struct", R"(a { glyph "a"  id_1 0 }  map { size_x 2  size_y 1  relations { a { } } })");
  check_refused(*this, make, "0 would stand for both 'void' and 'a'");
}

TEST_CASE_FIXTURE(Shell, "a picture past the limit is refused before its map is made") {
  // No seed gives a map, so making one first would end with exit code 1.
  write("a.struct", "map { size_x 200-300  size_y 200  attempts 1  ensure 1 == 2 }");
  check_refused(*this, "mapgen a.struct --seed 1 --scale 256 -o a.png", "a picture of 51200x51200");
  check_refused(*this, "mapgen a.struct --seeds 1..500 -o a.png", "limit of 2^30 pixels");
  check_refused(*this, "mapgen a.struct --seeds 1..500 -o '{seed}.png'", "500 seeds failed", 1);
}

TEST_CASE_FIXTURE(Shell, "a .tmx and a .tmj read back as the map that was written") {
  const std::string walls = output_of(*this, "mapgen castle --seed 2 -f hex");
  output_of(*this, "mapgen tileset castle -o art.tsx");
  for (const std::string name :
       {"a.tmx", "a.tmj", "b.tmx --tileset art.tsx", "b.tmj --tileset art.tsx"}) {
    CHECK(output_of(*this, "mapgen castle --seed 2 -o " + name + " && mapgen render -f hex " +
                               name.substr(0, 5)) == walls);
  }
  CHECK(output_of(*this, "jq -r .tiledversion a.tmj") == "1.8.2\n");
}

TEST_CASE_FIXTURE(Shell, "users' text stays text in a .tmx") {
  write("map.json", R"({"rows": ["#"], "seed": "<a b=\"&\">\n\u0001"})");
  CHECK(contains(output_of(*this, "mapgen render map.json -f tmx"),
                 "value=\"&#60;a b=&#34;&#38;&#34;&#62;&#10;\uFFFD\""));
}

TEST_CASE_FIXTURE(Studio, "--glyphs letters a door and no wall, and adds a line of legend") {
  rows({std::string(29, '#') + '+'});
  std::istringstream bytes(output_of(*this, "mapgen render map.json -f png --scale 8 --glyphs"));
  const Image image = read_png(bytes, {240, 8 + 17});
  const auto inked = [&](Box box) {
    std::string dots;
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int x = box.x; x < box.right(); ++x) {
        dots += image.pixels[y * 240 + x] == image.pixels[box.y * 240 + box.x] ? '.' : '#';
      }
    }
    return dots;
  };
  const std::string plus = ".......#....#..#####..#....#.......";
  CHECK(inked({233, 0, 5, 7}) == plus);
  CHECK(inked({0, 0, 232, 8}).find('#') == std::string::npos);
  CHECK(inked({4 + 45 + 2, 8 + 4 + 1, 5, 7}) == plus);
}

TEST_CASE("no two letters of the font are alike") {
  std::set<std::uint64_t> shapes;
  for (char letter = ' '; letter <= '~'; ++letter) {
    std::uint64_t dots = 0;
    for (int dot = 0; dot < 35; ++dot)
      dots = dots * 2 + (letter_has_pixel(letter, {dot % 5, dot / 5}) ? 1 : 0);
    shapes.insert(dots);
  }
  CHECK(shapes.size() == 95);
}

std::vector<json> maps_of(const Shell& shell, const std::string& definition) {
  std::vector<json> maps;
  std::istringstream lines(output_of(
      shell, "mapgen " + definition + " --seeds 0..19 -f json --fields structures,routes"));
  for (std::string line; std::getline(lines, line);) maps.push_back(json::parse(line));
  return maps;
}

TEST_CASE_FIXTURE(Shell, "a door in a shared wall joins the two rooms whose boxes hold it") {
  for (const json& map : maps_of(*this, "castle")) {
    for (const json& door : map["structures"]) {
      json rooms;
      for (std::size_t index = 1; index < map["structures"].size(); ++index) {
        const json& room = map["structures"][index];
        const Box box{room["x"], room["y"], room["width"], room["height"]};
        if (door["name"] == "door" && room["parent"] == 0 && box.area() > 1 &&
            !room.contains("covered") && box.contains(Point{door["x"], door["y"]})) {
          rooms.push_back(index);
        }
      }
      CHECK(door.value("joins", json()) == (door.contains("covered") ? json() : rooms));
    }
  }
}

TEST_CASE_FIXTURE(Shell, "doors at the ends of passages give the graph that the routes made") {
  write("towers.struct", R"(include "tiles"
tower { flags CIRCLE  size_x 9  size_y 7  relations { floor { flags FILL }  wall { flags BORDER }  decor { } } }
decor { flags FILL  relations { gold { on floor } } }
map { size_x 60  size_y 30  relations { tower { count 2  gap 3 }  passage { connect tower  door door } } })");
  for (const json& map : maps_of(*this, "towers.struct")) {
    const json& route = map["routes"][0];
    const json ends = std::set<int>{route["from"].get<int>(), route["to"].get<int>()};
    json joins;
    for (const json& door : map["structures"]) {
      if (door.contains("joins")) joins.push_back(door["joins"]);
    }
    CHECK(joins == json::array({ends, ends}));
  }
  const std::string spoil =
      "mapgen towers.struct --seed 1 -f json | jq -c '.structures[0].joins = [999]";
  check_refused(*this, spoil + "' | mapgen render - --input json", "one that the map lacks");
  CHECK(output_of(*this, spoil + " | del(.format)' | mapgen render - --input json -f json")
            .find("joins") == std::string::npos);
}

}  // namespace
}  // namespace mapgen::test
