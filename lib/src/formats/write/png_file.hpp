#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "formats/write/output.hpp"
#include "map/tile.hpp"

namespace mapgen {

// Throws an Error that names the limit, if a picture of this size would be past it.
void check_picture_size(std::int64_t width, std::int64_t height);

// Fills row y of a picture. Rows are asked for from the top down.
using PaintRow = std::function<void(int y, std::span<Color> pixels)>;

// Holds one row at a time.
void put_png(Output& output, std::int64_t width, std::int64_t height, const PaintRow& paint);

}  // namespace mapgen
