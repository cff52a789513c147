#include <charconv>

#include "formats/write/writers.hpp"

namespace mapgen {

void write_csv(const Map& map, const WriteOptions& /*options*/, Output& output) {
  constexpr int longest_number = 10;
  std::size_t cell = 0;
  for (int y = 0; y < map.size.height; ++y) {
    char* place = output.room(static_cast<std::size_t>(map.size.width) * (longest_number + 1));
    for (int x = 0; x < map.size.width; ++x, ++cell) {
      const TileIndex tile = map.tiles[cell];
      const bool has_id = !map.id_1.empty() && (map.id_1[cell] != 0 || map.legend[tile].zero_is_id);
      place = std::to_chars(place, place + longest_number, has_id ? map.id_1[cell] : tile).ptr;
      *place++ = ',';
    }
    place[-1] = '\n';
    output.commit(place);
  }
}

}  // namespace mapgen
