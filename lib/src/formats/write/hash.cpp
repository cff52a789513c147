#include "base/text.hpp"
#include "formats/write/writers.hpp"
#include "grid/random.hpp"

namespace mapgen {

// People keep these hashes and compare them, so the sum may never change.
void write_hash(const Map& map, const WriteOptions& /*options*/, Output& output) {
  std::vector<std::uint64_t> names;
  names.reserve(map.legend.size());
  for (const Tile& tile : map.legend) names.push_back(fnv1a(tile.name));
  std::uint64_t hash =
      fnv1a(std::to_string(map.size.width) + 'x' + std::to_string(map.size.height));
  for (std::size_t cell = 0; cell < map.tiles.size(); ++cell) {
    const std::uint64_t id_1 = map.id_1.empty() ? 0 : map.id_1[cell];
    const std::uint64_t id_2 = map.id_2.empty() ? 0 : map.id_2[cell];
    hash = scramble(hash + names[map.tiles[cell]] + scramble((id_1 << 32) | id_2));
  }
  output << (map.seed ? printable(*map.seed) : "-") << ' ';
  for (int shift = 60; shift >= 0; shift -= 4) output << "0123456789abcdef"[(hash >> shift) & 15];
  output << '\n';
}

}  // namespace mapgen
