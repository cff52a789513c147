#include "formats/write/writers.hpp"

namespace mapgen {

void write_hex(const Map& map, const WriteOptions& /*options*/, Output& output) {
  // A BitGrid's leftmost cell is its lowest bit, so each digit is mirrored.
  constexpr std::string_view mirrored_digits = "084C2A6E195D3B7F";
  BitGrid walls;
  map.select(walls, [](const Tile& tile) { return tile.kind == Kind::wall; });
  const int padded_width = (map.size.width + 7) / 8 * 8;
  for (int y = 0; y < map.size.height; ++y) {
    output << "DATA ";
    for (int x = 0; x < padded_width; x += 4) output << mirrored_digits[walls.bits_at({x, y}) & 15];
    output << '\n';
  }
}

}  // namespace mapgen
