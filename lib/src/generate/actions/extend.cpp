#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>

#include "generate/actions/create.hpp"
#include "generate/placing/drawn_doors.hpp"

namespace mapgen {
namespace {

// A place for the subject: a box that shares one wall with its anchor.
struct Wing {
  Box box;
  Direction side = north;
};

constexpr Box turned(Box box) { return {box.y, box.x, box.height, box.width}; }

// The wings that fit on the map above and below a base, numbered from left to right. Few of them
// are tried, so they are never listed.
struct WingRow {
  static WingRow of(Box base, Size size, int shared, Box map, Sides sides, Direction upper,
                    Direction lower) {
    WingRow row;
    const int left = std::max(base.x + shared - size.width, 0);
    row.columns = std::max(std::min(base.right() - shared, map.width - size.width) - left + 1, 0);
    const auto add = [&](int y, Direction side) {
      if (has_side(sides, side) && size.height > 1 && y >= 0 && y + size.height <= map.height)
        row.firsts[row.sides++] = {Box::of(size).moved({left, y}), side};
    };
    add(base.y - size.height + 1, upper);
    add(base.bottom() - 1, lower);
    return row;
  }

  int count() const { return columns * sides; }
  Wing operator[](int number) const {
    Wing wing = firsts[number & (sides - 1)];
    wing.box.x += number >> (sides - 1);
    return wing;
  }

  std::array<Wing, 2> firsts;  // the leftmost wing on each side
  int sides = 0;
  int columns = 0;
};

// Whether holds(Box) is true of any of the pieces that are left of `area` without `hole`.
template <typename Holds>
bool any_piece_around(Box area, Box hole, Holds holds) {
  hole = hole.clipped(area);
  if (hole.empty()) return !area.empty() && holds(area);
  const auto holds_for = [&](Box piece) { return !piece.empty() && holds(piece); };
  return holds_for({area.x, area.y, area.width, hole.y - area.y}) ||
         holds_for({area.x, hole.bottom(), area.width, area.bottom() - hole.bottom()}) ||
         holds_for({area.x, hole.y, hole.x - area.x, hole.height}) ||
         holds_for({hole.right(), hole.y, area.right() - hole.right(), hole.height});
}

// EXTEND: grows a box out of a wall, and opens that wall.
class ExtendAction final : public CreateAction {
 public:
  ExtendAction(const ActionContext& context, const ExtendPlan& plan)
      : CreateAction(context, plan),
        from_(plan.from.get()),
        door_has_rule_(has_rule(relation_.door.get(), workspace_.plan)) {}

  std::int64_t start(InstanceId parent) override {
    CreateAction::start(parent);
    subjects_.clear();
    if (from_ == nullptr) return 0;
    anchors_.clear();
    anchors_.refill(workspace_, *from_, parent);
    return relation_.counts_all ? anchors_.assign_to_runs(workspace_) : 0;
  }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    if (from_ != nullptr) anchors_.refill(workspace_, *from_, run.parent);
    return CreateAction::run(run, stream);
  }

 private:
  // One attempt at one copy.
  struct Growth {
    const RelationRun& run;
    Copy& copy;
    Random& random;
    BoxRequest request;
    int gap = 0;
    bool has_place_tests = false;  // whether any key or symmetry can refuse a free place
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
                  static_cast<int>(gap_.draw(random, workspace_.variables()))};
    door_width_ = static_cast<int>(relation_.door_width.draw(random, workspace_.variables(), 1));
    growth.has_place_tests = workspace_.mirrors.is_active() || workspace_.plan.has_things ||
                             !narrowing_.tests(copy.choice).passes_all();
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
    if (from_ != nullptr) {
      try_anchors(anchors_.members);
    } else {
      grow_from(growth, growth.run.parent, true);
    }
    if (growth.outcome == Outcome::no_place) try_anchors(subjects_);
  }

  // True if a box was built, or failed inside; false if this anchor has no room.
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
    const Box base = box_of(anchor);
    // The walls share room for a door and its two posts.
    const int shared_across = std::min({door_width_ + 2, size.width, base.width});
    const int shared_down = std::min({door_width_ + 2, size.height, base.height});
    const Box map = workspace_.map_box();
    const WingRow across =
        WingRow::of(base, size, shared_across, map, relation_.place.sides, north, south);
    const WingRow down = WingRow::of(turned(base), {size.height, size.width}, shared_down,
                                     turned(map), relation_.place.sides, west, east);
    wings_.resize(across.count() + down.count());
    std::iota(wings_.begin(), wings_.end(), 0);
    workspace_.spend(1 + base.width + base.height + size.width + size.height);
    return try_in_random_order(wings_, growth.random, [&](int number) {
      const bool is_across = number < across.count();
      Wing wing = is_across ? across[number] : down[number - across.count()];
      if (!is_across) wing.box = turned(wing.box);
      return answer(has_room(growth, anchor, wing, orientation) &&
                    try_building(growth, anchor, wing, orientation));
    });
  }

  Box box_of(InstanceId instance) const { return instance_at(instance).shape.box; }
  InstanceId parent_of(InstanceId instance) const { return instance_at(instance).parent; }

  // Whether nothing in `holder` is in the way, leaving out the anchor and the child that holds it.
  bool is_clear_in(Growth& growth, InstanceId holder, InstanceId child, InstanceId anchor,
                   Box box) {
    const Occupancy::Taken* taken = workspace_.taken_in(holder);
    const bool must_lie_outside_parent = holder == growth.run.parent && from_ == nullptr;
    if (taken == nullptr && !must_lie_outside_parent) return true;
    const Box area = box.grown(growth.gap).clipped(workspace_.map_box());
    workspace_.spend(Shape{area}.words());
    // A quick test first: most places that fail have a sibling inside their outline.
    const Box middle = box.grown(-1);
    if (taken != nullptr && (child < 0 || child == anchor) && taken->boxes.any(middle))
      return false;
    const Box inside = growth.request.parent.clipped(box);
    const auto is_taken = [&](Box piece) {
      return (taken != nullptr && taken->boxes.any(piece)) ||
             (must_lie_outside_parent && !inside.clipped(piece).empty());
    };
    return !any_piece_around(area, box_of(anchor), [&](Box piece) {
      return child < 0 || child == anchor ? is_taken(piece)
                                          : any_piece_around(piece, box_of(child), is_taken);
    });
  }

  [[gnu::noinline]] bool may_replace_doors_in(Box wall, const BitGrid& doors) {
    bool may = true;
    Shape{wall}.for_each_cell([&](Point cell) {
      may = may && (!doors.test(cell) || may_replace(workspace_, *relation_.door, Box::at(cell)));
    });
    return may;
  }

  bool has_room(Growth& growth, InstanceId anchor, Wing wing, Orientation orientation) {
    const Box wall = wing.box.clipped(box_of(anchor));
    const Box body = wing.box.clipped(wing.box.moved(steps[wing.side]));
    workspace_.spend(Shape{body}.words());
    if (growth.has_place_tests) {
      const Sides backs = back_sides_of(growth.request.stamp != nullptr, orientation);
      if (!MirrorRules::is_clear_of_images(workspace_.mirrors, wing.box, growth.gap) ||
          !narrowing_.tests(growth.copy.choice).passes({body}, backs) ||
          narrowing_.hides_rule(growth.copy.choice, {wing.box}))
        return false;
    }
    // A door in the wall would be bricked up, unless it is a stamp's and this run is to use it.
    const BitGrid& doors = workspace_.layers.cells_of(door_set);
    if (doors.any(wall)) {
      int count = 0;
      Shape{wall}.for_each_cell([&](Point cell) { count += doors.test(cell) ? 1 : 0; });
      if (count > door_width_ || !relation_.door || !DoorSites(workspace_, anchor, {}).are_drawn())
        return false;
      if (door_has_rule_ && !may_replace_doors_in(wall, doors)) return false;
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
    const DoorSites old_sites(workspace_, anchor, instance_at(anchor).walled_shape());
    const DoorSites new_sites(workspace_, growth.copy.instance,
                              instance_at(growth.copy.instance).walled_shape());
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
    Box doorway = lottery.winner()->box;
    if (door_has_rule_ && new_sites.are_drawn()) {
      const Box drawn = drawn_doorway(workspace_, growth.copy.instance, doorway.corner());
      if (!drawn.empty()) doorway = doorway.joined(drawn);
      if (!may_replace(workspace_, *relation_.door, doorway)) return false;
    }
    // A stamp may have drawn this very door already.
    const int tile = workspace_.plan.catalog.types[relation_.door->type].tile;
    if (new_sites.are_drawn() && tile >= 0 &&
        workspace_.layers.showing(tile).all(door_has_rule_ ? doorway : Box::at(doorway.corner()))) {
      return true;
    }
    if (!maker_.build_in(*relation_.door, growth.copy.instance, {doorway}, growth.random.next(),
                         relation_.origin, growth.run.replaces)) {
      growth.outcome = Outcome::failed;
    }
    return true;
  }

  const Reference* from_;
  bool door_has_rule_;
  int door_width_ = 1;  // for this run
  MatchPool anchors_;
  std::vector<InstanceId> subjects_;  // those that earlier runs made
  std::vector<int> wings_;
  FittingValues widths_;
  FittingValues heights_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const ExtendPlan& plan) {
  return std::make_unique<ExtendAction>(context, plan);
}

}  // namespace mapgen
