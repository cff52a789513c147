#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/write/output.hpp"
#include "map/map.hpp"

namespace mapgen {

// The few bytes that stand for a cell. Copying a fixed number of them is what makes text fast.
class Symbol {
 public:
  static constexpr std::size_t longest = 7;

  Symbol() = default;
  explicit Symbol(std::string_view text)
      : length_(static_cast<std::uint8_t>(text.copy(bytes_.data(), longest))) {}

  // Needs room for a whole Symbol. Returns the end of its text.
  char* put(char* place) const {
    std::memcpy(place, this, sizeof(Symbol));
    return place + length_;
  }

 private:
  std::array<char, longest> bytes_{};
  std::uint8_t length_ = 0;
};

// Writes the symbols that symbol_of(int x) gives for a row of `width` cells.
template <typename SymbolOf>
void put_symbols(Output& output, int width, SymbolOf symbol_of) {
  char* place = output.room(width * sizeof(Symbol));
  for (int x = 0; x < width; ++x) place = symbol_of(x).put(place);
  output.commit(place);
}

// Changes the colour of the text that follows; to the terminal's own for none.
void put_color(Output& output, std::optional<Color> color);

// Writes row y as a line of symbol_of(int x), in its tiles' colours if `colored`.
template <typename SymbolOf>
void put_line(Output& output, const Map& map, int y, bool colored, SymbolOf symbol_of) {
  std::optional<Color> current;
  int start = 0;
  const auto put_up_to = [&](int end) {
    put_symbols(output, end - start,
                [&, start](int x) -> const Symbol& { return symbol_of(start + x); });
    start = end;
  };
  for (int x = 0; colored && x < map.size.width; ++x) {
    const Tile& tile = map.tile_at({x, y});
    if (tile.color == current || (tile.glyph == " " && tile.kind != Kind::wall)) continue;
    put_up_to(x);
    current = tile.color;
    put_color(output, current);
  }
  put_up_to(map.size.width);
  if (current) put_color(output, std::nullopt);
  output << '\n';
}

}  // namespace mapgen
