#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <optional>
#include <string>

#include "generate/generator.hpp"
#include "language/load.hpp"
#include "support/flood.hpp"

// Random scenes, and cell terms worked out one cell at a time on the finished map.
namespace mapgen::test {

// Null if the seed gives no map.
inline std::optional<Map> map_of(const std::string& text, std::uint64_t seed) {
  const Loaded loaded = load({"scene", text});
  INFO(text, "\n", loaded.messages());
  REQUIRE(loaded.plan != nullptr);
  Generator generator(*loaded.plan);
  if (!generator.generate(seed)) return std::nullopt;
  Map map;
  generator.replay(map);
  return map;
}

// Grass, rocks, a few gold and two huts. Relations that are added after it move none of them.
struct Scene {
  explicit Scene(Random& random) : seed(random.next()) {
    const int width = random.between(14, 70);
    const int height = random.between(9, 16);
    head =
        "include \"tiles\"\nmark { glyph \"m\" }\nhut { size_x 3-5  size_y 3-4  relations { floor "
        "{ flags FILL } } }\n";
    root =
        "map { attempts 1  size_x " + std::to_string(width) + "  size_y " + std::to_string(height);
    root += random.percent(40) ? "  moves 8" : "";
    root += random.percent(40) ? "  wrap both" : "";
    root += "  relations {\ngrass { flags FILL }  hut { count 2 }  rock { count " +
            std::to_string(width * height / 4) + " }  gold { count 3 }\n";
    before = *map_of(text(""), seed);
  }

  std::string text(const std::string& relations, const std::string& structures = "") const {
    return head + structures + '\n' + root + relations + "\n} }";
  }
  bool shows(Point cell, const std::string& name) const {
    return Box::of(before.size).contains(cell) && before.tile_at(cell).name == name;
  }

  std::uint64_t seed;
  std::string head;
  std::string root;
  Map before;
};

inline std::vector<Point> cells_where(Size size, const std::function<bool(Point)>& holds) {
  std::vector<Point> cells;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (holds({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

inline std::vector<Box> boxes_named(const Map& map, const std::string& name) {
  std::vector<Box> boxes;
  for (const MapStructure& structure : map.structures) {
    if (structure.name == name) boxes.push_back(structure.box);
  }
  return boxes;
}

inline int squared_distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// A cell expression, and what it gives.
struct PlainExpression {
  std::string text;
  std::function<Quantity(Point)> at;
};

PlainExpression random_expression(const Scene& scene, Random& random, int depth);

}  // namespace mapgen::test
