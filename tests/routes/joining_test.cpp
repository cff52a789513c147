#include <algorithm>

#include "routes/scenes.hpp"

namespace mapgen::test {
namespace {

std::string crowded_scene(Random& random) {
  const bool has_grass = random.percent(50);
  std::string text = "lane { glyph \"l\"  kind floor";
  text += any_of(random, {"", "", "size_x 2  size_y 2", "size_x 1-3  size_y 1-2"});
  text += "}\nmap { size_x 36  size_y 20\nrelations {\n";
  const std::string on = has_grass ? " on grass " : " on void ";
  if (has_grass) text += "grass { flags FILL }\n";
  text += any_of(random, {"", "water { x 30%-70%  y 0  size_x 1-3  size_y 60%-100% }\n"});
  text += "house { count 5  flags OPTIONAL" + on + any_of(random, {"", "gap 1", "gap 2"}) + "}\n";
  text += "well { count 3" + on + "}\nstart {" + on + "}\n";
  text += "rock { count" + any_of(random, {"0", "20", "70"}) + on + "}\n";
  text += "lane { flags OPTIONAL  door door" + on;
  text += any_of(random, {"count all  from house  to well", "count all  from well  to house",
                          "count all  from house  to house", "connect house, well  loops 2",
                          "count all  from house  to start", "connect house, start",
                          "count all  from well  to house  to_flags NEAREST"});
  text += "route" + any_of(random, {"elbow", "shortest", "winding", "tidy", "natural", "direct"});
  text += any_of(random, {"", "", "", "door_width 2", "door_width 3"});
  if (text.find("water") != std::string::npos) text += any_of(random, {"", "over water bridge"});
  return text + any_of(random, {"", "", "", "cost roll / 40"}) + "\n} } }\n";
}

bool joins_its_ends(const Map& map, const MapRoute& route, const Flooded& flooded) {
  const auto region_of = [&](Point cell) { return flooded.regions[map.index_of(cell)]; };
  const int region = region_of(route.cells.front());
  const auto reaches = [&](int structure, Point last) {
    const MapStructure& end = map.structures[structure];
    if (end.name != "well") return region_of(end.box.centre()) == region;
    // A route is listed only as far as its door, if the cell beyond was walkable already.
    return std::any_of(steps.begin(), steps.begin() + 4, [&](Point step) {
      const Point beside = end.box.corner() + step;
      return steps_between(last, beside) <= 1 && Box::of(map.size).contains(beside) &&
             region_of(beside) == region;
    });
  };
  Point previous = route.cells.front();
  return region >= 0 && reaches(route.from, route.cells.front()) &&
         reaches(route.to, route.cells.back()) && std::ranges::all_of(route.cells, [&](Point cell) {
           return steps_between(std::exchange(previous, cell), cell) <= 1 &&
                  region_of(cell) == region;
         });
}

TEST_CASE("every route joins its ends") {
  Random random(1);
  std::size_t routes = 0;
  for (int round = 0; round < 250; ++round) {
    for_each_map(crowded_scene(random), 8, [&](const Map& map) {
      const Flooded flooded = plain_flood(walkable_cells(map));
      routes += map.routes.size();
      CHECK(std::ranges::all_of(
          map.routes, [&](const MapRoute& route) { return joins_its_ends(map, route, flooded); }));
    });
  }
  CHECK(routes > 4000);
}

TEST_CASE("a door one cell from an obstacle gets its path, in every style and direction") {
  for (const char* style : {"elbow", "shortest", "winding", "tidy", "natural", "direct"}) {
    for (const char* place : {"x 5  y 1", "x 9  y 5", "x 5  y 9", "x 1  y 5"}) {
      for (const char* ends : {"from hut  to well", "from well  to hut", "connect hut, well"}) {
        const std::string text = std::string("map { size_x 11  size_y 11  relations {\n") +
                                 "hut { x 3  y 3  size_x 5  size_y 5 }\nwell { " + place +
                                 " }\npassage { " + ends + "  door door  route " + style + " } } }";
        CHECK(for_each_map(text, 3, [](const Map& map) {
                CHECK(joins_its_ends(map, map.routes.at(0), plain_flood(walkable_cells(map))));
              }) == 3);
      }
    }
  }
}

TEST_CASE("a wide door is as wide as asked, with floor before and behind each cell") {
  int doors = 0;
  for (const int width : {2, 3}) {
    for (const char* rooms :
         {"relations { hut { count 5  size_x 7-9  size_y 6-7  gap 3 }\npassage { connect hut",
          "relations { hut { count 5  size_x 7-9  size_y 6-7 }\npassage { connect hut  route tidy",
          "relations { hut { size_x 9  size_y 7 }\nhut { count 3  from hut  flags EXTEND  size_x 7 "
          " size_y 6",
          "layout grid { gap -1  room hall }\nrelations { passage { connect hall"}) {
      const std::string text = std::string("hall { like hut  size_x 100%  size_y 100% }\n") +
                               "map { size_x 60  size_y 30\n" + rooms + "  door door  door_width " +
                               std::to_string(width) + " } } }";
      CHECK(for_each_map(text, 30, [&](const Map& map) {
              const BitGrid walkable = walkable_cells(map);
              CHECK(plain_flood(walkable).sizes.size() == 1);
              for (const MapStructure& door : map.structures) {
                if (door.name != "door") continue;
                ++doors;
                const Point out = steps[door.box.width == 1 ? east : south];
                CHECK(door.box.area() == width);
                CHECK(walkable.all(door.box.moved(out).joined(door.box.moved(out * -1))));
              }
            }) == 30);
    }
  }
  CHECK(doors > 1000);
}

TEST_CASE("rooms in slots that overlap are joined by one door in the wall that they share") {
  for (const char* layout : {"grid { columns 4  rows 3", "bsp { depth 4  min_x 5  min_y 4"}) {
    for (const char* style : {"elbow", "winding", "tidy"}) {
      const std::string text = std::string("room { like hut  size_x 100%  size_y 100% }\n") +
                               "map { size_x 41  size_y 23\nlayout " + layout +
                               "  gap -1 }\nrelations { passage { connect room  door door  route " +
                               style + " } } }";
      CHECK(for_each_map(text, 40, [](const Map& map) {
              CHECK(plain_flood(walkable_cells(map)).sizes.size() == 1);
              CHECK(cells_showing(map, "door").count() == std::ssize(map.routes));
              CHECK_FALSE(cells_showing(map, "passage").any());
              CHECK_FALSE(cells_showing(map, "void").any());
              CHECK(std::ranges::all_of(map.routes, [&](const MapRoute& route) {
                return route.cells.size() == 1 &&
                       map.structures[route.from].box.contains(route.cells.front()) &&
                       map.structures[route.to].box.contains(route.cells.front());
              }));
            }) == 40);
    }
  }
}

}  // namespace
}  // namespace mapgen::test
