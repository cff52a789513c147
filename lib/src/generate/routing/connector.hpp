#pragma once

#include <span>
#include <utility>
#include <vector>

#include "generate/routing/box_tree.hpp"
#include "generate/workspace.hpp"
#include "grid/disjoint_sets.hpp"

namespace mapgen {

// Chooses the pairs that `connect` joins: a random spanning tree over neighbours, then loops.
class Connector {
 public:
  // Why a pair is to be joined: as neighbours in the tree, because no neighbours are left to join
  // two groups, or to add a loop.
  enum class Need : std::uint8_t { neighbours, last_resort, loop };

  // Whoever draws the routes.
  class Joiner {
   public:
    // False if there is no way.
    virtual bool join(InstanceId first, InstanceId second, Need need) = 0;
    // Draws the random numbers that a failed join() would. Frozen: release 1.0 tried every pair, so
    // the loops that follow must find the stream where those tries left it.
    virtual void discard_draws(InstanceId first, InstanceId second) = 0;
    // Adds the places that a route could step to from a member, as PassableRegions numbers them.
    // Members are asked in turn, from the first.
    virtual void list_places(int member, std::vector<int>& places) = 0;

   protected:
    ~Joiner() = default;
  };

  explicit Connector(Workspace& workspace) : workspace_(workspace) {}

  // `members` are instances, in rising order. False if they could not all be joined.
  bool connect(std::span<const InstanceId> members, InstanceId parent, int loops, Random& random,
               Joiner& joiner);

 private:
  using Pair = std::pair<int, int>;  // positions among the members

  bool pair_slots(InstanceId parent);
  void pair_nearby();
  void index_boxes();
  bool join(Joiner& joiner, int first, int second, Need need);
  void join_pairs(Random& random, Joiner& joiner);
  void join_remaining_groups(Joiner& joiner, bool has_loops);
  bool may_groups_meet(Joiner& joiner);
  void discard_draws_of_untried_pairs(Joiner& joiner);
  Box box_of(int member) const { return workspace_.drawing.instances[members_[member]].shape.box; }

  Workspace& workspace_;
  std::span<const InstanceId> members_;
  std::vector<Pair> pairs_;
  std::vector<Pair> spare_;
  std::vector<Pair> tried_;
  std::vector<Pair> mirrored_pairs_;  // joined by the mirror images of routes
  std::vector<int> slots_;  // the member in each slot, or -1; indexed by slot id - parent id
  std::vector<int> places_;
  std::vector<std::pair<int, int>> groups_at_;  // a place, and a group that can step to it
  DisjointSets joined_;
  BoxTree tree_;
};

}  // namespace mapgen
