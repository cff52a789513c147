#include "generate/actions/route_targets.hpp"

namespace mapgen {
namespace {

// `from` and `to`: a route between two things that are there already.
class RouteBetweenAction final : public Action {
 public:
  RouteBetweenAction(const ActionContext& context, const RouteBetweenPlan& plan)
      : Action(context), from_(*plan.from), targets_(context) {}

  std::int64_t start(InstanceId parent) override {
    starts_.clear();
    starts_.refill(workspace_, from_, parent);
    targets_.start(parent);
    return relation_.counts_all ? starts_.assign_to_runs(workspace_) : 0;
  }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    starts_.refill(workspace_, from_, run.parent);
    targets_.refresh(run.parent);
    Random random(stream);
    Miss::Reason reason = Miss::Reason::none;
    const auto try_start = [&](InstanceId from) {
      if (is_spent(from)) return Answer::never;
      reason = targets_.route_from(run, from, random);
      return answer(reason == Miss::Reason::none);
    };
    if (relation_.counts_all) {
      try_start(starts_.assigned_to(run.number));
    } else if (!try_in_random_order(starts_.members, random, try_start) &&
               reason == Miss::Reason::none) {
      return miss(Miss::Reason::no_match, run, &from_);
    }
    return reason == Miss::Reason::none ? Outcome::done
                                        : miss(reason, run, relation_.route->to.get());
  }

 private:
  bool is_spent(InstanceId from) {
    return !workspace_.still_matches(from) ||
           (relation_.route->from_flags.has(Flag::unique) && instance_at(from).routes_leaving > 0);
  }

  const Reference& from_;
  MatchPool starts_;
  RouteTargets targets_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const RouteBetweenPlan& plan) {
  return std::make_unique<RouteBetweenAction>(context, plan);
}

}  // namespace mapgen
