#include <algorithm>

#include "generate/actions/route_drawer.hpp"

namespace mapgen {
namespace {

// `connect A, B`: routes along a tree that spans all the matches.
class ConnectAction final : public Action, private Connector::Joiner {
 public:
  ConnectAction(const ActionContext& context, const ConnectPlan& plan)
      : Action(context), plan_(plan), drawer_(context), tracked_(plan_.members.size()) {}

  std::int64_t start(InstanceId parent) override {
    drawer_.start(parent);
    return 0;
  }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    list_members(run.parent);
    run_ = run;
    random_ = Random(stream);
    const auto loops = static_cast<int>(plan_.loops.draw(random_, workspace_.variables()));
    return tools_.connector.connect(members_, run.parent, loops, random_, *this)
               ? Outcome::done
               : miss(Miss::Reason::not_joined, run);
  }

 private:
  bool join(InstanceId first, InstanceId second, Connector::Need need) override {
    return drawer_.join(run_, first, second, random_,
                        {.is_loop = need == Connector::Need::loop,
                         .has_alternatives = need != Connector::Need::last_resort});
  }

  void discard_draws(InstanceId first, InstanceId second) override {
    drawer_.discard_draws(first, second, random_);
  }

  void list_places(int member, std::vector<int>& places) override {
    if (member == 0) {
      Box all = instance_at(members_.front()).shape.box;
      for (const InstanceId other : members_) all = all.joined(instance_at(other).shape.box);
      drawer_.label_regions(run_, all);
    }
    drawer_.list_places(members_[member], places);
  }

  void list_members(InstanceId parent) {
    members_.clear();
    for (std::size_t index = 0; index < tracked_.size(); ++index) {
      for (const InstanceId match :
           workspace_.find(tracked_[index], plan_.members[index], parent)) {
        if (workspace_.still_matches(match)) members_.push_back(match);
      }
    }
    if (tracked_.size() > 1) {
      std::sort(members_.begin(), members_.end());
      members_.erase(std::unique(members_.begin(), members_.end()), members_.end());
    }
  }

  const ConnectPlan& plan_;
  RouteDrawer drawer_;
  RelationRun run_;
  Random random_{0};
  std::vector<TrackedMatches> tracked_;
  std::vector<InstanceId> members_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const ConnectPlan& plan) {
  return std::make_unique<ConnectAction>(context, plan);
}

}  // namespace mapgen
