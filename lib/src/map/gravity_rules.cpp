#include "map/gravity_rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "map/unproved_rule.hpp"

namespace mapgen {
namespace {

bool needs_gravity(const Tile& tile) { return tile.physics != Physics::none || tile.grants; }

}  // namespace

bool is_refused_by_gravity(const Tile& tile) {
  return tile.rule == Rule::takes || tile.rule == Rule::way || tile.rule == Rule::toggles ||
         std::ranges::any_of(tile.conditions, &Condition::is_negated);
}

std::string gravity_conflict(const Tile& tile) {
  if (!is_refused_by_gravity(tile)) return "";
  const char* const what = tile.rule == Rule::way       ? "a ledge"
                           : tile.rule == Rule::toggles ? "a switch"
                           : tile.rule == Rule::takes   ? "a lock that 'takes' its key"
                                                        : "a lock with 'needs not'";
  return in_quotes(tile.name) + " is " + what + ", which cannot go with gravity";
}

std::string gravity_conflict(Topology topology) {
  if (topology.moves != 4) return "'moves 8' cannot go with gravity";
  return topology.wrap_y ? "a map with gravity can wrap only in x" : "";
}

std::string gravity_problem(std::span<const Tile* const> tiles, bool has_gravity,
                            Topology topology) {
  for (const Tile* const tile : tiles) {
    if (has_gravity && is_refused_by_gravity(*tile)) return gravity_conflict(*tile);
    if (has_gravity || !needs_gravity(*tile)) continue;
    return in_quotes(tile->name) + " has " + (tile->grants ? "'grants'" : "'physics'") +
           ", which means nothing without gravity; give the root or the legend some, as in "
           "gravity { jump 2  leap 3 }";
  }
  return has_gravity ? gravity_conflict(topology) : "";
}

std::string gravity_problem(const Map& map) {
  if (!map.gravity && std::ranges::none_of(map.legend, needs_gravity)) return "";
  return gravity_problem(tiles_in_play(map), map.gravity.has_value(), map.topology);
}

}  // namespace mapgen
