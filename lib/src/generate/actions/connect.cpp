#include <algorithm>
#include <functional>

#include "generate/actions/route_drawer.hpp"

namespace mapgen {
namespace {

// `connect A, B`: routes along a tree that spans all the matches.
class ConnectAction final : public Action {
 public:
  explicit ConnectAction(const ActionContext& context)
      : Action(context), drawer_(context), tracked_(relation_.connected.size()) {}

  std::int64_t start(InstanceId /*parent*/) override { return 0; }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    list_members(run.parent);
    Random random(stream);
    auto join = [&](InstanceId first, InstanceId second) {
      return drawer_.join(run, first, second, random);
    };
    const auto loops = static_cast<int>(relation_.loops.draw(random, workspace_.variables()));
    return tools_.connector.connect(members_, run.parent, loops, random, std::ref(join))
               ? Outcome::done
               : miss(Miss::Reason::not_joined, run);
  }

 private:
  void list_members(InstanceId parent) {
    members_.clear();
    for (std::size_t index = 0; index < tracked_.size(); ++index) {
      for (const InstanceId match :
           workspace_.find(tracked_[index], relation_.connected[index], parent)) {
        if (workspace_.still_matches(match)) members_.push_back(match);
      }
    }
    if (tracked_.size() > 1) {
      std::sort(members_.begin(), members_.end());
      members_.erase(std::unique(members_.begin(), members_.end()), members_.end());
    }
  }

  RouteDrawer drawer_;
  std::vector<TrackedMatches> tracked_;
  std::vector<InstanceId> members_;
};

}  // namespace

std::unique_ptr<Action> make_connect_action(const ActionContext& context) {
  return std::make_unique<ConnectAction>(context);
}

}  // namespace mapgen
