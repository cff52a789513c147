#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <vector>

#include "formats/write/output.hpp"
#include "grid/geometry.hpp"
#include "map/tile.hpp"

namespace mapgen {

// Throws an Error that names the limit, if a picture of this size would be past it.
void check_picture_size(std::int64_t width, std::int64_t height);

// Fills row y of a picture. Rows are asked for from the top down.
using PaintRow = std::function<void(int y, std::span<Color> pixels)>;

// Where a picture has alpha, it is a Color's top byte.
constexpr Color opaque = 0xff000000;
enum class Alpha : std::uint8_t { none, premultiplied };

// The bytes of a premultiplied colour, as a PNG or a texture holds them.
constexpr std::array<std::uint8_t, 4> straight_rgba(Color color) {
  const Color alpha = color >> 24;
  const auto channel = [&](int shift) {
    const Color value = color >> shift & 255;
    return static_cast<std::uint8_t>(
        alpha == 0 || alpha == 255 ? value : (value * 255 + alpha / 2) / alpha);
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

// Holds one row at a time. With alpha, each row starts out clear.
void put_png(Output& output, std::int64_t width, std::int64_t height, const PaintRow& paint,
             Alpha alpha = Alpha::none);

struct Image {
  Size size;
  std::vector<Color> pixels;  // row by row, with alpha
};
// The values as stored, with no regard to gamma, as Tiled takes them. Throws an Error for a file
// that is damaged, or not of that size.
Image read_png(std::istream& file, Size size);

}  // namespace mapgen
