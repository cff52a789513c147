#include "formats/art/starter/sprites.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "formats/write/pictures/font.hpp"
#include "formats/write/pictures/picture.hpp"

namespace mapgen {
namespace {

constexpr Box whole_patch{0, 0, patch_side, patch_side};

Color color_of(char letter, Color own) {
  constexpr std::array<int, 5> shades = {-55, -30, 0, 24, 55};
  if (letter >= '1' && letter <= '5') return shaded(own, shades[letter - '1']);
  constexpr std::string_view letters = "uwWsSTgGrRlLbBfek";
  constexpr std::array<Color, letters.size()> colors = {
      0x54341f, 0x8a5a32, 0xb9854c,  // wood
      0x55525f, 0x8b8892, 0xc2bfc0,  // stone and steel
      0xc98f26, 0xffdf5e,            // gold
      0xa8383a, 0xd95c4a,            // red
      0x2f6b3a, 0x6cb852,            // green
      0x3562b0, 0x7cbcf0,            // blue
      0xf2c79a, 0xf6f3e8, 0x1b1626,  // skin, white and black
  };
  const std::size_t place = letters.find(letter);
  return place == std::string_view::npos ? 0 : opaque | colors[place];
}

Patch cut_from_sheet(std::string_view name, Color own) {
  const std::string_view sheet = sprite_sheet;
  // Find the sprite's label as a whole word, which no row of pixel letters can be mistaken for.
  std::size_t start = 0;
  const auto is_blank = [&](std::size_t at) { return sheet[at] == ' ' || sheet[at] == '\n'; };
  do {
    start = sheet.find(name, start + 1);
    if (start == std::string_view::npos) throw std::logic_error("no sprite " + std::string(name));
  } while (!is_blank(start - 1) || !is_blank(start + name.size()));
  const std::size_t column = start - sheet.rfind('\n', start) - 1;
  const std::size_t first_row = sheet.find('\n', start) + 1;
  const std::size_t pitch = sheet.find('\n', first_row) + 1 - first_row;
  return Patch::of([&](Point pixel) {
    return color_of(sheet[first_row + pixel.y * pitch + column + pixel.x], own);
  });
}

Patch outlined(const Patch& sprite) {
  return Patch::of([&](Point pixel) {
    if (sprite.at(pixel) != 0) return sprite.at(pixel);
    for (const Direction side : {north, west, east, south}) {
      const Point next = pixel + steps[side];
      if (whole_patch.contains(next) && sprite.at(next) != 0) return shaded(sprite.at(next), -80);
    }
    return Color{0};
  });
}

// A pool of shade around its foot, as wide as its body.
Patch shadowed(const Patch& sprite) {
  int left = patch_side;
  int foot = 0;
  for (int index = 0; index < std::ssize(sprite.pixels); ++index) {
    if (sprite.pixels[index] == 0) continue;
    left = std::min(left, index % patch_side);
    foot = index / patch_side;
  }
  return Patch::of([&](Point pixel) {
    const int inset = left + (pixel.y == foot - 1 || pixel.y == foot ? 0 : 2);
    const bool is_shaded = pixel.y >= foot - 2 && pixel.y <= foot + 1 && pixel.x >= inset &&
                           pixel.x < patch_side - inset;
    return sprite.at(pixel) == 0 && is_shaded ? Color{0x48000000} : sprite.at(pixel);
  });
}

// Moved down until it stands on the cell below.
Patch grounded(const Patch& sprite) {
  const auto last = std::find_if(sprite.pixels.rbegin(), sprite.pixels.rend(),
                                 [](Color pixel) { return pixel != 0; });
  const int drop = static_cast<int>(last - sprite.pixels.rbegin()) / patch_side;
  return Patch::of(
      [&](Point pixel) { return pixel.y < drop ? 0 : sprite.at({pixel.x, pixel.y - drop}); });
}

}  // namespace

Patch draw_sprite(const TileLook& look, const Tile& tile) {
  const std::string_view name = look.sprite;
  const Color own = picture_color(tile);
  const Patch drawn = cut_from_sheet(name, own);
  const Patch sprite = Patch::of([&](Point pixel) {
    if (name == "token" && letter_has_pixel(letter_of(tile), pixel - Point{5, 5})) {
      return shaded(own, -75);
    }
    const Orientation back((4 - (name == "arrow" ? tile.way : north)) % 4, false);
    return drawn.at(back.turned(pixel, whole_patch.size()));
  });
  if (look.is_side_view) {
    const bool floats = name == "plank" || name == "cloud" || name == "coins" || name == "bat";
    return floats ? outlined(sprite) : grounded(outlined(sprite));
  }
  const bool lies_flat = name == "arrow" || name == "down" || name == "spikes" || name == "dot" ||
                         name == "gate" || name == "cracks" || name == "rails" || name == "ladder";
  return lies_flat ? outlined(sprite) : shadowed(outlined(sprite));
}

}  // namespace mapgen
