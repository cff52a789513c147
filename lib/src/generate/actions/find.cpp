#include "generate/actions/route_targets.hpp"
#include "generate/placing/narrowing.hpp"

namespace mapgen {
namespace {

// FIND: picks a structure that the parent already holds, and adds to it.
class FindAction final : public Action {
 public:
  explicit FindAction(const ActionContext& context)
      : Action(context), narrowing_(workspace_, relation_), targets_(context) {}

  std::int64_t start(InstanceId parent) override {
    narrowing_.start(parent);
    found_.clear();
    found_.refill(workspace_, *relation_.found, parent);
    if (relation_.to) targets_.start(parent);
    return relation_.counts_all ? found_.assign_to_runs(workspace_) : 0;
  }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    if (relation_.to) targets_.refresh(run.parent);
    if (relation_.farthest && !narrowing_.measure_farthest(tools_.step_counts)) {
      return miss(Miss::Reason::no_match, run, relation_.farthest.get());
    }
    Random random(stream);
    const InstanceId subject = choose(run, random);
    // `count all` runs on the matches that pass its tests.
    if (subject == no_instance) {
      return relation_.counts_all ? Outcome::done
                                  : miss(Miss::Reason::no_match, run, relation_.found.get());
    }
    if (relation_.route) {
      const Miss::Reason reason = targets_.route_from(run, subject, random);
      if (reason != Miss::Reason::none) return miss(reason, run, relation_.to.get());
    }
    if (relation_.has(Flag::unique)) narrowing_.take(instance_at(subject).shape);
    return maker_.run_relations(relation_.relations, subject, stream, run.replaces)
               ? Outcome::done
               : Outcome::failed;
  }

 private:
  void prepare_tests(InstanceId parent) {
    tests_ = narrowing_.tests();
    if (relation_.has(Flag::border)) {
      border_ = tools_.outlines.border_of(instance_at(parent).walled_shape(), relation_.sides);
    }
  }

  Answer suits(InstanceId match) {
    const Instance& instance = instance_at(match);
    if (!workspace_.still_matches(match) || narrowing_.is_taken(instance.shape) ||
        (relation_.route && relation_.route->from_flags.has(Flag::unique) &&
         instance.routes_leaving > 0)) {
      return Answer::never;
    }
    workspace_.spend(instance.shape.words());
    return answer(tests_.passes(instance.shape) &&
                  (!relation_.has(Flag::border) || border_.contains(instance.shape)));
  }

  InstanceId choose(const RelationRun& run, Random& random) {
    prepare_tests(run.parent);
    InstanceId chosen = no_instance;
    const auto consider = [&](InstanceId match) {
      const Answer verdict = suits(match);
      if (verdict == Answer::yes) chosen = match;
      return verdict;
    };
    if (relation_.counts_all) {
      consider(found_.assigned_to(run.number));
    } else if (relation_.farthest) {
      chosen = choose_farthest(random);
    } else {
      try_in_random_order(found_.members, random, consider);
    }
    return chosen;
  }

  InstanceId choose_farthest(Random& random) {
    BestPlace best;
    for (const InstanceId match : found_.members) {
      const Shape shape = instance_at(match).walled_shape();
      workspace_.spend(shape.box.area());
      if (suits(match) == Answer::yes)
        best.offer(tools_.step_counts.steps_to(shape), {{}, {}, match}, random);
    }
    return best.winner() ? best.winner()->holder : no_instance;
  }

  Narrowing narrowing_;
  MatchPool found_;
  RouteTargets targets_;
  CellTests tests_;  // these two hold for one run
  Shape border_;
};

}  // namespace

std::unique_ptr<Action> make_find_action(const ActionContext& context) {
  return std::make_unique<FindAction>(context);
}

}  // namespace mapgen
