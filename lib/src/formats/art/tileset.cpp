#include "formats/art/tileset.hpp"

#include <utility>

#include "base/text.hpp"

namespace mapgen {

void Tileset::set_class(int number, std::string type) {
  if (!type.empty()) classes[lower_case(type)].push_back(number);
  tiles[number].type = std::move(type);
}

void Tileset::add_wang_tile(WangSet& set, int number, const WangId& id, AllowedFlips flips) const {
  set.add_tile(option(number), id, set.color_named(tiles[number].type), flips);
}

void Tileset::finish_wang_sets() {
  std::vector<bool> is_in_a_set(tiles.size());
  for (WangSet& set : wang_sets) {
    set.analyze_colors();
    for (const WangSet::Member& member : set.members) is_in_a_set[member.number] = true;
  }
  for (WangSet& set : wang_sets) {
    for (WangColor& color : set.colors) {
      const auto of_class = classes.find(lower_case(color.name));
      if (of_class == classes.end()) continue;
      for (const int number : of_class->second) {
        if (!is_in_a_set[number]) color.lone_tiles.push_back(option(number));
      }
    }
  }
}

std::vector<std::string> parse_joins(std::string_view list) {
  std::vector<std::string> joins;
  const std::string names = lower_case(list) + ',';
  for (std::size_t start = 0; start < names.size();) {
    const std::size_t end = names.find_first_of(", ", start);
    if (end > start) joins.push_back(names.substr(start, end - start));
    start = end + 1;
  }
  return joins;
}

}  // namespace mapgen
