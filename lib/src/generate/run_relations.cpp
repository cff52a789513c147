// Runs relations: how often, on what, and what follows when a run finds no place.
#include "generate/builder.hpp"

namespace mapgen {
namespace {

// A subject whose route finds no way is put somewhere else, this many times.
constexpr int places_for_a_route = 16;

// Whether a run that found no place shows that no later one will.
bool is_final(const Relation& relation) {
  return relation.action == Action::create && relation.subject.options.empty() && !relation.route &&
         !relation.counts_all && !relation.has(Flag::extend) &&
         (relation.gap.empty() ||
          (!relation.gap.has_variables() && relation.gap.lowest() == relation.gap.highest()));
}

Shortcut shortcut_for(const Relation& relation, Kind kind) {
  const CellFilter filter = relation.filter;
  const Placement& at = relation.subject.placement;
  if (relation.action != Action::create || relation.in || relation.route || relation.farthest ||
      !relation.relations.empty() || relation.has(Flag::circle) || relation.has(Flag::world) ||
      relation.has(Flag::extend) || relation.has(Flag::unique)) {
    return Shortcut::none;
  }
  if (!relation.has(Flag::fill) && !relation.has(Flag::border)) {
    const bool is_cell = at.x == nullptr && at.y == nullptr && at.size_x->is(1) && at.size_y->is(1);
    return is_cell ? Shortcut::scatter : Shortcut::none;
  }
  if (relation.when || !relation.count.empty() || !relation.chance.empty() || filter.on >= 0 ||
      filter.near >= 0 || filter.not_near >= 0) {
    return Shortcut::none;
  }
  return relation.has(Flag::fill) ? Shortcut::fill
         : kind != Kind::door     ? Shortcut::border
                                  : Shortcut::none;
}

}  // namespace

RelationState& Builder::add_state(const Relation& relation) {
  RelationState& state = *(relation_states_[relation.number] = std::make_unique<RelationState>());
  if (is_plain_tile(relation.subject)) {
    state.shortcut = shortcut_for(relation, workspace_.plan.blueprints[relation.subject.type].kind);
  }
  return state;
}

bool Builder::run_relations(const std::vector<Relation>& relations, int parent,
                            std::uint64_t stream, bool replaces) {
  const Relation* const outer = workspace_.ending.running;
  const Shape shape = drawing_.instances[parent].shape;
  for (const Relation& relation : relations) {
    workspace_.ending.running = &relation;
    const RelationState* state = relation_states_[relation.number].get();
    const Shortcut shortcut = (state != nullptr ? *state : add_state(relation)).shortcut;
    if (shortcut == Shortcut::fill && shape.is_box()) {
      drawing_.instances[parent].is_floored =
          workspace_.plan.blueprints[relation.subject.type].kind == Kind::floor;
      paint_plain_tile(relation.subject, parent, shape, stream + relation.label, relation.origin,
                       replaces);
    } else if (shortcut == Shortcut::border && shape.is_box()) {
      paint_plain_tile(relation.subject, parent, sides_of(shape.box, relation.sides),
                       stream + relation.label, relation.origin, replaces);
    } else if (!run_relation(relation, parent, derive(stream, relation.label), replaces)) {
      return false;
    }
  }
  workspace_.ending.running = outer;
  return true;
}

bool Builder::scatter(const RelationRun& run, std::uint64_t stream) {
  const Shape host = drawing_.instances[run.parent].shape;
  const CellTests tests(run.relation.filter, nullptr, workspace_.layers);
  Random random(stream);
  constexpr int tries = 16;
  for (int done = 0; done < tries; ++done) {
    const Shape cell{Box::at(host.box.corner() + random.cell_in(host.box.size()))};
    if (host.contains(cell.box.corner()) && tests.passes(cell)) {
      paint_plain_tile(run.relation.subject, run.parent, cell, stream, run.relation.origin,
                       run.replaces);
      return true;
    }
  }
  return false;
}

void Builder::fill_pool(Pool& pool, const Reference& reference, int parent) {
  const std::span<const int> matches = workspace_.find(pool.tracked, reference, parent);
  workspace_.spend(std::ssize(matches) - static_cast<std::int64_t>(pool.matches_seen));
  pool.members.insert(pool.members.end(), matches.begin() + pool.matches_seen, matches.end());
  pool.matches_seen = matches.size();
}

void Builder::list_hosts(const RelationRun& run) {
  RelationState& state = run.state;
  state.hosts.clear();
  state.host_order.clear();
  std::int64_t area = 0;
  for (const int match : workspace_.find(state.in, *run.relation.in, run.parent)) {
    if (!workspace_.still_matches(match)) continue;
    Shape shape = drawing_.instances[match].shape;
    if (drawing_.is_tile(drawing_.instances[match]) &&
        !workspace_.blueprint_of(match).has_contents) {
      cells_.reset(shape.box.size());
      workspace_.spend(shape.box.area());
      workspace_.layers.for_each_shown(match,
                                       [&](Point cell) { cells_.set(cell - shape.box.corner()); });
      shape = workspace_.keep(cells_, shape.box.corner());
    }
    state.host_order.push_back(static_cast<int>(state.hosts.size()));
    state.hosts.push_back({match, shape, area += shape.box.area()});
  }
}

// Gives the number of runs.
std::int64_t Builder::start_relation(RelationRun& run, std::uint64_t stream) {
  const Relation& relation = run.relation;
  RelationState& state = run.state;
  const Box box = drawing_.instances[run.parent].shape.box;
  const auto start = [&](Pool& pool, const Reference* reference) {
    if (reference == nullptr) return;
    pool.members.clear();
    pool.matches_seen = 0;
    if (&pool != &state.to) fill_pool(pool, *reference, run.parent);
  };
  state.taken.clear(box, drawing_.size);
  state.subjects.clear();
  state.misfits.clear();
  start(state.found, relation.found.get());
  start(state.from, relation.from.get());
  start(state.to, relation.to.get());
  if (relation.to) {
    state.avoided.clear(box, drawing_.size);
    state.targets.clear();
  }
  if (relation.in && !relation.found) list_hosts(run);

  if (!relation.counts_all) {
    Random random(stream);
    return relation.count.draw(random, drawing_.variables, 1);
  }
  if (!relation.found && !relation.from) return std::ssize(state.hosts);
  state.assigned = relation.found ? state.found.members : state.from.members;
  std::erase_if(state.assigned, [&](int match) { return !workspace_.still_matches(match); });
  return std::ssize(state.assigned);
}

bool Builder::run_relation(const Relation& relation, int parent, std::uint64_t stream,
                           bool replaces) {
  workspace_.spend(1);
  if (relation.when && !holds(relation.when->evaluate(drawing_.variables))) return true;
  RelationState* const state = relation_states_[relation.number].get();
  RelationRun run{relation, *state, parent, replaces || relation.has(Flag::replace)};
  if (state->shortcut != Shortcut::scatter || !relation.count.empty())
    run.count = start_relation(run, stream);

  for (; run.number < run.count; ++run.number) {
    workspace_.spend(2);
    const std::uint64_t run_stream = derive(stream, run.number);
    if (!relation.chance.empty()) {
      Random random(~run_stream);
      const auto chance = static_cast<int>(relation.chance.draw(random, drawing_.variables));
      if (!random.percent(chance)) continue;
    }
    if (state->shortcut == Shortcut::scatter && scatter(run, run_stream)) continue;
    if (relation.counts_all) {
      run.assigned = relation.found || relation.from ? state->assigned[run.number]
                                                     : static_cast<int>(run.number);
    }
    const Outcome outcome = run_once(run, run_stream);
    if (outcome == Outcome::done) continue;
    if (outcome == Outcome::failed) return false;
    if (outcome == Outcome::no_place && !relation.has(Flag::optional)) return false;
    workspace_.ending.miss.reason = Miss::Reason::none;
    if (outcome == Outcome::no_place && is_final(relation)) break;
  }
  return true;
}

Outcome Builder::run_once(const RelationRun& run, std::uint64_t stream) {
  const Relation& relation = run.relation;
  if (relation.from) fill_pool(run.state.from, *relation.from, run.parent);
  if (relation.to) list_targets(run);
  Random random(stream);
  switch (relation.action) {
    case Action::find:
      return find(run, stream);
    case Action::route_between:
      return route_between(run, random);
    case Action::connect:
      return connect(run, random);
    case Action::connect_regions:
      return connect_regions(run, random);
    default:
      return with_attempts(relation.subject, stream, relation.origin, run.replaces,
                           [&](Copy& copy) { return create(run, copy); });
  }
}

Outcome Builder::create(const RelationRun& run, Copy& copy) {
  const Relation& relation = run.relation;
  const Flags flags = copy.choice.placement.flags;
  copy.block = relation.relations.empty() ? nullptr : &relation.relations;
  copy.instance = -1;
  Random random(copy.stream);
  Outcome outcome = Outcome::no_place;
  if (!relation.route) {
    outcome = place(run, copy, random);
  } else {
    const Workspace::Trial trial(workspace_);
    for (int tries = 0; tries < places_for_a_route && outcome == Outcome::no_place; ++tries) {
      outcome = place(run, copy, random);
      if (outcome != Outcome::done || copy.instance < 0) break;
      outcome = route_from(run, copy.instance, random);
      if (outcome == Outcome::no_place) trial.take_back();
    }
  }
  // One option of a one_of may be OPTIONAL where the others are not.
  if (outcome == Outcome::no_place && flags.has(Flag::optional) && !relation.has(Flag::optional)) {
    return Outcome::exhausted;
  }
  if (outcome != Outcome::done || copy.instance < 0 || run.number + 1 == run.count) return outcome;
  if (flags.has(Flag::extend)) run.state.subjects.push_back(copy.instance);
  if (flags.has(Flag::unique) || flags.has(Flag::border)) {
    workspace_.spend(run.state.taken.mark(drawing_.instances[copy.instance].shape));
  }
  return outcome;
}

bool Builder::measure_farthest(const RelationRun& run) {
  const Relation& relation = run.relation;
  const Box area = relation.has(Flag::world) || (relation.in && relation.in->from_root)
                       ? workspace_.map_box()
                       : drawing_.instances[run.parent].shape.box;
  return field_.measure(workspace_,
                        workspace_.find(run.state.farthest, *relation.farthest, run.parent), area);
}

Outcome Builder::find(const RelationRun& run, std::uint64_t stream) {
  const Relation& relation = run.relation;
  RelationState& state = run.state;
  if (relation.farthest && !measure_farthest(run)) {
    return miss(Miss::Reason::no_match, run, relation.farthest.get());
  }
  // With a route, `on` says what the route paints.
  const CellTests tests(relation.filter, &state.taken, workspace_.layers);
  Shape border;
  if (relation.has(Flag::border)) {
    border = border_of(drawing_.instances[run.parent].walled_shape(), relation.sides);
  }
  const auto suits = [&](int match) {
    const Instance& instance = drawing_.instances[match];
    if (!workspace_.still_matches(match) || state.taken.meets(instance.shape) ||
        (relation.route && relation.route->from_flags.has(Flag::unique) &&
         instance.routes_leaving > 0)) {
      return Answer::never;
    }
    workspace_.spend(instance.shape.words());
    return answer(tests.passes(instance.shape) &&
                  (!relation.has(Flag::border) || border.contains(instance.shape)));
  };

  Random random(stream);
  int subject = -1;
  if (run.assigned >= 0) {
    // `count all` runs on the matches that pass its tests.
    if (suits(run.assigned) != Answer::yes) return Outcome::done;
    subject = run.assigned;
  } else if (relation.farthest) {
    BestPlace best;
    for (const int match : state.found.members) {
      const Shape shape = drawing_.instances[match].walled_shape();
      workspace_.spend(shape.box.area());
      if (suits(match) == Answer::yes) best.offer(field_.steps_to(shape), {{}, {}, match}, random);
    }
    if (best.winner()) subject = best.winner()->holder;
  } else {
    try_in_random_order(state.found.members, random, [&](int match) {
      const Answer verdict = suits(match);
      if (verdict == Answer::yes) subject = match;
      return verdict;
    });
  }
  if (subject < 0) return miss(Miss::Reason::no_match, run, relation.found.get());

  if (relation.route) {
    const Outcome outcome = route_from(run, subject, random);
    if (outcome != Outcome::done) return outcome;
  }
  if (relation.has(Flag::unique))
    workspace_.spend(state.taken.mark(drawing_.instances[subject].shape));
  return run_relations(relation.relations, subject, stream, run.replaces) ? Outcome::done
                                                                          : Outcome::failed;
}

}  // namespace mapgen
