// An Action is what one relation does in each of its runs: create, extend, find, route, connect or
// cull.
//
// The Builder makes one for each relation, starts it in each parent, and decides how often it runs
// and what follows a run that finds no place. The action decides where: it asks the Tools, and
// hands shapes to the Maker. It owns whatever it must remember from run to run, which is safe
// because no structure contains itself, so a relation is never entered twice at once. It lives as
// long as the generator, so a warm seed allocates nothing.
#pragma once

#include <memory>

#include "generate/maker.hpp"
#include "generate/tools.hpp"

namespace mapgen {

// Where a relation has got to.
struct RelationRun {
  InstanceId parent = root_instance;
  bool replaces = false;
  std::int64_t number = 0;
  std::int64_t count = 1;
};

struct ActionContext {
  const Relation& relation;
  Workspace& workspace;
  Maker& maker;
  Tools& tools;
};

class Action {
 public:
  explicit Action(const ActionContext& context)
      : relation_(context.relation),
        workspace_(context.workspace),
        maker_(context.maker),
        tools_(context.tools) {}
  virtual ~Action() = default;
  Action(const Action&) = delete;
  Action& operator=(const Action&) = delete;

  // Forgets the last parent. With `count all`, gives the number of matches, which the runs then
  // take in turn; with `count P%`, the number of places that it is a share of.
  std::int64_t begin(InstanceId parent, std::uint64_t stream) {
    stream_ = stream;
    return start(parent);
  }
  virtual Outcome run(const RelationRun& run, std::uint64_t stream) = 0;

 protected:
  virtual std::int64_t start(InstanceId /*parent*/) { return 0; }

  // Notes why the run found no place, in case it is the last.
  Outcome miss(Miss::Reason reason, const RelationRun& run, const Reference* reference = nullptr) {
    workspace_.ending.miss = {reason,     relation_.origin, relation_.subject.type,
                              &relation_, run.number,       run.count,
                              reference};
    return Outcome::no_place;
  }
  const Instance& instance_at(InstanceId instance) const {
    return workspace_.drawing.instances[instance];
  }

  const Relation& relation_;
  Workspace& workspace_;
  Maker& maker_;
  Tools& tools_;
  std::uint64_t stream_ = 0;  // of the relation in this parent, for what is drawn once for all runs
};

// One for each kind of ActionPlan, each in a file of its name.
std::unique_ptr<Action> make_action(const ActionContext& context, const CreatePlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const ExtendPlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const FindPlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const RouteBetweenPlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const ConnectPlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const ConnectRegionsPlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const ConnectQuestPlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const CullPlan& plan);
std::unique_ptr<Action> make_action(const ActionContext& context, const GuardPlan& plan);

}  // namespace mapgen
