#include "map/likeness.hpp"

#include <algorithm>

namespace mapgen {
namespace {

// Clears what does not matter, so that a new field of Tile counts without being listed here.
Tile without_looks(Tile tile) {
  tile.name = tile.glyph = "";
  tile.color.reset();
  tile.also.clear();
  tile.is_thing = tile.zero_is_id = false;
  return tile;
}

// The params that all levels of its stack share.
Data stack_params(const Map& map) {
  Data params = map.params;
  std::erase_if(params, [&](const auto& param) {
    return std::ranges::count(map.level_params, param.first) > 0;
  });
  return params;
}

}  // namespace

bool play_alike(const Tile& one, const Tile& other, const Map& map) {
  const auto names_only_one = [&](const std::string& name) {
    return one.answers_to(name) != other.answers_to(name);
  };
  const auto rule_tells_apart = [&](const Tile& tile) {
    return names_only_one(tile.rule_target) ||
           std::ranges::any_of(tile.conditions, names_only_one, &Condition::key);
  };
  const auto end_tells_apart = [&](const Reference& end) {
    return end.names.empty() ? (one.glyph == end.glyph) != (other.glyph == end.glyph)
                             : names_only_one(end.names.back());
  };
  return without_looks(one) == without_looks(other) &&
         std::ranges::none_of(map.legend, rule_tells_apart) &&
         !(map.quest && (end_tells_apart(map.quest->from) || end_tells_apart(map.quest->to)));
}

bool is_next_level(const Map& above, const Map& map) {
  return map.level == above.level + 1 && map.levels == above.levels && map.seed == above.seed &&
         map.definition == above.definition && stack_params(map) == stack_params(above);
}

}  // namespace mapgen
