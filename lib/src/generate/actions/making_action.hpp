#pragma once

#include "generate/actions/route_targets.hpp"
#include "generate/placing/hosts.hpp"
#include "generate/placing/narrowing.hpp"

namespace mapgen {

// What create, extend and cull share: each run makes a copy of the subject, with its attempts and
// perhaps a route from it. They differ in how they place it.
class MakingAction : public Action {
 public:
  explicit MakingAction(const ActionContext& context)
      : Action(context), narrowing_(workspace_, tools_, relation_), targets_(context) {}

  std::int64_t start(InstanceId parent) override;
  Outcome run(const RelationRun& run, std::uint64_t stream) override;

 protected:
  // Finds the copy a shape, and builds it there. Gives `done` with no instance for an empty fill.
  virtual Outcome place(const RelationRun& run, Copy& copy, Random& random) = 0;
  // Called for each subject that was placed, unless it is the last run's.
  virtual void remember(const Copy& copy);

  // Calls ask(const Host&) for the hosts that the run may use, until it gives true.
  template <typename Ask>
  bool try_hosts(const RelationRun& run, Flags flags, Random& random, Ask ask) {
    if (!relation_.place.in) return ask(parent_as_host(run.parent, flags));
    if (relation_.counts_all) return ask(hosts_.all()[run.number]);
    return hosts_.try_each(workspace_, random, ask);
  }
  Host parent_as_host(InstanceId parent, Flags flags) const {
    const bool covers_map =
        flags.has(Flag::world) && (flags.has(Flag::fill) || flags.has(Flag::border));
    return {parent, instance_at(covers_map ? root_instance : parent).shape};
  }
  bool lacks_hosts() const { return relation_.place.in && hosts_.all().empty(); }

  Narrowing narrowing_;
  Hosts hosts_;

 private:
  Outcome make(const RelationRun& run, Copy& copy);
  Outcome place_with_route(const RelationRun& run, Copy& copy, Random& random);

  RouteTargets targets_;
};

}  // namespace mapgen
