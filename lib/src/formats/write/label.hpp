#pragma once

#include <span>
#include <string_view>

#include "map/tile.hpp"

// Small lettering for pictures: digits, capitals and a few signs. Other bytes show as '?'.
namespace mapgen {

constexpr int label_height = 10;
constexpr int label_letter_width = 8;

// Paints the letters' own pixels in row y of the label, from the start of `pixels`.
void paint_label(std::string_view text, int y, Color color, std::span<Color> pixels);

}  // namespace mapgen
