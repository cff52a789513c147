#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "generate/workspace.hpp"

namespace mapgen {

// The matches that a relation picks from, which grow as its runs make more.
class MatchPool {
 public:
  // The relation may shuffle these, and drop those that it has no more use for.
  std::vector<InstanceId> members;

  // Whether mirror images count too, as they do for the far end of a route.
  bool includes_images = false;

  void clear() {
    members.clear();
    last_seen_ = no_instance;
  }
  // Adds the matches that were made since the last call, and gives them.
  std::span<const InstanceId> refill(Workspace& workspace, const Reference& reference,
                                     InstanceId parent) {
    const std::span<const InstanceId> matches = workspace.find(tracked_, reference, parent);
    const std::span<const InstanceId> added(
        std::upper_bound(matches.begin(), matches.end(), last_seen_), matches.end());
    if (!added.empty()) last_seen_ = added.back();
    workspace.spend(std::ssize(added));
    for (const InstanceId match : added) {
      if (includes_images || workspace.mirrors.is_original(match)) members.push_back(match);
    }
    return added;
  }

  // For `count all`: fixes the members that still match as one for each run, and counts them.
  std::int64_t assign_to_runs(Workspace& workspace) {
    assigned_ = members;
    std::erase_if(assigned_, [&](InstanceId match) { return !workspace.still_matches(match); });
    return std::ssize(assigned_);
  }
  InstanceId assigned_to(std::int64_t run) const { return assigned_[run]; }

 private:
  TrackedMatches tracked_;
  InstanceId last_seen_ = no_instance;
  std::vector<InstanceId> assigned_;
};

}  // namespace mapgen
