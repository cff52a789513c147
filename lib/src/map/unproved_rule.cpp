#include "map/unproved_rule.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace mapgen {

bool needs_quest(const Tile& tile, std::span<const Tile* const> tiles) {
  if (tile.rule != Rule::leads_to) return tile.is_lock() || tile.rule == Rule::way;
  return std::ranges::any_of(tiles, [&](const Tile* arrival) {
    const bool leads_back =
        arrival->rule == Rule::leads_to && tile.answers_to(arrival->rule_target);
    return arrival->answers_to(tile.rule_target) && !leads_back;
  });
}

std::string unproved_rule(std::span<const Tile* const> tiles) {
  for (const Tile* tile : tiles) {
    if (!needs_quest(*tile, tiles)) continue;
    const char* const what = tile->is_lock()           ? "a lock"
                             : tile->rule == Rule::way ? "a ledge"
                                                       : "a portal that leads one way";
    return in_quotes(tile->name) + " is " + what + ", and nothing is proved of it without a quest";
  }
  return "";
}

std::vector<const Tile*> tiles_in_play(const Map& map) {
  std::vector<bool> is_shown(map.legend.size());
  for (std::size_t cell = 0; cell < map.tiles.size(); ++cell) {
    is_shown[map.tiles[cell]] = true;
    if (map.legend[map.tiles[cell]].is_thing && !map.under.empty())
      is_shown[map.under[cell]] = true;
  }
  std::vector<const Tile*> shown;
  for (std::size_t tile = 0; tile < map.legend.size(); ++tile) {
    if (is_shown[tile]) shown.push_back(&map.legend[tile]);
  }
  return shown;
}

std::string unproved_rule(const Map& map) {
  const auto has_rule = [](const Tile& tile) { return tile.rule != Rule::none; };
  if (map.quest || map.allow.no_quest) return "";
  if (map.gravity) return std::string(unproved_gravity);
  if (std::ranges::none_of(map.legend, has_rule)) return "";
  return unproved_rule(tiles_in_play(map));
}

}  // namespace mapgen
