#include "generate/actions/making_action.hpp"

namespace mapgen {

std::int64_t MakingAction::start(InstanceId parent) {
  narrowing_.start(parent, stream_);
  if (relation_.route) targets_.start(parent);
  if (relation_.place.in) hosts_.list(workspace_, *relation_.place.in, parent, tools_.cells);
  narrowing_.measure_cells(relation_.place.in ? hosts_.all() : std::span<const Host>{});
  return std::ssize(hosts_.all());
}

Outcome MakingAction::run(const RelationRun& run, std::uint64_t stream) {
  if (const Miss::Reason fault = narrowing_.before_fault(); fault != Miss::Reason::none) {
    return miss(fault, run, relation_.place.before.get());
  }
  if (relation_.route) targets_.refresh(run.parent);
  return with_attempts(workspace_, relation_.subject, stream, relation_.origin, run.replaces,
                       [&](Copy& copy) { return make(run, copy); });
}

Outcome MakingAction::make(const RelationRun& run, Copy& copy) {
  copy.relation = &relation_;
  copy.instance = no_instance;
  Random random(copy.stream);
  const Outcome outcome =
      relation_.route ? place_with_route(run, copy, random) : place(run, copy, random);
  // One option of a one_of may be OPTIONAL where the others are not.
  if (outcome == Outcome::no_place && copy.choice.placement.flags.has(Flag::optional) &&
      !relation_.has(Flag::optional)) {
    return Outcome::exhausted;
  }
  if (outcome == Outcome::done && copy.instance != no_instance && run.number + 1 < run.count)
    remember(copy);
  return outcome;
}

Outcome MakingAction::place_with_route(const RelationRun& run, Copy& copy, Random& random) {
  // A subject whose route finds no way is put somewhere else.
  constexpr int places = 16;
  const Workspace::Trial trial(workspace_);
  for (int tries = 0; tries < places; ++tries) {
    copy.instance = no_instance;
    const Outcome outcome = place(run, copy, random);
    if (outcome != Outcome::done || copy.instance == no_instance) return outcome;
    const Miss::Reason reason = targets_.route_from(run, copy.instance, random);
    if (reason == Miss::Reason::none) return Outcome::done;
    miss(reason, run, relation_.route->to.get());
    // Rule this place out, or `highest` would pick it again on every try.
    if (relation_.place.highest) narrowing_.refuse(instance_at(copy.instance).shape);
    trial.take_back();
  }
  return Outcome::no_place;
}

void MakingAction::remember(const Copy& copy) {
  const Flags flags = copy.choice.placement.flags;
  if (flags.has(Flag::unique) || flags.has(Flag::border) || narrowing_.takes_subjects())
    narrowing_.take(instance_at(copy.instance).shape);
}

}  // namespace mapgen
