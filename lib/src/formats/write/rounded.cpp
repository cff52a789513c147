#include "formats/write/symbols.hpp"
#include "formats/write/writers.hpp"

// The rounding rule of Sub-Etha Software's series "Drawing a maze level on the CoCo" (2022).
namespace mapgen {
namespace {

// Indexed by the quarters that remain: top left 8, top right 4, bottom left 2, bottom right 1.
constexpr std::array<std::string_view, 16> quadrants = {" ", "▗", "▖", "▄", "▝", "▐", "▞", "▟",
                                                        "▘", "▚", "▌", "▙", "▀", "▜", "▛", "█"};
// Indexed by top 2, bottom 1.
constexpr std::array<std::string_view, 4> halves = {" ", "▄", "▀", "█"};

// Of the 64 cells from `first`, those that keep their quarter towards `corner`, if they are walls.
Word kept_quarters(const BitGrid& walls, Point first, Point corner) {
  const Word beside = walls.bits_at(first + Point{corner.x, 0});
  const Word upright = walls.bits_at(first + Point{0, corner.y});
  const Word diagonal = walls.bits_at(first + corner);
  const Word behind =
      walls.bits_at(first - Point{corner.x, 0}) & walls.bits_at(first - Point{0, corner.y});
  return ~((beside & upright & diagonal) | (~(beside | upright | diagonal) & behind));
}

// The 16 shapes of a wall, and then each tile's glyph.
std::vector<Symbol> symbols_of(const Map& map, bool wide) {
  std::vector<Symbol> symbols;
  for (int shape = 0; shape < 16; ++shape) {
    const std::string_view left = halves[((shape >> 2) & 2) | ((shape >> 1) & 1)];
    const std::string_view right = halves[((shape >> 1) & 2) | (shape & 1)];
    symbols.emplace_back(wide ? std::string(left).append(right) : std::string(quadrants[shape]));
  }
  for (const Tile& tile : map.legend) symbols.emplace_back(wide ? tile.glyph + ' ' : tile.glyph);
  return symbols;
}

}  // namespace

void write_rounded(const Map& map, const WriteOptions& options, Output& output) {
  const std::vector<Symbol> symbols = symbols_of(map, options.wide);
  BitGrid walls;
  map.select(walls, [](const Tile& tile) { return tile.kind == Kind::wall; });
  std::vector<int> row(map.size.width);
  for (int y = 0; y < map.size.height; ++y) {
    for (int left = 0; left < map.size.width; left += 64) {
      const Point first{left, y};
      const std::array<Word, 4> kept = {
          kept_quarters(walls, first, {-1, -1}), kept_quarters(walls, first, {1, -1}),
          kept_quarters(walls, first, {-1, 1}), kept_quarters(walls, first, {1, 1})};
      for (int x = left; x < std::min(left + 64, map.size.width); ++x) {
        int shape = 0;
        for (const Word quarter : kept)
          shape = 2 * shape + static_cast<int>((quarter >> (x & 63)) & 1);
        row[x] = walls.test({x, y}) ? shape : 16 + map.tiles[map.index_of({x, y})];
      }
    }
    put_line(output, map, y, options.color,
             [&](int x) -> const Symbol& { return symbols[row[x]]; });
  }
}

}  // namespace mapgen
