#include "formats/write/label.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace mapgen {
namespace {

constexpr int dot = 2;  // pixels

constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyz -._/#?";
// Three dots by five. Each octal digit is a row, from the top; its 4 is the left dot.
constexpr std::array<std::uint16_t, letters.size()> shapes = {
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717,  // digits
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,  // a to j
    055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222,  // k to t
    055557, 055552, 055775, 055255, 055222, 071247,                                  // u to z
    000000, 000700, 000002, 000007, 011244, 057575, 061202};

}  // namespace

void paint_label(std::string_view text, int y, Color color, std::span<Color> pixels) {
  std::size_t left = 0;
  for (const char letter : lower_case(text)) {
    const int row =
        shapes[std::min(letters.find(letter), letters.size() - 1)] >> (12 - y / dot * 3);
    for (int x = 0; x < 3 * dot; ++x) {
      if (((row << (x / dot)) & 4) != 0) pixels[left + x] = color;
    }
    left += label_letter_width;
  }
}

}  // namespace mapgen
