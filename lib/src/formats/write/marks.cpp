#include "formats/write/marks.hpp"

#include <algorithm>

namespace mapgen {

bool is_surface_glyph(std::string_view glyph) {
  constexpr std::string_view surfaces = " .,:;'\"`~_=-+#%|/\\≈░▒▓█";
  return surfaces.find(glyph) != std::string_view::npos;
}

std::vector<std::uint8_t> find_marks(const Map& map) {
  std::vector<std::uint8_t> marks;
  marks.reserve(map.legend.size());
  for (const Tile& tile : map.legend) {
    const bool may_stand = tile.kind == Kind::floor || tile.kind == Kind::obstacle;
    marks.push_back(tile.is_thing || (may_stand && !is_surface_glyph(tile.glyph)) ? 1 : 0);
  }
  for (int y = 1; y < map.size.height - 1; ++y) {
    for (Point cell{1, y}; cell.x < map.size.width - 1; ++cell.x) {
      const TileIndex tile = map.tiles[map.index_of(cell)];
      if (marks[tile] == 0 || map.legend[tile].is_thing) continue;
      const auto is_same = [&](Point step) { return map.tiles[map.index_of(cell + step)] == tile; };
      if (std::ranges::all_of(steps, is_same)) marks[tile] = 0;
    }
  }
  return marks;
}

}  // namespace mapgen
