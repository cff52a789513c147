#include "formats/write/tiled/level.hpp"

#include <array>
#include <charconv>
#include <limits>

namespace mapgen {

Data tiled_map_properties(const Map& map, const std::string& prefix) {
  Data data = map.params;
  if (!map.definition.empty()) data.emplace_back(prefix + "definition", map.definition);
  if (map.seed) data.emplace_back(prefix + "seed", *map.seed);
  if (map.levels > 0) {
    data.emplace_back(prefix + "level", std::int64_t{map.level});
    data.emplace_back(prefix + "levels", std::int64_t{map.levels});
  }
  if (map.quest) {
    data.emplace_back(prefix + "quest",
                      "from " + map.quest->from.text + " to " + map.quest->to.text);
  }
  return data;
}

Data tiled_structure_properties(const MapStructure& structure, int parent_id,
                                const std::string& prefix) {
  Data data = structure.data;
  data.emplace_back(prefix + "parent", std::int64_t{parent_id});
  data.emplace_back(prefix + "id_1", std::int64_t{structure.id_1});
  data.emplace_back(prefix + "id_2", std::int64_t{structure.id_2});
  if (!structure.via.empty()) data.emplace_back(prefix + "via", structure.via);
  std::string also;
  for (const std::string& name : structure.also) also += (also.empty() ? "" : ",") + name;
  if (!also.empty()) data.emplace_back(prefix + "also", also);
  if (structure.is_covered) data.emplace_back(prefix + "covered", std::int64_t{1});
  if (structure.orientation) {
    data.emplace_back(prefix + "rotation", std::int64_t{structure.orientation->degrees()});
    data.emplace_back(prefix + "mirrored",
                      std::int64_t{structure.orientation->is_mirrored() ? 1 : 0});
  }
  return data;
}

std::string_view fit_tiled_property(Datum& value) {
  // Tiled's int has 32 bits, and its float would round.
  using Int = std::numeric_limits<std::int32_t>;
  if (const auto* whole = std::get_if<std::int64_t>(&value);
      whole != nullptr && (*whole < Int::min() || *whole > Int::max())) {
    value = std::to_string(*whole);
  }
  constexpr std::array<std::string_view, 3> types = {"int", "float", "string"};
  return types[value.index()];
}

void put_gids(Output& output, const TiledLayer& layer, std::string_view row_end) {
  constexpr int longest_gid = 10;
  std::vector<Gid> row(layer.size.width);
  for (int y = 0; y < layer.size.height; ++y) {
    if (y > 0) output << ',' << row_end;
    layer.fill_row(y, row);
    char* place = output.room(row.size() * (longest_gid + 1));
    for (const Gid gid : row) {
      place = std::to_chars(place, place + longest_gid, gid).ptr;
      *place++ = ',';
    }
    output.commit(place - 1);
  }
}

}  // namespace mapgen
