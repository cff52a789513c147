#include "generate/actions/making_action.hpp"

namespace mapgen {
namespace {

// `cull`: covers pockets or blind alleys with the subject.
class CullAction final : public MakingAction {
 public:
  CullAction(const ActionContext& context, const CullPlan& plan)
      : MakingAction(context), plan_(plan) {}

 private:
  Outcome place(const RelationRun& run, Copy& copy, Random& random) override {
    if (lacks_hosts()) return miss(Miss::Reason::no_match, run, relation_.place.in.get());
    Host covered;
    const bool has_cells =
        try_hosts(run, copy.choice.placement.flags, random, [&](const Host& host) {
          covered = host;
          return find_cells(host.shape, random);
        });
    if (!has_cells) return Outcome::done;
    const bool spared = std::exchange(workspace_.spares_things, false);
    const Outcome outcome = maker_.build(
        copy, covered.instance, workspace_.keep(tools_.cells, covered.shape.box.corner()), {});
    workspace_.spares_things = spared;
    return outcome;
  }

  // Leaves the cells to cover in `tools_.cells`. False if there are none.
  bool find_cells(const Shape& shape, Random& random) {
    BitGrid& cells = tools_.cells;
    workspace_.spend(shape.words());
    shape.copy_to(cells, shape.box);
    narrowing_.trim(cells, shape.box, narrowing_.tests());
    if (plan_.kind == CullPlan::Kind::dead_ends) {
      tools_.culler.keep_dead_ends(shape, cells);
    } else if (plan_.kind == CullPlan::Kind::all_but_largest) {
      tools_.culler.keep_small_regions(shape, std::nullopt, cells);
    } else {
      const std::int64_t below = plan_.smaller_than.draw(random, workspace_.variables());
      tools_.culler.keep_small_regions(shape, below, cells);
    }
    // The mirror images of the largest region are spared too.
    workspace_.mirrors.keep_symmetric(cells, shape.box);
    if (workspace_.plan.has_things) tools_.culler.add_stranded_things(shape, cells);
    return cells.any();
  }

  const CullPlan& plan_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const CullPlan& plan) {
  return std::make_unique<CullAction>(context, plan);
}

}  // namespace mapgen
