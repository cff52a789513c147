#pragma once

#include <array>

#include "formats/write/pictures/png_file.hpp"
#include "grid/random.hpp"

// One tile of the starter's image, and the colours that it is painted with.
namespace mapgen {

constexpr int patch_side = 16;

struct Patch {
  std::array<Color, std::size_t{patch_side} * patch_side> pixels{};  // premultiplied

  Color& at(Point pixel) { return pixels[pixel.y * patch_side + pixel.x]; }
  Color at(Point pixel) const { return pixels[pixel.y * patch_side + pixel.x]; }

  // Gives each pixel the colour that color_at(Point) returns.
  template <typename ColorAt>
  static Patch of(ColorAt color_at) {
    Patch patch;
    for (int y = 0; y < patch_side; ++y) {
      for (int x = 0; x < patch_side; ++x) patch.at({x, y}) = color_at(Point{x, y});
    }
    return patch;
  }
};

// An opaque colour that is `percent` of the way from one to the other.
constexpr Color mixed(Color from, Color to, int percent) {
  Color color = opaque;
  for (const int shift : {16, 8, 0}) {
    color |= ((from >> shift & 255) * (100 - percent) + (to >> shift & 255) * percent) / 100
             << shift;
  }
  return color;
}

// Lighter, or for a negative number darker. Light is warm and shadow cool, as painters have them;
// plain white and black would look like dust.
constexpr Color shaded(Color color, int percent) {
  return percent < 0 ? mixed(color, 0x120e24, -percent) : mixed(color, 0xfff8d8, percent);
}

// From 0 to count - 1, and the same for the same arguments.
constexpr int speckle(Point place, int salt, int count) {
  return Random(derive(derive(salt, place.x), place.y)).below(count);
}

}  // namespace mapgen
