#include <doctest/doctest.h>
#include <png.h>

#include <nlohmann/json.hpp>

#include "formats/maps.hpp"
#include "formats/write/pictures/contact_sheet.hpp"
#include "formats/write/pictures/png_file.hpp"

namespace mapgen::test {
namespace {

class Decoded {
 public:
  explicit Decoded(std::string_view bytes) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0);
    image.format = PNG_FORMAT_RGB;
    size = {static_cast<int>(image.width), static_cast<int>(image.height)};
    channels_.resize(3 * size.area());
    REQUIRE(png_image_finish_read(&image, nullptr, channels_.data(), 0, nullptr) != 0);
  }

  Color at(int x, int y) const {
    const png_byte* pixel = &channels_[3 * (y * size.width + x)];
    return (pixel[0] << 16) | (pixel[1] << 8) | pixel[2];
  }
  int count(Color color) const {
    int found = 0;
    for (int pixel = 0; pixel < size.area(); ++pixel) {
      found += at(pixel % size.width, pixel / size.width) == color ? 1 : 0;
    }
    return found;
  }

  Size size;

 private:
  std::vector<png_byte> channels_;
};

std::string sheet_of(const std::vector<Map>& maps) {
  ContactSheet sheet({.scale = 2});
  for (const Map& map : maps) sheet.add(map);
  Output output;
  sheet.write(output);
  return std::string(output.held());
}

TEST_CASE("a plain picture has a square of its tile's colour for each cell") {
  Random random(1);
  const Map map = random_map({9, 4}, random);
  const Decoded picture(written(map, "png", {.scale = 3}));
  REQUIRE(picture.size == Size{27, 12});
  for (int y = 0; y < 12; ++y) {
    for (int x = 0; x < 27; ++x)
      CHECK(picture.at(x, y) == picture_color(map.tile_at({x / 3, y / 3})));
  }
}

TEST_CASE("the rounded look cuts corners, hollows walls and draws things as discs") {
  const Map map = text_map("......\n.##.*.\n.##...\n......\n");
  const Decoded picture(written(map, "png", {.rounded = true, .scale = 20}));
  const Color floor = picture.at(0, 0);
  const Color wall = picture_color(map.tile_at({1, 1}));
  CHECK(floor < picture_color(map.tile_at({0, 0})));
  CHECK(picture.at(20, 20) == floor);
  CHECK(picture.at(40, 20) == wall);
  CHECK(picture.at(40, 40) < wall);
  CHECK(picture.at(90, 30) == picture_color(map.tile_at({4, 1})));
  CHECK(picture.at(80, 20) == floor);
}

TEST_CASE("a contact sheet shows every map whole, with its seed and level") {
  std::vector<Map> maps;
  for (Color color = 1; color <= 7; ++color) {
    maps.push_back(text_map(color == 3 ? "#\n#\n#\n#\n#\n#\n" : "###\n###\n"));
    maps.back().legend[0].color = color;
    maps.back().seed = std::to_string(color);
  }
  const std::string bytes = sheet_of(maps);
  const Decoded sheet(bytes);
  for (Color color = 1; color <= 7; ++color) CHECK(sheet.count(color) == 6 * 4);
  maps[6].seed = "8";
  CHECK(sheet_of(maps) != bytes);
  maps[6].levels = 2;
  maps[6].level = 1;
  const std::string first_level = sheet_of(maps);
  maps[6].level = 2;
  CHECK(sheet_of(maps) != first_level);
  CHECK(sheet_of({maps[0]}) == written(maps[0], "png", {.scale = 2}));
}

TEST_CASE("pictures have their limits") {
  CHECK_NOTHROW(check_picture_size(32'768, 32'768));
  CHECK_THROWS_WITH(check_picture_size(32'768, 32'769), doctest::Contains("2^30 pixels"));
  CHECK_NOTHROW(ContactSheet::check_fit({1, 1}, 65'536, {}));
  CHECK_THROWS_WITH(ContactSheet::check_fit({1, 1}, 65'537, {}), doctest::Contains("65,536 maps"));

  Random random(2);
  ContactSheet sheet({.scale = 256});
  sheet.add(random_map({128, 128}, random));
  CHECK_THROWS_WITH(sheet.add(random_map({1, 1}, random)), doctest::Contains("2^30 pixels"));
}

TEST_CASE("a picture may be wider than libpng's default limit") {
  Output output;
  put_png(output, 1'000'001, 1, [](int /*y*/, std::span<Color> /*pixels*/) {});
  CHECK(output.held().ends_with("IEND\xae\x42\x60\x82"));
}

TEST_CASE("a Tiled map and its tileset show the same picture") {
  Random random(3);
  Map map = random_map({9, 4}, random);
  map.legend.resize(20, {"moss", "m", 0x123456, Kind::floor});
  map.tiles[5] = 19;
  const auto tiled = nlohmann::json::parse(written(map, "tiled"));
  const Companion companion = find_format("tiled")->companion(map, {});
  const Decoded tileset(companion.bytes);
  CHECK(tiled["tilesets"][0]["image"] == companion.name);
  CHECK(tiled["tilesets"][0]["imageheight"] == tileset.size.height);
  const int columns = tiled["tilesets"][0]["columns"];
  for (const int layer : {0, 1}) {
    for (int cell = 0; cell < map.size.area(); ++cell) {
      const Tile& tile = map.legend[(layer == 0 ? map.under : map.tiles)[cell]];
      const int id = tiled["layers"][layer]["data"][cell].get<int>() - 1;
      CHECK((id < 0) == (tile.kind == Kind::none));
      if (id >= 0) CHECK(tileset.at(id % columns * 16, id / columns * 16) == picture_color(tile));
    }
  }
  const auto& vault = tiled["layers"][2]["objects"][1];
  CHECK(vault["name"] == "vault");
  CHECK(vault["width"] == 16);
  CHECK(vault["properties"][1]["value"] == 2.0);
  CHECK(vault["properties"][3]["value"] == "4294967295");
}

}  // namespace
}  // namespace mapgen::test
