#pragma once

#include <functional>

#include "generate/routing/box_tree.hpp"
#include "generate/workspace.hpp"
#include "grid/disjoint_sets.hpp"

namespace mapgen {

// Chooses the pairs that `connect` joins: a random spanning tree over neighbours, then loops.
class Connector {
 public:
  // Draws a route between two instances, if it can.
  using Joiner = std::function<bool(InstanceId first, InstanceId second)>;

  explicit Connector(Workspace& workspace) : workspace_(workspace) {}

  // `members` are instances, in rising order. False if they could not all be joined.
  bool connect(std::span<const InstanceId> members, InstanceId parent, int loops, Random& random,
               const Joiner& join);

 private:
  using Pair = std::pair<int, int>;  // positions among the members

  bool pair_slots(InstanceId parent);
  void pair_nearby();
  void plant_tree();
  void join_pairs(Random& random, const Joiner& join);
  void join_stragglers(const Joiner& join);
  Box box_of(int member) const { return workspace_.drawing.instances[members_[member]].shape.box; }

  Workspace& workspace_;
  std::span<const InstanceId> members_;
  std::vector<Pair> pairs_;
  std::vector<Pair> spare_;
  std::vector<Pair> tried_;
  std::vector<int> slots_;  // the member in each slot, by its instance counted from the parent
  DisjointSets joined_;
  BoxTree tree_;
};

}  // namespace mapgen
