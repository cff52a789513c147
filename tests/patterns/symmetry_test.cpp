#include <doctest/doctest.h>

#include <algorithm>

#include "generate/verdict.hpp"
#include "language/load.hpp"

namespace mapgen::test {
namespace {

constexpr std::string_view symmetric_parts = R"(include "tiles"
  coin  { glyph "c"  flags THING }
  field land { scale 9 }
  room  { size_x 4-6  size_y 4  relations { floor { flags FILL }  wall { flags BORDER } } }
  round { size_x 7  size_y 5  relations { floor { flags CIRCLE|FILL }  wall { flags CIRCLE|BORDER } } }
  cell  { flags FILL  relations { floor { flags FILL }  wall { flags BORDER } } }
  hook  { flags ROTATE|MIRROR  stamp { "..c" "." ".." } }
  plan  { flags ROTATE  stamp { "#####.." "#...#.." "#......" "#####.." "......." "......." } }
  twin  { size_x 5  size_y 4  symmetry x  relations { floor { flags FILL }  gold { } } }
)";

// Each gives a connected map.
constexpr auto symmetric_bodies = std::to_array<std::string_view>({
    "layout grid { columns 2  rows 2  gap 1 }  relations { passage { connect room  loops 1  door "
    "door } }",
    "layout grid { columns 2  rows 2  gap -1  room cell }  relations { passage { connect cell  "
    "door door } }",
    "layout bsp { gap 2  min_x 6  min_y 4 }  relations { passage { connect room  door door  route "
    "tidy } }",
    "layout maze  relations { floor { connect regions } }",
    "layout cave  relations { floor { connect regions  loops 1 } }",
    "layout walk  relations { floor { connect regions } }",
    "layout wfc { sample plan }  relations { floor { connect regions } }",
    "relations { room { count 2  gap 2 }  round { gap 2 }  passage { connect room, round  door "
    "door  route winding }  coin { count all  in room } }",
    "relations { room { x 50%  y 50% }  room { flags EXTEND|OPTIONAL  from room  count 3  door "
    "door } }",
    "relations { floor { flags FILL }  hook { x 50%  y 50% }  hook { count 2  gap 1 }  twin { }  "
    "rock { flags BORDER  sides left } }",
    "relations { water { flags FILL }  grass { flags FILL  where land + roll / 9 > 50 }  passage { "
    "connect regions  on water }  coin { count 5%  apart 2  flags OPTIONAL } }",
    "rewrite { flags ROTATE  legend { \"v\" void }  all { \"v\" -> \".\" }  one { \"..\" -> \"##\" "
    " times 30 } }  relations { floor { connect regions } }",
});

std::string symmetric_definition(std::string_view body, const std::string& symmetry, Size size) {
  return std::string(symmetric_parts) + "map { size_x " + std::to_string(size.width) + "  size_y " +
         std::to_string(size.height) + "  symmetry " + symmetry + "  " + std::string(body) + " }";
}

// Whether the tiles, and the boxes of the structures, are their own mirror image.
void check_mirrored(const Map& map, bool across, bool down) {
  const auto image_of = [&](Box box) {
    return Box{across ? map.size.width - box.right() : box.x,
               down ? map.size.height - box.bottom() : box.y, box.width, box.height};
  };
  std::vector<TileIndex> mirrored(map.tiles.size());
  for (int index = 0; index < std::ssize(mirrored); ++index) {
    mirrored[map.index_of(
        image_of(Box::at({index % map.size.width, index / map.size.width})).corner())] =
        map.tiles[index];
  }
  REQUIRE(mirrored == map.tiles);
  const auto has_twin = [&](const MapStructure& structure) {
    return std::ranges::any_of(map.structures, [&](const MapStructure& other) {
      return other.name == structure.name && other.box == image_of(structure.box);
    });
  };
  REQUIRE(std::ranges::all_of(map.structures, has_twin));
}

TEST_CASE("each symmetry is exact and connected, at odd and even sizes, over each layout") {
  for (const std::string_view body : symmetric_bodies) {
    for (const std::string symmetry : {"x", "y", "both", "turn"}) {
      for (const Size size : {Size{40, 22}, Size{41, 23}, Size{40, 23}, Size{41, 22}}) {
        const Loaded loaded = load({"symmetric", symmetric_definition(body, symmetry, size)});
        INFO(std::string(body), "\n", symmetry, " ", size_text(size), "\n", loaded.messages());
        REQUIRE(loaded.plan != nullptr);
        Generator generator(*loaded.plan);
        const Checklist checklist(*loaded.plan);
        Judge judge(checklist);
        Map map;
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
          CAPTURE(seed);
          REQUIRE(judge.judge(generator, seed).empty());
          generator.replay(map);
          if (symmetry == "x" || symmetry == "both") check_mirrored(map, true, false);
          if (symmetry == "y" || symmetry == "both") check_mirrored(map, false, true);
          if (symmetry == "turn") check_mirrored(map, true, true);
        }
      }
    }
  }
}

}  // namespace
}  // namespace mapgen::test
