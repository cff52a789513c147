#include <algorithm>

#include "formats/write/symbols.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {
namespace {

// The common case: a byte for each cell.
void write_bytes(const Map& map, Output& output) {
  std::string bytes;
  for (const Tile& tile : map.legend) bytes += tile.glyph;
  const char* byte_of = bytes.data();
  const int width = map.size.width;
  const TileIndex* tiles = map.tiles.data();
  for (int y = 0; y < map.size.height; ++y, tiles += width) {
    char* line = output.room(width + 1);
#pragma GCC unroll 8
    for (int x = 0; x < width; ++x) line[x] = byte_of[tiles[x]];
    line[width] = '\n';
    output.commit(line + width + 1);
  }
}

}  // namespace

void write_ascii(const Map& map, const WriteOptions& options, Output& output) {
  const auto is_one_byte = [](const Tile& tile) { return tile.glyph.size() == 1; };
  if (!options.color && std::all_of(map.legend.begin(), map.legend.end(), is_one_byte)) {
    return write_bytes(map, output);
  }
  std::vector<Symbol> glyphs;
  glyphs.reserve(map.legend.size());
  for (const Tile& tile : map.legend) glyphs.emplace_back(tile.glyph);
  for (int y = 0; y < map.size.height; ++y) {
    put_line(output, map, y, options.color,
             [symbols = glyphs.data(), tiles = &map.tiles[map.index_of({0, y})]](
                 int x) -> const Symbol& { return symbols[tiles[x]]; });
  }
}

}  // namespace mapgen
