#include "generate/actions/create.hpp"

#include <algorithm>

namespace mapgen {
namespace {

bool precedes_images(const Mirrors& mirrors, Point cell) {
  return std::ranges::all_of(mirrors.flips(),
                             [&](Flip flip) { return reads_before(cell, flip.of(cell)); });
}

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const CreatePlan& plan) {
  return std::make_unique<CreateAction>(context, plan);
}

// Scattering nearly always succeeds, and needs none of what start_placing() prepares.
std::int64_t CreateAction::start(InstanceId parent) {
  has_started_placing_ = !relation_.shortcuts.scatter_cells;
  return has_started_placing_ ? start_placing(parent) : 0;
}

std::int64_t CreateAction::start_placing(InstanceId parent) {
  misfits_.clear();
  const std::int64_t matches = MakingAction::start(parent);
  if (relation_.shortcuts.list_cells) {
    if (!relation_.place.in) hosts_.list_only(parent, instance_at(parent).shape);
    cell_list_.start(stream_);
  }
  return relation_.counts_share ? count_passing_cells(parent) : matches;
}

std::int64_t CreateAction::count_passing_cells(InstanceId parent) {
  const Subject* choice = &relation_.subject;
  while (!choice->options.empty()) choice = &choice->options.front();
  const Flags flags = choice->placement.flags;
  const Host own{parent, instance_at(flags.has(Flag::world) ? root_instance : parent).shape};
  std::int64_t count = 0;
  for (const Host& host : relation_.place.in ? hosts_.all() : std::span(&own, 1)) {
    Shape shape = host.shape;
    if (flags.has(Flag::border))
      shape = tools_.outlines.border_of(tools_.outlines.outer_shape(shape, flags),
                                        relation_.place.sides);
    workspace_.spend(shape.words());
    shape.copy_to(tools_.cells, shape.box);
    narrowing_.tests(*choice).keep_passing(tools_.cells, shape.box.corner());
    if (workspace_.mirrors.lies_on_axis(shape.box)) {
      tools_.cells.for_each([&](Point cell) {
        if (!precedes_images(workspace_.mirrors, shape.box.corner() + cell))
          tools_.cells.clear(cell);
      });
    }
    count += tools_.cells.count();
  }
  return count;
}

Outcome CreateAction::miss_place(const RelationRun& run) {
  if (!narrowing_.avoids_rules()) return miss(Miss::Reason::no_place, run);
  // The cells with a rule were counted for the share, which may now be more than is left.
  return relation_.counts_share ? Outcome::done : miss(Miss::Reason::only_on_rules, run);
}

Outcome CreateAction::place_cell(const RelationRun& run, Copy& copy, Random& random) {
  const std::optional<FoundBox> found =
      cell_list_.take(hosts_, narrowing_.tests(copy.choice), random, tools_.cells);
  if (!found) return miss_place(run);
  const Shape cell{found->box};
  if (narrowing_.must_draw_again(copy.choice, cell)) return place_cell(run, copy, random);
  return maker_.build(copy, found->holder, cell, {});
}

Outcome CreateAction::run(const RelationRun& run, std::uint64_t stream) {
  if (relation_.shortcuts.scatter_cells && !workspace_.mirrors.is_active() && scatter(run, stream))
    return Outcome::done;
  if (!std::exchange(has_started_placing_, true)) start_placing(run.parent);
  return MakingAction::run(run, stream);
}

bool CreateAction::scatter(const RelationRun& run, std::uint64_t stream) {
  const Shape host = instance_at(run.parent).shape;
  CellTests tests(relation_.place.filter, workspace_.layers, workspace_.things());
  tests.avoid(workspace_.kept_from(relation_.subject));
  Random random(stream);
  constexpr int tries = 16;
  for (int done = 0; done < tries; ++done) {
    const Point cell = host.box.corner() + random.cell_in(host.box.size());
    if (tests.passes(cell) && (host.is_box() || host.contains(cell))) {
      workspace_.paint_subject(relation_, run.parent, Box::at(cell), stream, run.replaces);
      return true;
    }
  }
  return false;
}

Outcome CreateAction::place(const RelationRun& run, Copy& copy, Random& random) {
  if (lacks_hosts()) return miss(Miss::Reason::no_match, run, relation_.place.in.get());
  if (relation_.shortcuts.list_cells && !workspace_.mirrors.is_active())
    return place_cell(run, copy, random);
  const Flags flags = copy.choice.placement.flags;
  const bool takes_one_cell =
      !relation_.count.empty() || blueprint_of(copy.choice).kind == Kind::door;
  const bool fills = flags.has(Flag::fill) || (flags.has(Flag::border) && !takes_one_cell);
  return fills ? place_fill(run, copy, random) : place_box(run, copy, random);
}

// False if no cell is left.
bool CreateAction::find_fill(const Subject& choice, const Host& host, Shape& fill) {
  const Flags flags = choice.placement.flags;
  fill = tools_.outlines.outer_shape(host.shape, flags);
  if (flags.has(Flag::border)) fill = tools_.outlines.border_of(fill, relation_.place.sides);
  const CellTests tests = narrowing_.tests(choice, true);
  if (tests.passes_all() && fill.mask == host.shape.mask) return true;

  BitGrid& cells = tools_.cells;
  workspace_.spend(fill.words());
  fill.copy_to(cells, fill.box);
  narrowing_.trim(cells, fill.box, tests);
  if (!cells.any()) return false;
  if (narrowing_.must_draw_again(choice, {fill.box, &cells})) return find_fill(choice, host, fill);
  fill = workspace_.keep(cells, fill.box.corner());
  return true;
}

Outcome CreateAction::place_fill(const RelationRun& run, Copy& copy, Random& random) {
  const Flags flags = copy.choice.placement.flags;
  Shape fill;
  InstanceId holder = no_instance;
  const bool has_cells = try_hosts(run, flags, random, [&](const Host& host) {
    holder = host.instance;
    return find_fill(copy.choice, host, fill);
  });
  // A fill with nothing to cover has done its job.
  if (!has_cells) return Outcome::done;

  const Kind kind = blueprint_of(copy.choice).kind;
  const BitGrid* round_walls = nullptr;
  if (flags.has(Flag::circle) && flags.has(Flag::border) && !flags.has(Flag::world) &&
      (kind == Kind::wall || kind == Kind::obstacle) &&
      instance_at(holder).round_walls == nullptr) {
    round_walls = workspace_.keep(tools_.outlines.ellipse(), {}).mask;
  }
  const Outcome outcome = maker_.build(copy, holder, fill, {});
  if (round_walls != nullptr) {
    mark_as_round(holder, copy.instance, round_walls);
    for (const Flip flip : workspace_.mirrors.flips()) {
      mark_as_round(workspace_.mirrors.image_of(holder, flip),
                    workspace_.mirrors.image_of(copy.instance, flip), round_walls);
    }
  }
  return outcome;
}

void CreateAction::mark_as_round(InstanceId holder, InstanceId walls, const BitGrid* ellipse) {
  if (instance_at(holder).shape.box.size() != ellipse->size()) return;
  workspace_.drawing.instances[holder].round_walls = ellipse;
  workspace_.drawing.instances[walls].rounds_parent = true;
}

bool CreateAction::find_door_site(Search& search, const Host& host, bool must_precede_images) {
  const Flags flags = search.choice.placement.flags;
  const BitGrid* round_walls = instance_at(host.instance).round_walls;
  const Shape shape = round_walls != nullptr && !flags.has(Flag::world)
                          ? Shape{host.shape.box, round_walls}
                          : tools_.outlines.outer_shape(host.shape, flags);
  const DoorSites sites(workspace_, host.instance, shape);
  sites.list_candidates(relation_.place.sides, sites_, tools_.cells);
  workspace_.spend(std::ssize(sites_) + shape.words());
  const CellTests tests = narrowing_.tests(search.choice);
  const BitGrid& doors = workspace_.layers.cells_of(door_set);
  const BitGrid& unblocked = workspace_.layers.cells_of(unblocked_set);
  bool is_found = false;
  try_in_random_order(sites_, search.random, [&](DoorSite site) {
    const Shape cell{Box::at(site.cell)};
    if (!sites.has(site) || (doors.test(site.cell) && !sites.are_drawn()) || !tests.passes(cell)) {
      return Answer::no;
    }
    // A door must not touch its own mirror image either.
    if (!MirrorRules::is_clear_of_images(workspace_.mirrors, cell.box, 1) ||
        (must_precede_images && !precedes_images(workspace_.mirrors, site.cell)))
      return Answer::no;
    if (search.best != nullptr) {
      if (const Quantity score = narrowing_.score(cell.box))
        search.best->offer(*score, {cell.box, {}, host.instance}, search.random);
      return Answer::no;
    }
    // A door that opens on a wall is the last choice.
    const bool leads_on = unblocked.test(site.cell + steps[site.out]);
    if (leads_on || !is_found) search.found.box = cell.box;
    is_found = true;
    return answer(leads_on);
  });
  return is_found;
}

BoxRequest CreateAction::request_in(const Search& search, const Host& host) {
  const Placement& placement = search.choice.placement;
  const bool in_world = placement.flags.has(Flag::world);
  const bool keeps_to_shape =
      !host.shape.is_box() && !in_world && placement.x == nullptr && placement.y == nullptr;
  return {placement,
          blueprint_of(search.choice).stamp.get(),
          in_world ? workspace_.map_box() : host.shape.box,
          host.shape.box,
          keeps_to_shape ? &host.shape : nullptr,
          narrowing_.tests(search.choice),
          workspace_.takes_room(search.choice) ? workspace_.taken_in(host.instance) : nullptr,
          search.gap,
          search.run.count > 1 && relation_.shortcuts.remember_misfits ? &misfits_ : nullptr};
}

BoxRequest CreateAction::with_mirror_rules(BoxRequest request) {
  if (!workspace_.mirrors.is_active()) return request;
  request.mirror_rules = &mirror_rules_;
  request.misfits = nullptr;
  BoxRequest bare{request.placement, request.stamp, request.frame, request.parent, request.within};
  bare.mirror_rules = &mirror_rules_;
  mirror_rules_.choose(request.gap, narrowing_.apart(), [&] {
    Random random(0);
    FoundBox found;
    return tools_.box_finder.find(bare, random, found);
  });
  return request;
}

bool CreateAction::find_box(Search& search, const Host& host) {
  search.found.holder = host.instance;
  const Flags flags = search.choice.placement.flags;
  const auto find_with = [&](BoxRequest request) {
    request.ranking = search.best != nullptr ? &narrowing_ : nullptr;
    request.best = search.best;
    return tools_.box_finder.find(with_mirror_rules(request), search.random, search.found);
  };
  if (!flags.has(Flag::border)) return find_with(request_in(search, host));
  if (blueprint_of(search.choice).kind == Kind::door) {
    if (!workspace_.mirrors.is_active()) return find_door_site(search, host, false);
    if (find_door_site(search, host, true)) return true;
    return (search.best == nullptr || !search.best->winner()) &&
           find_door_site(search, host, false);
  }
  const Shape border = tools_.outlines.border_of(tools_.outlines.outer_shape(host.shape, flags),
                                                 relation_.place.sides);
  return find_with({one_cell_, nullptr, border.box, border.box, border.is_box() ? nullptr : &border,
                    narrowing_.tests(search.choice)});
}

// Tries places all over the matches of `in`, so that each place is about as likely as any other.
const Host* CreateAction::try_across_hosts(Search& search) {
  for (auto tries = 8 + std::ssize(hosts_.all()); tries > 0; --tries) {
    const Host& host = hosts_.draw(search.random);
    workspace_.spend(1);
    if (tools_.box_finder.try_once(with_mirror_rules(request_in(search, host)), search.random,
                                   search.found))
      return &host;
  }
  return nullptr;
}

// Gives the host of the box that it found.
std::optional<Host> CreateAction::choose_host(Search& search) {
  const Flags flags = search.choice.placement.flags;
  const BestPlace* best = search.best;
  if (relation_.place.in && !relation_.counts_all && best == nullptr && !flags.has(Flag::border)) {
    if (const Host* host = try_across_hosts(search)) return *host;
  }
  std::optional<Host> chosen;
  try_hosts(search.run, flags, search.random, [&](const Host& host) {
    const bool is_found = find_box(search, host);
    if (best != nullptr ? best->winner() && best->winner()->holder == host.instance : is_found)
      chosen = host;
    return is_found && best == nullptr;
  });
  if (chosen && best != nullptr) search.found = *best->winner();
  return chosen;
}

Outcome CreateAction::place_box(const RelationRun& run, Copy& copy, Random& random) {
  const Subject& choice = copy.choice;
  const Flags flags = choice.placement.flags;
  if (relation_.place.farthest && !narrowing_.measure_farthest()) {
    return miss(Miss::Reason::no_match, run, relation_.place.farthest.get());
  }
  BestPlace best;
  Search search{run, choice, static_cast<int>(gap_.draw(random, workspace_.variables())), random,
                narrowing_.ranks() ? &best : nullptr};
  const std::optional<Host> host = choose_host(search);
  if (!host) {
    const bool is_door = blueprint_of(choice).kind == Kind::door && flags.has(Flag::border);
    return is_door ? miss(Miss::Reason::no_door_site, run) : miss_place(run);
  }

  const Shape shape = shape_of(search, *host);
  if (workspace_.takes_room(choice)) {
    workspace_.claim(host->instance, shape.box, search.gap);
  } else if (narrowing_.must_draw_again(choice, shape)) {
    return place_box(run, copy, random);
  }
  return maker_.build(copy, host->instance, shape, search.found.orientation);
}

Shape CreateAction::shape_of(const Search& search, const Host& host) {
  const Flags flags = search.choice.placement.flags;
  const bool is_stamp = blueprint_of(search.choice).stamp != nullptr;
  FoundBox found = search.found;
  if (workspace_.mirrors.is_active()) found.box = mirror_rules_.merged(found.box);
  if (flags.has(Flag::border) || (host.shape.is_box() && !flags.has(Flag::circle) && !is_stamp))
    return {found.box};
  const Shape shape = tools_.box_finder.lasting_shape_of(request_in(search, host), found);
  if (!is_stamp || !workspace_.mirrors.lies_on_axis(found.box)) return shape;
  // A stamp on the axis is its first part, and the image of that.
  shape.copy_to(tools_.cells, found.box);
  workspace_.mirrors.copy_first_part(tools_.cells, found.box);
  return tools_.cells.all(tools_.cells.box()) ? Shape{found.box}
                                              : workspace_.keep(tools_.cells, found.box.corner());
}

}  // namespace mapgen
