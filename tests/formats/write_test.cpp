#include <doctest/doctest.h>

#include "formats/maps.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

constexpr auto widths = std::to_array({1, 2, 7, 8, 9, 63, 64, 65, 130});

// The rule as it is stated, a quarter at a time.
std::string plainly_rounded(const Map& map) {
  const auto wall = [&](int x, int y) {
    return Box::of(map.size).contains(Point{x, y}) && map.tile_at({x, y}).kind == Kind::wall;
  };
  const std::array<std::string, 16> shapes = {" ", "▗", "▖", "▄", "▝", "▐", "▞", "▟",
                                              "▘", "▚", "▌", "▙", "▀", "▜", "▛", "█"};
  std::string text;
  for (int y = 0; y < map.size.height; ++y) {
    for (int x = 0; x < map.size.width; ++x) {
      int sum = 0;
      for (const Point to : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        const int around = wall(x + to.x, y) + wall(x, y + to.y) + wall(x + to.x, y + to.y);
        const bool removed = around == 3 || (around == 0 && wall(x - to.x, y) && wall(x, y - to.y));
        sum = 2 * sum + (removed ? 0 : 1);
      }
      text += wall(x, y) ? shapes[sum] : map.tile_at({x, y}).glyph;
    }
    text += '\n';
  }
  return text;
}

TEST_CASE("rounded follows its rule at every width") {
  Random random(1);
  for (const int width : widths) {
    const Map map = random_map({width, 9}, random);
    CHECK(written(map, "rounded") == plainly_rounded(map));
  }
}

TEST_CASE("wide gives each quarter a column") {
  CHECK(written(text_map("###.#\n###..\n"), "rounded", {.wide = true}) ==
        "▄▀▀▀▀▄. ██\n"
        "▀▄▄▄▄▀. . \n");
}

TEST_CASE("colour changes only between runs, and ends with the line") {
  Map map = text_map("##.#\n");
  map.legend[0].color = 0x010203;
  CHECK(written(map, "ascii", {.color = true}) ==
        "\x1b[38;2;1;2;3m##\x1b[0m.\x1b[38;2;1;2;3m#\x1b[0m\n");
  CHECK(written(map, "ascii") == "##.#\n");
}

TEST_CASE("hex round-trips") {
  CHECK(written(text_map("#..#####.#\n"), "hex") == "DATA 9F40\n");
  Random random(2);
  for (const int width : widths) {
    const Map map = random_map({width, 40}, random);
    const Map back = read_maps("a.hex", written(map, "hex"), {.gives_verdict = false})[0];
    REQUIRE(back.size == map.size);
    CHECK(written(back, "hex") == written(map, "hex"));
  }
}

TEST_CASE("JSON keeps all that any format shows") {
  Random random(3);
  // The largest spans several of the reader's blocks.
  for (const Size size : {Size{1, 1}, Size{65, 3}, Size{300, 90}}) {
    const Map map = random_map(size, random);
    const Map back = read_maps("a.json", written(map, "json"))[0];
    CHECK(back.legend == map.legend);
    CHECK(back.id_1 == map.id_1);
    CHECK(back.structures == map.structures);
    CHECK(back.routes == map.routes);
    for (const char* format : {"ascii", "json", "rounded", "hex", "tiled", "hash"}) {
      CHECK(written(back, format) == written(map, format));
    }
  }
}

TEST_CASE("rows or tiles alone are enough to read a map back") {
  Random random(4);
  const Map map = random_map({20, 5}, random);
  for (const char* fields : {"rows", "Tiles, routes"}) {
    const std::string json = written(map, "json", {.fields = parse_fields(fields)});
    CHECK(!contains(json, "\"structures\""));
    CHECK(read_maps("a.json", json)[0].tiles == map.tiles);
  }
  CHECK_THROWS_AS(parse_fields("rows,cells"), Error);
}

TEST_CASE("the hash covers size, tile names and ids, and not looks") {
  Random random(5);
  const Map map = random_map({4, 6}, random);
  const auto differs = [&](auto change) {
    Map other = map;
    change(other);
    return written(other, "hash") != written(map, "hash");
  };
  CHECK(differs([](Map& other) { other.size = {6, 4}; }));
  CHECK(differs([](Map& other) { other.legend[1].name = "rock"; }));
  CHECK(differs([](Map& other) { ++other.id_1[3]; }));
  CHECK(differs([](Map& other) { std::swap(other.id_1, other.id_2); }));
  CHECK(!differs([](Map& other) { other.legend[1] = {"wall", "X", 0x123456, Kind::wall}; }));
  CHECK(written(text_map("#.\n"), "hash") == "- 0a3bd0bbee801390\n");
}

TEST_CASE("a maze's bytes and lines") {
  const Map maze = text_map("#.###\n#...#\n#.#.#\n#.#..\n#####\n");
  CHECK(written(maze, "cells") == "0E 18\n02 06\n");
  CHECK(written(maze, "box") == "├┐\n╵└\n");
  CHECK(written(text_map("#.##\n#...\n####\n####\n"), "cells") == "06\n");
  for (const char* rows : {"#####\n#...#\n#...#\n#...#\n#####\n", "##\n#.\n", "###\n###\n###\n",
                           "#####\n#..##\n#####\n", "####\n#.#.\n####\n"}) {
    CHECK_THROWS_WITH_AS(written(text_map(rows), "box"), doctest::Contains("is no maze"), Error);
  }
}

TEST_CASE("a large map passes through in small pieces") {
  Random random(6);
  const Map map = random_map({700, 700}, random);
  for (const char* format : {"ascii", "json", "rounded", "tiled"}) {
    std::string whole;
    std::size_t largest = 0;
    Output output([&](std::string_view piece) {
      whole += piece;
      largest = std::max(largest, piece.size());
    });
    find_format(format)->write(map, {}, output);
    output.flush();
    CHECK(whole == written(map, format));
    CHECK(largest < 150'000);
  }
}

}  // namespace
}  // namespace mapgen::test
