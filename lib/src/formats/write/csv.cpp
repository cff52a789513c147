#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/write/writers.hpp"
#include "map/likeness.hpp"

namespace mapgen {
namespace {

std::uint32_t csv_number(const Map& map, std::size_t cell) {
  const TileIndex tile = map.tiles[cell];
  const bool has_id = !map.id_1.empty() && (map.id_1[cell] != 0 || map.legend[tile].zero_is_id);
  return has_id ? map.id_1[cell] : tile;
}

// Choosing a free number instead would give a tile different numbers in different seeds.
void refuse_shared_numbers(const Map& map) {
  if (map.id_1.empty()) return;
  using Use = std::pair<std::uint32_t, int>;  // a number, and the tile that it stands for
  std::vector<Use> uses;
  std::array<Use, 256> latest;  // by the number's low byte: keeps most repeats out of `uses`
  latest.fill({0, -1});
  for (std::size_t cell = 0; cell < map.tiles.size(); ++cell) {
    const Use use{csv_number(map, cell), map.tiles[cell]};
    if (std::exchange(latest[use.first % latest.size()], use) != use) uses.push_back(use);
  }
  std::ranges::sort(uses);
  std::set<std::pair<int, int>> compared;
  const auto clash = std::ranges::adjacent_find(uses, [&](Use one, Use other) {
    return one.first == other.first && one.second != other.second &&
           compared.emplace(one.second, other.second).second &&
           !play_alike(map.legend[one.second], map.legend[other.second], map);
  });
  if (clash == uses.end()) return;
  throw Error("in CSV, " + std::to_string(clash->first) + " would stand for both " +
              in_quotes(map.legend[clash[0].second].name) + " and " +
              in_quotes(map.legend[clash[1].second].name) +
              ", which differ in play; give each tile an id_1 of its own (one without any is "
              "numbered by its place in the legend, and void is 0)");
}

}  // namespace

void write_csv(const Map& map, const WriteOptions& /*options*/, Output& output) {
  constexpr int longest_number = 10;
  refuse_shared_numbers(map);
  std::size_t cell = 0;
  for (int y = 0; y < map.size.height; ++y) {
    char* place = output.room(static_cast<std::size_t>(map.size.width) * (longest_number + 1));
    for (int x = 0; x < map.size.width; ++x, ++cell) {
      place = std::to_chars(place, place + longest_number, csv_number(map, cell)).ptr;
      *place++ = ',';
    }
    place[-1] = '\n';
    output.commit(place);
  }
}

}  // namespace mapgen
