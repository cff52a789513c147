#include "generate/placing/drawn_doors.hpp"

#include <algorithm>

namespace mapgen {

bool has_rule(const Subject* door, const Plan& plan) {
  return door != nullptr && door->any_choice([&](const Subject& choice) {
    return plan.catalog.tiles[plan.catalog.types[choice.type].tile].rule != Rule::none;
  });
}

Box drawn_doorway(Workspace& workspace, InstanceId owner, Point cell) {
  const Stamp* stamp = workspace.blueprint_of(owner).stamp.get();
  if (stamp == nullptr) return {};
  const Instance& instance = workspace.drawing.instances[owner];
  const auto is_drawn = [&](Point place) {
    return instance.shape.box.contains(place) &&
           workspace.layers.cells_of(walkable_set).test(place) &&
           std::ranges::any_of(stamp->doors, [&](Point door) {
             return instance.shape.box.corner() + stamp->turned(door, instance.orientation) ==
                    place;
           });
  };
  if (!is_drawn(cell)) return {};
  Box doorway = Box::at(cell);
  for (const Direction side : {east, west, north, south}) {
    if (side == north && doorway.width > 1) break;
    for (Point next = cell + steps[side]; is_drawn(next); next = next + steps[side])
      doorway = doorway.joined(Box::at(next));
  }
  return doorway;
}

bool may_replace(Workspace& workspace, const Subject& door, Box doorway) {
  const Catalog& catalog = workspace.plan.catalog;
  return std::ranges::none_of(catalog.legend, [&](TileIndex index) {
    const Tile& shown = catalog.tiles[index];
    const auto agrees = [&](const Subject& choice) {
      const Tile& own = catalog.tiles[catalog.types[choice.type].tile];
      return &own == &shown ||
             (!shown.is_thing && own.rule == shown.rule && own.rule_value() == shown.rule_value());
    };
    return (shown.is_thing || shown.rule != Rule::none) && !door.any_choice(agrees) &&
           workspace.layers.showing(index).any(doorway);
  });
}

}  // namespace mapgen
