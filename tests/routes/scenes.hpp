#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "generate/generator.hpp"
#include "language/load.hpp"
#include "support/flood.hpp"

// Random definitions for the routes' oracles, which look only at the finished map.
namespace mapgen::test {

inline std::string any_of(Random& random, std::initializer_list<const char*> texts) {
  return std::string(" ") + texts.begin()[random.below(static_cast<int>(texts.size()))] + " ";
}

inline std::shared_ptr<const Plan> plan_of(const std::string& text) {
  const Loaded loaded = load({.name = "scene.struct", .text = R"(include "tiles"
well   { glyph "O"  kind obstacle }
bridge { glyph "B"  kind floor }
hut    { size_x 4-8  size_y 4-6  relations { floor { flags FILL }  wall { flags BORDER } } }
tower  { size_x 7-9  size_y 7  relations { floor { flags CIRCLE|FILL }  wall { flags CIRCLE|BORDER } } }
house  { one_of hut 2, tower 1 }
)" + text});
  INFO(text, "\n", loaded.messages());
  REQUIRE(loaded.plan != nullptr);
  return loaded.plan;
}

// Calls check(const Map&) for the maps of a few seeds, and gives how many there were.
template <typename Check>
int for_each_map(const std::string& text, int seeds, Check check) {
  const std::shared_ptr<const Plan> plan = plan_of(text);
  Generator generator(*plan);
  Map map;
  int maps = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    if (!generator.generate(seed)) continue;
    INFO(text, "\nseed ", seed);
    generator.replay(map);
    check(map);
    ++maps;
  }
  return maps;
}

inline BitGrid cells_showing(const Map& map, const std::string& name) {
  BitGrid cells;
  map.select(cells, [&](const Tile& tile) { return tile.name == name; });
  return cells;
}

inline BitGrid walkable_cells(const Map& map) {
  BitGrid cells;
  map.select(cells, [](const Tile& tile) { return tile.walkable(); });
  return cells;
}

inline int steps_between(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

}  // namespace mapgen::test
