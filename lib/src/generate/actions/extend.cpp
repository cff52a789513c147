#include <algorithm>
#include <cstdlib>
#include <optional>

#include "generate/actions/create.hpp"

namespace mapgen {
namespace {

// EXTEND: grows a box out of a wall, and opens that wall.
class ExtendAction final : public CreateAction {
 public:
  using CreateAction::CreateAction;

  std::int64_t start(InstanceId parent) override {
    CreateAction::start(parent);
    subjects_.clear();
    if (!relation_.from) return 0;
    anchors_.clear();
    anchors_.refill(workspace_, *relation_.from, parent);
    return relation_.counts_all ? anchors_.assign_to_runs(workspace_) : 0;
  }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    if (relation_.from) anchors_.refill(workspace_, *relation_.from, run.parent);
    return CreateAction::run(run, stream);
  }

 private:
  // A box that shares one side of another.
  struct Wing {
    Box box;
    Direction side = north;
  };

  // One attempt at one copy.
  struct Growth {
    const RelationRun& run;
    Copy& copy;
    Random& random;
    BoxRequest request;
    int gap = 0;
    Outcome outcome = Outcome::no_place;
  };

  void remember(const Copy& copy) override {
    if (copy.choice.placement.flags.has(Flag::extend)) subjects_.push_back(copy.instance);
    CreateAction::remember(copy);
  }

  Outcome place(const RelationRun& run, Copy& copy, Random& random) override {
    const Placement& placement = copy.choice.placement;
    if (!placement.flags.has(Flag::extend)) return CreateAction::place(run, copy, random);
    const Box parent = box_of(run.parent);
    Growth growth{run,
                  copy,
                  random,
                  {placement, workspace_.plan.blueprints[copy.choice.type].stamp.get(),
                   placement.flags.has(Flag::world) ? workspace_.map_box() : parent, parent},
                  static_cast<int>(relation_.gap.draw(random, workspace_.variables()))};
    door_width_ = static_cast<int>(relation_.door_width.draw(random, workspace_.variables(), 1));
    grow(growth);
    return growth.outcome != Outcome::no_place ? growth.outcome
                                               : miss(Miss::Reason::no_room_to_extend, run);
  }

  void grow(Growth& growth) {
    // A smaller box is tried only once a few anchors have had no room for the size that was drawn.
    int tries_at_full_size = 4;
    const auto try_anchor = [&](InstanceId anchor) {
      if (!workspace_.still_matches(anchor)) return Answer::never;
      if (grow_from(growth, anchor, tries_at_full_size <= 0)) return Answer::yes;
      if (tries_at_full_size-- > 0) return answer(tries_at_full_size == 0);
      return relation_.subject.options.empty() ? Answer::never : Answer::no;
    };
    const auto try_anchors = [&](std::vector<InstanceId>& anchors) {
      if (tries_at_full_size > 0) try_in_random_order(anchors, growth.random, try_anchor);
      tries_at_full_size = 0;
      if (growth.outcome == Outcome::no_place)
        try_in_random_order(anchors, growth.random, try_anchor);
    };
    if (relation_.counts_all) {
      grow_from(growth, anchors_.assigned_to(growth.run.number), true);
      return;
    }
    if (relation_.from) {
      try_anchors(anchors_.members);
    } else {
      grow_from(growth, growth.run.parent, true);
    }
    if (growth.outcome == Outcome::no_place) try_anchors(subjects_);
  }

  // True once the outcome is settled.
  bool grow_from(Growth& growth, InstanceId anchor, bool may_shrink) {
    const int count = growth.request.orientations().count();
    const auto first = static_cast<int>(draw_rank(count, growth.random));
    for (int rank = first; rank < first + count; ++rank) {
      const Orientation orientation = growth.request.orientations()[rank];
      if (!tools_.box_finder.list_sizes_in(growth.request, orientation, true, widths_, heights_))
        continue;
      Size size;
      size.width = widths_.draw(growth.random);
      size.height = heights_.draw(growth.random);
      for (Size last; size != last && (may_shrink || last == Size{});) {
        if (try_size(growth, anchor, size, orientation)) return true;
        last = std::exchange(
            size, {widths_.smaller_than(size.width), heights_.smaller_than(size.height)});
      }
    }
    return false;
  }

  bool try_size(Growth& growth, InstanceId anchor, Size size, Orientation orientation) {
    const Box base = workspace_.drawing.instances[anchor].shape.box;
    // The walls share room for a door and its two posts.
    const int shared_across = std::min({door_width_ + 2, size.width, base.width});
    const int shared_down = std::min({door_width_ + 2, size.height, base.height});
    wings_.clear();
    const auto add = [&](int x, int y, Direction side) {
      const Box box = Box::of(size).moved({x, y});
      if (has_side(relation_.sides, side) && workspace_.map_box().contains(box)) {
        wings_.push_back({box, side});
      }
    };
    for (int x = base.x + shared_across - size.width;
         x <= base.right() - shared_across && size.height > 1; ++x) {
      add(x, base.y - size.height + 1, north);
      add(x, base.bottom() - 1, south);
    }
    for (int y = base.y + shared_down - size.height;
         y <= base.bottom() - shared_down && size.width > 1; ++y) {
      add(base.x - size.width + 1, y, west);
      add(base.right() - 1, y, east);
    }
    workspace_.spend(1 + base.width + base.height + size.width + size.height);
    return try_in_random_order(wings_, growth.random, [&](Wing wing) {
      return answer(has_room(growth, anchor, wing, orientation) &&
                    try_building(growth, anchor, wing, orientation));
    });
  }

  Box box_of(InstanceId instance) const { return workspace_.drawing.instances[instance].shape.box; }
  InstanceId parent_of(InstanceId instance) const {
    return workspace_.drawing.instances[instance].parent;
  }

  // Whether nothing in `holder` is in the way, leaving out the anchor and the child that holds it.
  bool is_clear_in(Growth& growth, InstanceId holder, InstanceId child, InstanceId anchor,
                   Box box) {
    const Occupancy::Taken* taken = workspace_.taken_in(holder);
    const bool leaves_parent = holder == growth.run.parent && !relation_.from;
    if (taken == nullptr && !leaves_parent) return true;
    const Box area = box.grown(growth.gap).clipped(workspace_.map_box());
    const auto local = [&](Box part) { return part.clipped(area).moved(Point{} - area.corner()); };
    BitGrid& free = tools_.cells;
    workspace_.spend(Shape{area}.words());
    free.reset(area.size(), true);
    if (taken != nullptr) taken->boxes.remove_from(free, area.corner());
    if (leaves_parent) free.fill(local(growth.request.parent.clipped(box)), false);
    if (child >= 0) free.fill(local(box_of(child)));
    free.fill(local(box_of(anchor)));
    return free.all(free.box());
  }

  bool has_room(Growth& growth, InstanceId anchor, Wing wing, Orientation orientation) {
    const Box wall = wing.box.clipped(box_of(anchor));
    const Box body = wing.box.clipped(wing.box.moved(steps[wing.side]));
    workspace_.spend(Shape{body}.words());
    if (!TwinRules::is_apart_or_own_twin(workspace_.twins, wing.box, growth.gap)) return false;
    const CellTests tests = narrowing_.tests(growth.copy.choice);
    const Sides backs = backs_of(growth.request.stamp != nullptr, orientation);
    if (!tests.passes({body}, backs)) return false;
    // A door in the wall would be bricked up, unless it is a stamp's and this run is to use it.
    const BitGrid& doors = workspace_.layers.cells_of(door_set);
    if (doors.any(wall)) {
      int count = 0;
      Shape{wall}.for_each_cell([&](Point cell) { count += doors.test(cell) ? 1 : 0; });
      if (count > door_width_ || !relation_.door || !DoorSites(workspace_, anchor, {}).are_drawn())
        return false;
    }
    if (growth.copy.choice.placement.flags.has(Flag::overlap)) return true;
    for (InstanceId child = anchor; parent_of(child) > growth.run.parent;
         child = parent_of(child)) {
      if (!is_clear_in(growth, parent_of(child), child, anchor, wing.box)) return false;
    }
    InstanceId child = anchor;
    while (child >= 0 && parent_of(child) != growth.run.parent) child = parent_of(child);
    for (InstanceId holder = growth.run.parent;; child = std::exchange(holder, parent_of(holder))) {
      if (!is_clear_in(growth, holder, child, anchor, wing.box)) return false;
      if (box_of(holder).contains(wing.box)) return true;
    }
  }

  bool try_building(Growth& growth, InstanceId anchor, Wing wing, Orientation orientation) {
    std::optional<Workspace::Trial> trial;
    if (relation_.door) trial.emplace(workspace_);
    // Whatever the wing sticks out of must keep its later siblings off it.
    for (InstanceId holder = growth.run.parent; workspace_.takes_room(growth.copy.choice);
         holder = parent_of(holder)) {
      workspace_.claim(holder, wing.box, growth.gap);
      if (box_of(holder).contains(wing.box)) break;
    }
    const Shape shape = tools_.box_finder.lasting_shape_of(growth.request, {wing.box, orientation});
    growth.outcome = maker_.build(growth.copy, growth.run.parent, shape, orientation);
    if (growth.outcome != Outcome::done || !relation_.door || open_wall(growth, anchor, wing))
      return true;
    trial->take_back();
    growth.outcome = Outcome::no_place;
    return false;
  }

  bool open_wall(Growth& growth, InstanceId anchor, Wing wing) {
    const Pile<Instance>& instances = workspace_.drawing.instances;
    const DoorSites old_sites(workspace_, anchor, instances[anchor].walled_shape());
    const DoorSites new_sites(workspace_, growth.copy.instance,
                              instances[growth.copy.instance].walled_shape());
    const BitGrid& walkable = workspace_.layers.cells_of(walkable_set);
    BestPlace lottery;
    const Box wall = wing.box.clipped(box_of(anchor));
    const Point out = steps[wing.side];
    int sites_in_a_row = 0;
    Shape{wall}.for_each_cell([&](Point cell) {
      const bool is_site = old_sites.has({cell, wing.side}) &&
                           new_sites.has({cell, opposite(wing.side)}) &&
                           walkable.test(cell + out) && walkable.test(cell - out);
      sites_in_a_row = is_site ? sites_in_a_row + 1 : 0;
      if (sites_in_a_row < door_width_) return;
      const Point along{std::abs(out.y), std::abs(out.x)};
      lottery.offer(0, {Box::between(cell - along * (door_width_ - 1), cell)}, growth.random);
    });
    if (!lottery.winner()) return false;
    // A stamp may have drawn this very door already.
    const int tile = workspace_.plan.catalog.types[relation_.door->type].tile;
    if (new_sites.are_drawn() && tile >= 0 &&
        workspace_.layers.showing(tile).test(lottery.winner()->box.corner())) {
      return true;
    }
    if (!maker_.build_in(*relation_.door, growth.copy.instance, {lottery.winner()->box},
                         growth.random.next(), relation_.origin, growth.run.replaces)) {
      growth.outcome = Outcome::failed;
    }
    return true;
  }

  int door_width_ = 1;  // for this run
  MatchPool anchors_;
  std::vector<InstanceId> subjects_;  // earlier runs'
  std::vector<Wing> wings_;
  Picks widths_;
  Picks heights_;
};

}  // namespace

std::unique_ptr<Action> make_extend_action(const ActionContext& context) {
  return std::make_unique<ExtendAction>(context);
}

}  // namespace mapgen
