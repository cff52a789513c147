#include "generate/actions/route_targets.hpp"

#include <algorithm>
#include <tuple>
#include "generate/placing/narrowing.hpp"

namespace mapgen {
namespace {

// FIND: picks a structure that the parent already holds, and adds to it.
class FindAction final : public Action {
 public:
  FindAction(const ActionContext& context, const FindPlan& plan)
      : Action(context),
        candidates_(*plan.candidates),
        narrowing_(workspace_, tools_, relation_),
        targets_(context) {}

  std::int64_t start(InstanceId parent) override {
    narrowing_.start(parent, stream_);
    found_.clear();
    found_.refill(workspace_, candidates_, parent);
    if (relation_.route) targets_.start(parent);
    walks_.clear();
    if (relation_.place.where) keep_where(parent);
    if (relation_.place.highest) sort_by_score(parent);
    if (relation_.counts_share) {
      prepare_tests(parent);
      return std::ranges::count_if(found_.members,
                                   [&](InstanceId match) { return suits(match) == Answer::yes; });
    }
    return relation_.counts_all ? found_.assign_to_runs(workspace_) : 0;
  }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    if (relation_.route) targets_.refresh(run.parent);
    if (relation_.place.farthest && !narrowing_.measure_farthest()) {
      return miss(Miss::Reason::no_match, run, relation_.place.farthest.get());
    }
    Random random(stream);
    const InstanceId subject = choose(run, random);
    // `count all` runs on the matches that pass its tests.
    if (subject == no_instance) {
      return relation_.counts_all ? Outcome::done : miss(Miss::Reason::no_match, run, &candidates_);
    }
    if (relation_.route) {
      const Miss::Reason reason = targets_.route_from(run, subject, random);
      if (reason != Miss::Reason::none) return miss(reason, run, relation_.route->to.get());
    }
    if (relation_.has(Flag::unique) || !relation_.place.apart.empty())
      narrowing_.take(instance_at(subject).shape);
    if (relation_.given_name != void_type) {
      workspace_.drawing.give_name(subject, relation_.given_name);
      for (const Flip flip : workspace_.mirrors.flips())
        workspace_.drawing.give_name(workspace_.mirrors.image_of(subject, flip),
                                     relation_.given_name);
      ++workspace_.drawing.renamings;
    }
    return maker_.run_relations(relation_.relations, subject, stream, run.replaces)
               ? Outcome::done
               : Outcome::failed;
  }

 private:
  struct Scored {
    std::int64_t score = 0;
    std::uint64_t tie_break = 0;
    InstanceId match = no_instance;
  };

  // The cached steps to a match, valid until the next flood fill or a change of its outline.
  struct Walk {
    std::int64_t flood = -1;
    const BitGrid* round_walls = nullptr;
    int steps = 0;
  };

  void measure(const Expression& expression, InstanceId parent) {
    Box area = found_.members.empty() ? instance_at(parent).shape.box
                                      : instance_at(found_.members.front()).shape.box;
    for (const InstanceId match : found_.members) area = area.joined(instance_at(match).shape.box);
    tools_.cell_values.measure(expression, narrowing_.scope_for(area));
  }

  void keep_where(InstanceId parent) {
    measure(*relation_.place.where, parent);
    std::erase_if(found_.members,
                  [&](InstanceId match) { return !holds(tools_.cell_values.of_match(match)); });
  }

  // The best comes last.
  void sort_by_score(InstanceId parent) {
    measure(*relation_.place.highest, parent);
    scored_.clear();
    Random random(~stream_);
    for (const InstanceId match : found_.members) {
      if (const Quantity score = tools_.cell_values.of_match(match))
        scored_.push_back({*score, random.next(), match});
    }
    std::ranges::sort(scored_, {}, [](const Scored& entry) {
      return std::tuple(entry.score, entry.tie_break, entry.match);
    });
    found_.members.clear();
    for (const Scored& entry : scored_) found_.members.push_back(entry.match);
    if (relation_.counts_all) std::ranges::reverse(found_.members);
  }

  void prepare_tests(InstanceId parent) {
    tests_ = narrowing_.tests();
    if (relation_.has(Flag::border)) {
      border_ =
          tools_.outlines.border_of(instance_at(parent).walled_shape(), relation_.place.sides);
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
    const Sides backs =
        back_sides_of(workspace_.blueprint_of(match).stamp != nullptr, instance.orientation);
    return answer(tests_.passes(instance.shape, backs) &&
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
    } else if (relation_.place.farthest) {
      chosen = choose_farthest(random);
    } else if (relation_.place.highest) {
      std::vector<InstanceId>& members = found_.members;
      for (auto index = std::ssize(members) - 1; index >= 0 && chosen == no_instance; --index) {
        if (consider(members[index]) != Answer::no) members.erase(members.begin() + index);
      }
    } else if (try_in_random_order(found_.members, random, consider) && relation_.counts_share) {
      // With `count P%`, no match is picked twice. The shuffle left the chosen one near the end.
      found_.members.erase(
          std::prev(std::find(found_.members.rbegin(), found_.members.rend(), chosen).base()));
    }
    return chosen;
  }

  int steps_to(const Instance& match, Walk& known) {
    const StepCounts& counts = tools_.step_counts;
    if (known.flood != counts.floods() || known.round_walls != match.round_walls) {
      workspace_.spend(match.shape.box.area());
      known = {counts.floods(), match.round_walls, counts.steps_to(match.walled_shape())};
    }
    return known.steps;
  }

  InstanceId choose_farthest(Random& random) {
    BestPlace best;
    walks_.resize(found_.members.size());
    workspace_.spend(std::ssize(walks_) / 4);
    for (std::size_t index = 0; index < walks_.size(); ++index) {
      const InstanceId match = found_.members[index];
      const int count = steps_to(instance_at(match), walks_[index]);
      if (count != Distances::unreached && best.may_win(count) && suits(match) == Answer::yes)
        best.offer(count, {{}, {}, match}, random);
    }
    return best.winner() ? best.winner()->holder : no_instance;
  }

  const Reference& candidates_;
  Narrowing narrowing_;
  MatchPool found_;
  RouteTargets targets_;
  std::vector<Scored> scored_;
  std::vector<Walk> walks_;  // for each member
  CellTests tests_;          // this and `border_` are valid for one run
  Shape border_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const FindPlan& plan) {
  return std::make_unique<FindAction>(context, plan);
}

}  // namespace mapgen
