#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/write/pictures/png_file.hpp"
#include "grid/random.hpp"
#include "support/expect.hpp"

namespace mapgen::test {

using nlohmann::json;

// A shell with an image of 16 by 16 tiles, each 4 pixels square and of a colour of its own.
struct Studio : Shell {
  Studio() {
    Output png;
    put_png(png, 64, 64, [](int y, std::span<Color> pixels) {
      for (int x = 0; x < 64; ++x) pixels[x] = y / 4 * 16 + x / 4;
    });
    write("art.png", png.held());
  }

  // Writes art.tsj, with these members besides those of the image.
  void tileset(json members) const {
    members.merge_patch({{"name", "art"}, {"type", "tileset"}});
    for (const char* side : {"tilewidth", "tileheight"}) members.emplace(side, 4);
    members.emplace("image", "art.png");
    write("art.tsj", members.dump());
  }

  // Writes map.json. Its cells may be '.', '#', '~', '+' and ' '.
  void rows(const std::vector<std::string>& lines) const {
    json legend = json::array();
    for (const auto& [glyph, name, kind] :
         std::to_array<std::array<const char*, 3>>({{" ", "void", "void"},
                                                    {".", "floor", "floor"},
                                                    {"#", "wall", "wall"},
                                                    {"~", "water", "obstacle"},
                                                    {"+", "door", "door"}})) {
      const auto shows = [sign = glyph](const std::string& line) { return contains(line, sign); };
      if (std::ranges::none_of(lines, shows)) continue;
      legend.push_back({{"glyph", glyph}, {"name", name}, {"kind", kind}});
    }
    write("map.json", json{{"rows", lines}, {"legend", legend}, {"seed", "1"}}.dump());
  }

  static constexpr const char* draw = "mapgen render map.json --tileset art.tsj -f tiled ";
  json level(const std::string& options = "") const {
    const Result result = run(draw + options);
    INFO(result.err);
    REQUIRE(result.status == 0);
    CHECK(result.err == "");
    return json::parse(result.out);
  }
};

inline json layer_named(const json& level, const std::string& name) {
  for (const json& layer : level["layers"]) {
    if (layer["name"] == name) return layer;
  }
  FAIL("no layer ", name);
  return {};
}

// Tiles 0, 1 and so on, with these classes.
inline json classes(const std::vector<std::string>& names, int first = 0) {
  json tiles = json::array();
  for (const std::string& name : names) tiles.push_back({{"id", first++}, {"type", name}});
  return tiles;
}

using Labels = std::array<int, 8>;

inline json wang_set(const std::string& name, const std::string& type,
                     const std::vector<std::string>& colors, const std::vector<Labels>& tiles,
                     int first = 0) {
  json set = {{"name", name}, {"type", type}};
  for (const std::string& color : colors) set["colors"].push_back({{"name", color}});
  for (const Labels& labels : tiles) {
    set["wangtiles"].push_back({{"tileid", first++}, {"wangid", labels}});
  }
  return set;
}

}  // namespace mapgen::test
