#include "generate/placing/narrowing.hpp"

#include "grid/grid_operations.hpp"

namespace mapgen {

void Narrowing::draw_apart() {
  Random random(derive(stream_, fnv1a("apart")));
  apart_ = static_cast<int>(relation_.place.apart.draw(random, workspace_.variables()));
}

// Each cell of a walkable tile is a match of its own.
void Narrowing::mark_places_above() {
  if (workspace_.levels_above.empty()) return;
  workspace_.levels_above.back()->find(*relation_.place.below, matches_above_);
  workspace_.spend(Shape{workspace_.map_box()}.words() + std::ssize(matches_above_.cells));
  places_above_.cells.reset(workspace_.drawing.size);
  for (std::size_t group = 0; group < matches_above_.group_count(); ++group) {
    const Point middle = matches_above_.middle_of(group);
    if (workspace_.map_box().contains(middle)) places_above_.cells.set(middle);
  }
  places_above_.bounds = bounds_of(places_above_.cells);
}

CellScope Narrowing::scope_for(Box area) const {
  return {parent_, relation_.has(Flag::world) ? root_instance : parent_, area,
          derive(stream_, fnv1a("roll"))};
}

Box Narrowing::reach_of_subjects(std::span<const Host> hosts) const {
  const auto may_leave = [](const Subject& choice) {
    const Placement& at = choice.placement;
    const auto is_relative = [](const Value* value) {
      return value != nullptr && value->has_unit(Unit::relative);
    };
    return at.flags.has(Flag::world) || at.flags.has(Flag::extend) || is_relative(at.x) ||
           is_relative(at.y) || is_relative(at.size_x) || is_relative(at.size_y);
  };
  if (relation_.subject.any_choice(may_leave)) return workspace_.map_box();
  Box reach =
      hosts.empty() ? workspace_.drawing.instances[parent_].shape.box : hosts.front().shape.box;
  for (const Host& host : hosts) reach = reach.joined(host.shape.box);
  return reach;
}

// The allowed cells start as the whole area, and each key clears some.
BitGrid& Narrowing::allowed_cells() {
  if (!std::exchange(narrows_cells_, true)) allowed_.cells.reset(allowed_.area.size(), true);
  return allowed_.cells;
}

QuestPlaces& Narrowing::quest_places() {
  if (!quest_places_) quest_places_ = std::make_unique<QuestPlaces>(workspace_);
  return *quest_places_;
}

bool Narrowing::paints_only_where_it_lies() const {
  const auto may_paint_more = [&](const Subject& choice) {
    const Blueprint& blueprint = workspace_.plan.blueprints[choice.type];
    return !blueprint.is_tile || blueprint.has_contents || choice.placement.flags.has(Flag::circle);
  };
  return relation_.place.filter.on >= 0 && relation_.is<CreatePlan>() && !relation_.route &&
         relation_.relations.empty() && !relation_.subject.any_choice(may_paint_more);
}

void Narrowing::measure_cells(std::span<const Host> hosts) {
  if (!relation_.place.where && !relation_.place.highest && !relation_.place.before) return;
  allowed_.area = reach_of_subjects(hosts);
  if (relation_.place.before) {
    before_fault_ = quest_places().find_before(*relation_.place.before, parent_);
    allowed_cells().keep(quest_places().places(), allowed_.area.corner());
  }
  CellScope scope = scope_for(allowed_.area);
  if (paints_only_where_it_lies()) {
    // No cell can come to pass `on` later, so the rest need no value.
    allowed_cells().keep(workspace_.layers.cells_of(relation_.place.filter.on),
                         allowed_.area.corner());
    scope.wanted = &allowed_.cells;
  }
  CellValues& values = tools_.cell_values;
  if (relation_.place.where) values.keep_holding(*relation_.place.where, scope, allowed_cells());
  if (relation_.place.highest) {
    values.measure(*relation_.place.highest, scope);
    values.fill(scores_);
  }
}

void Narrowing::trim(BitGrid& cells, Box box, const CellTests& tests) {
  if (!workspace_.mirrors.lies_on_axis(box)) {
    tests.keep_passing(cells, box.corner());
    return;
  }
  passing_.reset(box.size(), true);
  tests.keep_passing(passing_, box.corner());
  workspace_.mirrors.copy_first_part(passing_, box);
  cells.keep(passing_);
}

void Narrowing::refuse(const Shape& shape) {
  workspace_.spend(taken_.mark(shape));
  for (const Flip flip : workspace_.mirrors.flips()) {
    const Box image = flip.of(shape.box).clipped(workspace_.map_box());
    if (!image.empty() && image != shape.box) workspace_.spend(taken_.mark({image}));
  }
}

bool Narrowing::avoid_rules(const Shape& hit) {
  // A box that was merged with its mirror image can grow onto marked cells, and would do so again.
  if (avoids_rules_ && taken_.meets(hit)) return false;
  rule_cells_.mark(taken_);
  avoids_rules_ = true;
  return true;
}

void Narrowing::take(const Shape& shape) {
  if (apart_ <= 1) {
    refuse(shape);
    return;
  }
  // The box, grown by a disc: rows farther from it reach less far to each side.
  const Box map = workspace_.map_box();
  const std::int64_t limit = std::int64_t{apart_} * apart_;
  std::int64_t across = apart_ - 1;
  for (std::int64_t down = 0; down < std::min(apart_, map.height); ++down) {
    while (across * across + down * down >= limit) --across;
    const Box grown =
        Box::between(shape.box.corner() - Point{static_cast<int>(across), static_cast<int>(down)},
                     Point{shape.box.right() - 1 + static_cast<int>(across),
                           shape.box.bottom() - 1 + static_cast<int>(down)});
    for (const Sides side : {Sides{1 << north}, Sides{1 << south}}) {
      const Box part = (down == 0 ? grown : sides_of(grown, side).box).clipped(map);
      if (!part.empty()) refuse({part});
    }
  }
}

bool Narrowing::measure_farthest() {
  const bool looks_at_map =
      relation_.has(Flag::world) || (relation_.place.in && relation_.place.in->from_root);
  const Box area =
      looks_at_map ? workspace_.map_box() : workspace_.drawing.instances[parent_].shape.box;
  return tools_.step_counts.measure(
      workspace_, workspace_.find(farthest_, *relation_.place.farthest, parent_), area);
}

Quantity Narrowing::score(Box box) const {
  if (relation_.place.farthest) {
    // A walk from outside comes to the rim first.
    const int count = tools_.step_counts.steps_to(sides_of(box, all_sides));
    return count == Distances::unreached ? Quantity{} : count;
  }
  return value_at(box.centre());
}

bool Narrowing::offer_all(const BitGrid& corners, FoundBox first, BestPlace& best,
                          Random& random) const {
  const bool is_walk_to_cell = relation_.place.farthest && first.box.area() == 1;
  bool is_found = false;
  corners.for_each([&](Point corner) {
    // A reached cell's score is one look-up, which spares most cells the general score().
    const int count = is_walk_to_cell ? tools_.step_counts.steps_at(first.box.corner() + corner)
                                      : Distances::unreached;
    std::int64_t value = count;
    if (count == Distances::unreached) {
      const Quantity scored = score(first.box.moved(corner));
      if (!scored) return;
      value = *scored;
    }
    is_found = true;
    if (best.may_win(value))
      best.offer(value, {first.box.moved(corner), first.orientation, first.holder}, random);
  });
  return is_found;
}

}  // namespace mapgen
