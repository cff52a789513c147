#include <set>

#include "patterns/maps.hpp"
#include "support/flood.hpp"

namespace mapgen::test {
namespace {

// A room whose inside is all floor, with exits of any width at any place on those sides.
Rows random_room(Size size, Sides sides, Random& random) {
  Rows rows(size.height, '#' + std::string(size.width - 2, '.') + '#');
  rows.front() = rows.back() = std::string(size.width, '#');
  for (int side = 0; side < 4; ++side) {
    const int length = side % 2 == 0 ? size.width : size.height;
    const int first = sides == all_sides ? random.below(2) : random.between(1, length - 2);
    const int last = sides == all_sides ? length - 2 : random.between(first, length - 2);
    for (int along = first; along <= last && has_side(sides, side); ++along) {
      const int across = side == south ? size.height - 1 : side == east ? size.width - 1 : 0;
      (side % 2 == 0 ? rows[across][along] : rows[along][across]) = ':';
    }
  }
  return rows;
}

// The pieces that a map holds, and the joins that its routes list.
struct Level {
  explicit Level(const Map& map) : links(map.structures.size()) {
    for (int index = 0; index < std::ssize(map.structures); ++index) {
      if (map.structures[index].orientation) pieces.push_back(index);
    }
    for (const MapRoute& route : map.routes) {
      links[route.from].insert(route.to);
      links[route.to].insert(route.from);
    }
  }

  int distance(int from, int to) const {
    std::set<int> reached{from};
    int count = 0;
    for (; !reached.contains(to); ++count) {
      for (const int piece : std::set(reached))
        reached.insert(links[piece].begin(), links[piece].end());
      REQUIRE(count < std::ssize(pieces));
    }
    return count;
  }

  std::vector<int> pieces;
  std::vector<std::set<int>> links;
};

// Each walkable cell of a piece's outline must lead into a piece that a route joins it to.
int count_stray_exits(const Map& map, const Level& level, int gap) {
  int strays = 0;
  for (const int piece : level.pieces) {
    const Box box = map.structures[piece].box;
    for (int side = 0; side < 4; ++side) {
      sides_of(box, 1 << side).for_each_cell([&](Point cell) {
        const Point across = cell + steps[side] * (gap + 1);
        const auto is_entered = [&](int other) {
          return map.structures[other].box.contains(across) && map.tile_at(across).walkable();
        };
        if (map.tile_at(cell).walkable() && std::ranges::none_of(level.links[piece], is_entered))
          ++strays;
      });
    }
  }
  return strays;
}

void check_ends(const Map& map, const Level& level) {
  std::vector<int> ends;
  for (const std::string name : {"first", "second", "third"}) {
    const auto is_it = [&](int piece) { return map.structures[piece].name == name; };
    REQUIRE(std::ranges::count_if(level.pieces, is_it) == 1);
    ends.push_back(*std::ranges::find_if(level.pieces, is_it));
    CHECK(level.links[ends.back()].size() == 1);
  }
  int longest = 0;
  for (const int from : level.pieces) {
    for (const int to : level.pieces) {
      if (level.links[from].size() > 1 || level.links[to].size() > 1 || from > to) continue;
      longest = std::max(longest, level.distance(from, to));
    }
  }
  CHECK(level.distance(ends[0], ends[1]) == longest);
}

int count_walkable_regions(const Map& map) {
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  return static_cast<int>(plain_flood(walkable).sizes.size());
}

TEST_CASE("a jigsaw is connected by its listed joins and by nothing else") {
  Random random(7);
  for (int round = 0; round < 60; ++round) {
    const Size size{random.between(3, 7), random.between(3, 7)};
    const Size slots{random.between(3, 6), random.between(3, 5)};
    const int gap = random.between(-1, 2);
    const int fill = random.between(70, 100);
    const int loops = random.below(4);
    const bool has_ends = round % 2 == 0;
    std::string text = "include \"tiles\"\n";
    for (const std::string name : {"hub", "a", "b", "c", "d", "first", "second", "third"}) {
      const auto sides = static_cast<Sides>(name == "hub" ? all_sides : random.between(1, 14));
      text += name + " {" + flags_text(random_flags(random));
      text += stamp_text(random_room(size, sides, random)) + "}\n";
    }
    text += "room { one_of hub, a 3, b, c 2, d }\nmap { attempts 1  layout jigsaw { piece room\n" +
            ("columns " + std::to_string(slots.width)) + " rows " + std::to_string(slots.height) +
            " gap " + std::to_string(gap) + " fill " + std::to_string(fill) + "% loops " +
            std::to_string(loops) + (has_ends ? "\nends first, second, third } }" : " } }");
    INFO(text);
    const auto plan = plan_of(text);
    Generator generator(*plan);
    for (int seed = 0; seed < 6; ++seed) {
      CAPTURE(seed);
      REQUIRE(generator.generate(seed));
      Map map;
      generator.replay(map);
      const Level level(map);
      CHECK(map.size.width == slots.width * (size.width + gap) - gap);
      CHECK(std::ssize(level.pieces) == slots.area() * fill / 100);
      const auto beyond_tree = std::ssize(map.routes) - std::ssize(level.pieces) + 1;
      CHECK(beyond_tree ==
            (fill == 100 && !has_ends ? loops : std::clamp<int>(beyond_tree, 0, loops)));
      CHECK(count_walkable_regions(map) == 1);
      CHECK(count_stray_exits(map, level, gap) == 0);
      if (has_ends) check_ends(map, level);
    }
  }
}

TEST_CASE("a set without every kind of junction still fills its slots") {
  const std::string pieces = R"(include "tiles"
    bend     { flags ROTATE  stamp { "#.#" "#.." "###" } }
    straight { flags ROTATE  stamp { "#.#" "#.#" "#.#" } }
    fork     { flags ROTATE  stamp { "#.#" "..." "###" } }
    way      { one_of bend, straight }
    map { attempts 1  layout jigsaw { )";
  for (const char* settings : {"piece way  columns 5  rows 5", "piece fork  columns 60  rows 60"}) {
    const auto plan = plan_of(pieces + settings + " } }");
    Generator generator(*plan);
    for (int seed = 0; seed < 4; ++seed) {
      REQUIRE(generator.generate(seed));
      Map map;
      generator.replay(map);
      CHECK(std::ssize(Level(map).pieces) * 9 == map.size.area());
      CHECK(count_walkable_regions(map) == 1);
    }
  }
}

}  // namespace
}  // namespace mapgen::test
