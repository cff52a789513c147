#include "generate/actions/making_action.hpp"

namespace mapgen {
namespace {

// `guards`: puts a copy of the subject on each of the fewest cells that cut off the matches.
class GuardAction final : public MakingAction {
 public:
  GuardAction(const ActionContext& context, const GuardPlan& plan)
      : MakingAction(context), guarded_(*plan.guarded) {}

 private:
  Outcome place(const RelationRun& run, Copy& copy, Random& random) override {
    if (lacks_hosts()) return miss(Miss::Reason::no_match, run, relation_.place.in.get());
    const Host own{run.parent,
                   instance_at(relation_.has(Flag::world) ? root_instance : run.parent).shape};
    std::span<const Host> hosts = relation_.place.in ? hosts_.all() : std::span(&own, 1);
    if (relation_.counts_all) hosts = hosts.subspan(run.number, 1);

    BitGrid& offered = tools_.cells;
    offered.reset(workspace_.drawing.size);
    for (const Host& host : hosts) {
      workspace_.spend(host.shape.words());
      paint_shape(offered, host.shape, true);
    }
    narrowing_.tests(copy.choice).keep_passing(offered, {});
    QuestPlaces& places = narrowing_.quest_places();
    const Miss::Reason reason = places.find_cut(guarded_, run.parent, offered, random);
    if (reason != Miss::Reason::none) return miss(reason, run, &guarded_);

    const std::uint64_t stream = copy.stream;
    for (const Point cell : places.cut()) {
      workspace_.spend(std::ssize(hosts));
      const Host& host =
          *std::ranges::find_if(hosts, [&](const Host& one) { return one.shape.contains(cell); });
      copy.stream = derive(stream, cell.y * workspace_.drawing.size.width + cell.x);
      const Outcome outcome = maker_.build(copy, host.instance, {Box::at(cell)}, {});
      if (outcome != Outcome::done) return outcome;
      narrowing_.refuse({Box::at(cell)});
    }
    return Outcome::done;
  }

  const Reference& guarded_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const GuardPlan& plan) {
  return std::make_unique<GuardAction>(context, plan);
}

}  // namespace mapgen
