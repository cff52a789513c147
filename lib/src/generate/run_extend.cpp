// EXTEND: grows a box out of a wall, and opens that wall.
#include "generate/builder.hpp"

namespace mapgen {

class Builder::Extension {
 public:
  Extension(Builder& builder, const RelationRun& run, Copy& copy, Random& random)
      : builder_(builder),
        workspace_(builder.workspace_),
        run_(run),
        copy_(copy),
        random_(random),
        frame_(workspace_.drawing.instances[run.parent].shape.box),
        request_{copy.choice.placement, workspace_.plan.blueprints[copy.choice.type].stamp.get(),
                 copy.choice.placement.flags.has(Flag::world) ? workspace_.map_box() : frame_,
                 frame_},
        gap_(static_cast<int>(run.relation.gap.draw(random, workspace_.variables()))) {}

  Outcome run() {
    RelationState& state = run_.state;
    // A smaller box is tried only once a few anchors have had no room for the size that was drawn.
    int tries_at_full_size = 4;
    const auto try_anchor = [&](int anchor) {
      if (!workspace_.still_matches(anchor)) return Answer::never;
      if (grow_from(anchor, tries_at_full_size <= 0)) return Answer::yes;
      if (tries_at_full_size-- > 0) return answer(tries_at_full_size == 0);
      return run_.relation.subject.options.empty() ? Answer::never : Answer::no;
    };
    const auto try_anchors = [&](std::vector<int>& anchors) {
      if (tries_at_full_size > 0) try_in_random_order(anchors, random_, try_anchor);
      tries_at_full_size = 0;
      if (outcome_ == Outcome::no_place) try_in_random_order(anchors, random_, try_anchor);
    };
    if (run_.assigned >= 0 || !run_.relation.from) {
      grow_from(run_.assigned >= 0 ? run_.assigned : run_.parent, true);
    } else {
      try_anchors(state.from.members);
    }
    if (outcome_ == Outcome::no_place && run_.assigned < 0) try_anchors(state.subjects);
    if (outcome_ != Outcome::no_place) return outcome_;
    return builder_.miss(Miss::Reason::no_room_to_extend, run_);
  }

 private:
  // True once the outcome is settled.
  bool grow_from(int anchor, bool may_shrink) {
    Picks& widths = run_.state.widths;
    Picks& heights = run_.state.heights;
    const int count = request_.orientations().count();
    const auto first = static_cast<int>(draw_rank(count, random_));
    for (int rank = first; rank < first + count; ++rank) {
      const Orientation orientation = request_.orientations()[rank];
      if (!builder_.box_finder_.list_sizes_in(request_, orientation, true, widths, heights))
        continue;
      Size size;
      size.width = widths.draw(random_);
      size.height = heights.draw(random_);
      for (Size last; size != last && (may_shrink || last == Size{});) {
        if (try_size(anchor, size, orientation)) return true;
        last = std::exchange(size,
                             {widths.smaller_than(size.width), heights.smaller_than(size.height)});
      }
    }
    return false;
  }

  bool try_size(int anchor, Size size, Orientation orientation) {
    const Box base = workspace_.drawing.instances[anchor].shape.box;
    // The walls share room for a door and its two posts.
    const int shared_across = std::min({3, size.width, base.width});
    const int shared_down = std::min({3, size.height, base.height});
    std::vector<Wing>& wings = run_.state.wings;
    wings.clear();
    const auto add = [&](int x, int y, Direction side) {
      const Box box = Box::of(size).moved({x, y});
      if (has_side(run_.relation.sides, side) && workspace_.map_box().contains(box)) {
        wings.push_back({box, side});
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
    return try_in_random_order(wings, random_, [&](Wing wing) {
      return answer(has_room(anchor, wing) && try_building(anchor, wing, orientation));
    });
  }

  Box box_of(int instance) const { return workspace_.drawing.instances[instance].shape.box; }
  int parent_of(int instance) const { return workspace_.drawing.instances[instance].parent; }

  // Whether nothing in `holder` is in the way, leaving out the anchor and the child that holds it.
  bool is_clear_in(int holder, int child, int anchor, Box box) {
    const Occupancy::Taken* taken = workspace_.taken_in(holder);
    const bool leaves_parent = holder == run_.parent && !run_.relation.from;
    if (taken == nullptr && !leaves_parent) return true;
    const Box area = box.grown(gap_).clipped(workspace_.map_box());
    const auto local = [&](Box part) { return part.clipped(area).moved(Point{} - area.corner()); };
    BitGrid& free = builder_.cells_;
    workspace_.spend(Shape{area}.words());
    free.reset(area.size(), true);
    if (taken != nullptr) taken->boxes.remove_from(free, area.corner());
    if (leaves_parent) free.fill(local(frame_.clipped(box)), false);
    if (child >= 0) free.fill(local(box_of(child)));
    free.fill(local(box_of(anchor)));
    return free.all(free.box());
  }

  bool has_room(int anchor, Wing wing) {
    const Box wall = wing.box.clipped(box_of(anchor));
    const Box body = wing.box.clipped(wing.box.moved(steps[wing.side]));
    workspace_.spend(Shape{body}.words());
    if (!CellTests(run_.relation.filter, &run_.state.taken, workspace_.layers).passes({body})) {
      return false;
    }
    // A door in the wall would be bricked up, unless it is a stamp's and this run is to use it.
    const BitGrid& doors = workspace_.layers.cells_of(door_set);
    if (doors.any(wall)) {
      int count = 0;
      Shape{wall}.for_each_cell([&](Point cell) { count += doors.test(cell) ? 1 : 0; });
      if (count > 1 || !run_.relation.door || !DoorSites(workspace_, anchor, {}).are_drawn())
        return false;
    }
    if (copy_.choice.placement.flags.has(Flag::overlap)) return true;
    for (int child = anchor; parent_of(child) > run_.parent; child = parent_of(child)) {
      if (!is_clear_in(parent_of(child), child, anchor, wing.box)) return false;
    }
    int child = anchor;
    while (child >= 0 && parent_of(child) != run_.parent) child = parent_of(child);
    for (int holder = run_.parent;; child = std::exchange(holder, parent_of(holder))) {
      if (!is_clear_in(holder, child, anchor, wing.box)) return false;
      if (box_of(holder).contains(wing.box)) return true;
    }
  }

  bool try_building(int anchor, Wing wing, Orientation orientation) {
    std::optional<Workspace::Trial> trial;
    if (run_.relation.door) trial.emplace(workspace_);
    // Whatever the wing sticks out of must keep its later siblings off it.
    for (int holder = run_.parent; builder_.takes_room(copy_.choice); holder = parent_of(holder)) {
      workspace_.occupancy.claim(holder, wing.box, gap_);
      if (box_of(holder).contains(wing.box)) break;
    }
    const Shape shape = builder_.box_finder_.lasting_shape_of(request_, {wing.box, orientation});
    outcome_ = builder_.build(copy_, run_.parent, shape, orientation);
    if (outcome_ != Outcome::done || !run_.relation.door || open_wall(anchor, wing)) return true;
    trial->take_back();
    outcome_ = Outcome::no_place;
    return false;
  }

  bool open_wall(int anchor, Wing wing) {
    const Pile<Instance>& instances = workspace_.drawing.instances;
    const DoorSites old_sites(workspace_, anchor, instances[anchor].walled_shape());
    const DoorSites new_sites(workspace_, copy_.instance, instances[copy_.instance].walled_shape());
    const BitGrid& walkable = workspace_.layers.cells_of(walkable_set);
    BestPlace lottery;
    Shape{wing.box.clipped(box_of(anchor))}.for_each_cell([&](Point cell) {
      const Point out = steps[wing.side];
      if (old_sites.has({cell, wing.side}) && new_sites.has({cell, opposite(wing.side)}) &&
          walkable.test(cell + out) && walkable.test(cell - out)) {
        lottery.offer(0, {Box::at(cell)}, random_);
      }
    });
    if (!lottery.winner()) return false;
    // A stamp may have drawn this very door already.
    const int tile = workspace_.plan.catalog.types[run_.relation.door->type].tile;
    if (new_sites.are_drawn() && tile >= 0 &&
        workspace_.layers.showing(tile).test(lottery.winner()->box.corner())) {
      return true;
    }
    if (!builder_.build_in(*run_.relation.door, copy_.instance, {lottery.winner()->box},
                           random_.next(), run_.relation.origin, run_.replaces)) {
      outcome_ = Outcome::failed;
    }
    return true;
  }

  Builder& builder_;
  Workspace& workspace_;
  const RelationRun& run_;
  Copy& copy_;
  Random& random_;
  Box frame_;
  BoxRequest request_;
  int gap_;
  Outcome outcome_ = Outcome::no_place;
};

Outcome Builder::extend(const RelationRun& run, Copy& copy, Random& random) {
  return Extension(*this, run, copy, random).run();
}

}  // namespace mapgen
