#include "language/graph_plan.hpp"

namespace mapgen {
namespace {

const Tile& tile_of_choice(const Subject& choice, const Plan& plan) {
  return plan.catalog.tiles[std::max(plan.catalog.types[choice.type].tile, 0)];
}

}  // namespace

Sides sides_for_gate(const Subject& gate, const Plan& plan) {
  Sides sides = 0;
  gate.for_each_choice([&](const Subject& choice) {
    const Tile& tile = tile_of_choice(choice, plan);
    sides |= tile.rule == Rule::way ? 1 << tile.way : all_sides;
  });
  return sides;
}

void make_stamp_form(const Stamp& stamp, Orientation orientation, const Plan& plan,
                     RoomForm& form) {
  const Size size = stamp.size_in(orientation);
  BitGrid shape(size);
  BitGrid walkable(size);
  BitGrid ruled(size);
  for (const Stamp::Piece& piece : stamp.pieces) {
    const bool may_block = piece.subject.any_choice(
        [&](const Subject& choice) { return !is_walkable_tile(choice, plan); });
    const bool has_rule = piece.subject.any_choice(
        [&](const Subject& choice) { return tile_of_choice(choice, plan).rule != Rule::none; });
    for (const Point drawn : piece.cells) {
      const Point cell = stamp.turned(drawn, orientation);
      shape.set(cell);
      if (!may_block) walkable.set(cell);
      if (has_rule) ruled.set(cell);
    }
  }
  BitGrid doors(size);
  for (const Point door : stamp.doors) doors.set(stamp.turned(door, orientation));
  const RoomForm::Drawn drawn{walkable, doors, ruled};
  form.make_shape(shape, &drawn);
  form.orientation = orientation;
}

}  // namespace mapgen
