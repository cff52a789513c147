// Finds a subject its shape: a box, a fill, a border, a door site, or what a cull covers.
#include "generate/builder.hpp"

namespace mapgen {

Outcome Builder::place(const RelationRun& run, Copy& copy, Random& random) {
  const Relation& relation = run.relation;
  const Flags flags = copy.choice.placement.flags;
  if (relation.culls()) return place_fill(run, copy, random);
  if (flags.has(Flag::extend)) return extend(run, copy, random);
  const bool takes_one_cell =
      !relation.count.empty() || workspace_.plan.blueprints[copy.choice.type].kind == Kind::door;
  if (flags.has(Flag::fill) || (flags.has(Flag::border) && !takes_one_cell)) {
    return place_fill(run, copy, random);
  }
  return place_box(run, copy, random);
}

Host Builder::own_host(const RelationRun& run, Flags flags) const {
  const bool covers_map =
      flags.has(Flag::world) && (flags.has(Flag::fill) || flags.has(Flag::border));
  return {run.parent, drawing_.instances[covers_map ? 0 : run.parent].shape};
}

template <typename Ask>
bool Builder::try_hosts(const RelationRun& run, Flags flags, Random& random, Ask ask) {
  if (!run.relation.in) return ask(own_host(run, flags));
  if (run.assigned >= 0) return ask(run.state.hosts[run.assigned]);
  return try_in_random_order(run.state.host_order, random, [&](int index) {
    workspace_.spend(1);
    return answer(ask(run.state.hosts[index]));
  });
}

// The shape, or with CIRCLE its part inside the ellipse in its box. Holds until the next call.
Shape Builder::outer_shape(const Shape& shape, Flags flags) {
  if (!flags.has(Flag::circle)) return shape;
  workspace_.spend(shape.words());
  draw_ellipse(ellipse_, shape.box.size());
  if (!shape.is_box()) {
    shape.copy_to(outline_, shape.box);
    ellipse_.keep(outline_);
  }
  return {shape.box, &ellipse_};
}

// Holds until the next call.
Shape Builder::border_of(const Shape& shape, Sides sides) {
  if (shape.mask == nullptr) return sides_of(shape.box, shape.sides == 0 ? sides : shape.sides);
  workspace_.spend(4 * shape.words());
  draw_outline(outline_, *shape.mask, sides);
  return {shape.box, &outline_};
}

// False if no cell is left.
bool Builder::find_fill(const RelationRun& run, Flags flags, const Host& host, Random& random,
                        Shape& fill) {
  const Relation& relation = run.relation;
  fill = relation.culls() ? host.shape : outer_shape(host.shape, flags);
  if (flags.has(Flag::border) && !relation.culls()) fill = border_of(fill, relation.sides);
  const CellTests tests(relation.filter, &run.state.taken, workspace_.layers);
  if (tests.passes_all() && !relation.culls() && fill.mask == host.shape.mask) return true;

  workspace_.spend(fill.words());
  fill.copy_to(cells_, fill.box);
  tests.keep_passing(cells_, fill.box.corner());
  if (relation.action == Action::cull_dead_ends) {
    culler_.keep_dead_ends(host.shape, cells_);
  } else if (relation.action == Action::cull_all) {
    culler_.keep_small_regions(host.shape, std::nullopt, cells_);
  } else if (relation.action == Action::cull_small) {
    const std::int64_t below = relation.cull_below.draw(random, drawing_.variables);
    culler_.keep_small_regions(host.shape, below, cells_);
  }
  if (!cells_.any()) return false;
  fill = workspace_.keep(cells_, fill.box.corner());
  return true;
}

Outcome Builder::place_fill(const RelationRun& run, Copy& copy, Random& random) {
  const Flags flags = copy.choice.placement.flags;
  if (run.relation.in && run.state.hosts.empty()) {
    return miss(Miss::Reason::no_match, run, run.relation.in.get());
  }
  Shape fill;
  int holder = -1;
  // A fill with nothing to cover has done its job.
  if (!try_hosts(run, flags, random, [&](const Host& host) {
        holder = host.instance;
        return find_fill(run, flags, host, random, fill);
      })) {
    copy.instance = -1;
    return Outcome::done;
  }
  const Kind kind = workspace_.plan.blueprints[copy.choice.type].kind;
  const BitGrid* round_walls = nullptr;
  if (flags.has(Flag::circle) && flags.has(Flag::border) && !flags.has(Flag::world) &&
      (kind == Kind::wall || kind == Kind::obstacle) && !run.relation.culls() &&
      drawing_.instances[holder].round_walls == nullptr) {
    round_walls = workspace_.keep(ellipse_, {}).mask;
  }
  const Outcome outcome = build(copy, holder, fill);
  if (round_walls != nullptr) {
    drawing_.instances[holder].round_walls = round_walls;
    drawing_.instances[copy.instance].rounds_parent = true;
  }
  return outcome;
}

bool Builder::find_door_site(const RelationRun& run, const Subject& choice, const Host& host,
                             BestPlace* best, Random& random, FoundBox& found) {
  const BitGrid* round_walls = drawing_.instances[host.instance].round_walls;
  const Shape shape = round_walls != nullptr && !choice.placement.flags.has(Flag::world)
                          ? Shape{host.shape.box, round_walls}
                          : outer_shape(host.shape, choice.placement.flags);
  const DoorSites sites(workspace_, host.instance, shape);
  sites.list_candidates(run.relation.sides, run.state.sites, outline_);
  workspace_.spend(std::ssize(run.state.sites) + shape.words());
  const CellTests tests(run.relation.filter, &run.state.taken, workspace_.layers);
  const BitGrid& doors = workspace_.layers.cells_of(door_set);
  const BitGrid& unblocked = workspace_.layers.cells_of(unblocked_set);
  bool is_found = false;
  try_in_random_order(run.state.sites, random, [&](DoorSite site) {
    const Shape cell{Box::at(site.cell)};
    if (!sites.has(site) || (doors.test(site.cell) && !sites.are_drawn()) || !tests.passes(cell)) {
      return Answer::no;
    }
    if (best != nullptr) {
      best->offer(field_.steps_to(cell), {cell.box, {}, host.instance}, random);
      return Answer::no;
    }
    // A door that opens on a wall is the last choice.
    const bool leads_on = unblocked.test(site.cell + steps[site.out]);
    if (leads_on || !is_found) found.box = cell.box;
    is_found = true;
    return answer(leads_on);
  });
  return is_found;
}

BoxRequest Builder::request_in(const RelationRun& run, const Subject& choice, const Host& host,
                               int gap) {
  const Placement& placement = choice.placement;
  const bool in_world = placement.flags.has(Flag::world);
  const bool keeps_to_shape =
      !host.shape.is_box() && !in_world && placement.x == nullptr && placement.y == nullptr;
  const Relation& relation = run.relation;
  const bool only_fills_up = run.count > 1 && !relation.in && !relation.farthest &&
                             relation.filter.near < 0 && relation.filter.not_near < 0;
  return {placement,
          workspace_.plan.blueprints[choice.type].stamp.get(),
          in_world ? workspace_.map_box() : host.shape.box,
          host.shape.box,
          keeps_to_shape ? &host.shape : nullptr,
          CellTests(run.relation.filter, &run.state.taken, workspace_.layers),
          takes_room(choice) ? workspace_.taken_in(host.instance) : nullptr,
          gap,
          only_fills_up ? &run.state.misfits : nullptr};
}

bool Builder::find_box(const RelationRun& run, const Subject& choice, const Host& host, int gap,
                       BestPlace* best, Random& random, FoundBox& found) {
  found.holder = host.instance;
  const Flags flags = choice.placement.flags;
  const auto find_with = [&](BoxRequest request) {
    request.field = best != nullptr ? &field_ : nullptr;
    request.best = best;
    return box_finder_.find(request, random, found);
  };
  if (!flags.has(Flag::border)) return find_with(request_in(run, choice, host, gap));
  if (workspace_.plan.blueprints[choice.type].kind == Kind::door) {
    return find_door_site(run, choice, host, best, random, found);
  }
  const Shape border = border_of(outer_shape(host.shape, flags), run.relation.sides);
  return find_with({one_cell_, nullptr, border.box, border.box, border.is_box() ? nullptr : &border,
                    CellTests(run.relation.filter, &run.state.taken, workspace_.layers)});
}

// Tries places all over the matches of `in`, so that each place is about as likely as any other.
const Host* Builder::try_across_hosts(const RelationRun& run, const Subject& choice, int gap,
                                      Random& random, FoundBox& found) {
  const std::vector<Host>& hosts = run.state.hosts;
  for (auto tries = 8 + std::ssize(hosts); tries > 0; --tries) {
    const std::int64_t cell = draw_rank(hosts.back().area_so_far, random);
    const Host& host = *std::partition_point(
        hosts.begin(), hosts.end(), [&](const Host& next) { return next.area_so_far <= cell; });
    workspace_.spend(1);
    if (box_finder_.try_once(request_in(run, choice, host, gap), random, found)) return &host;
  }
  return nullptr;
}

Outcome Builder::place_box(const RelationRun& run, Copy& copy, Random& random) {
  const Relation& relation = run.relation;
  const Subject& choice = copy.choice;
  const Flags flags = choice.placement.flags;
  const std::vector<Host>& hosts = run.state.hosts;
  if (relation.in && hosts.empty()) return miss(Miss::Reason::no_match, run, relation.in.get());
  if (relation.farthest && !measure_farthest(run)) {
    return miss(Miss::Reason::no_match, run, relation.farthest.get());
  }
  const auto gap = static_cast<int>(relation.gap.draw(random, drawing_.variables));

  FoundBox found;
  BestPlace best;
  std::optional<Host> chosen;
  if (relation.in && run.assigned < 0 && !relation.farthest && !flags.has(Flag::border)) {
    if (const Host* host = try_across_hosts(run, choice, gap, random, found)) chosen = *host;
  }
  if (!chosen) {
    try_hosts(run, flags, random, [&](const Host& host) {
      const bool is_found =
          find_box(run, choice, host, gap, relation.farthest ? &best : nullptr, random, found);
      if (relation.farthest ? best.winner() && best.winner()->holder == host.instance : is_found) {
        chosen = host;
      }
      return is_found && !relation.farthest;
    });
  }
  if (!chosen) {
    const bool is_door = workspace_.plan.blueprints[choice.type].kind == Kind::door;
    return miss(
        is_door && flags.has(Flag::border) ? Miss::Reason::no_door_site : Miss::Reason::no_place,
        run);
  }

  if (relation.farthest) found = *best.winner();
  Shape shape{found.box};
  if (!flags.has(Flag::border) && (!chosen->shape.is_box() || flags.has(Flag::circle) ||
                                   workspace_.plan.blueprints[choice.type].stamp)) {
    shape = box_finder_.lasting_shape_of(request_in(run, choice, *chosen, gap), found);
  }
  if (takes_room(choice)) workspace_.occupancy.claim(chosen->instance, found.box, gap);
  return build(copy, chosen->instance, shape, found.orientation);
}

}  // namespace mapgen
