#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/random.hpp"
#include "layouts/graph/room_graph.hpp"

namespace mapgen {

// One room to place. Its other edges to rooms that came earlier each close a cycle.
struct PlacingStep {
  int room = 0;
  int edge = -1;     // by which it is attached to an earlier room; -1 for the first
  int target = -1;   // on a cycle: the earlier room that this path must come back to
  int between = 0;   // the rooms that are still to come between this one and the target
  int closing = -1;  // the edge that will close this path
  int behind = 0;    // about how many other rooms will need space beyond this one
};

// Orders the rooms of a connected graph from the hardest to place to the easiest: the shortest
// cycle, then each shortest path that leads back to placed rooms (an ear), and trees last.
class PlacingOrder {
 public:
  // `first` is a room that must come first, or -1. These add their steps to `work`.
  void find(const RoomGraph& graph, int first, std::int64_t& work);
  // For another try. Where cycles share rooms, one path ends up between the others, and its trees
  // may find no space there. So this begins on any cycle.
  void vary(Random& random, std::int64_t& work);

  std::span<const PlacingStep> steps() const { return steps_; }
  int rank_of(int room) const { return ranks_[room]; }

 private:
  // An edge at which two paths from placed rooms meet, and the edges of all three.
  struct Meeting {
    int edge = -1;
    int length = 0;
  };

  int peel_trees(int kept);
  int room_on_shortest_cycle();
  Meeting find_meeting();
  void add_ear(int meeting);
  void add_trees();
  void order_from(int first);
  void add(const PlacingStep& step);

  const RoomGraph* graph_ = nullptr;
  bool is_first_fixed_ = false;
  std::int64_t work_ = 0;
  std::vector<PlacingStep> steps_;
  std::vector<int> ranks_;         // -1 until a room has its step
  std::vector<int> core_degrees_;  // edges that are left once trees are peeled; 0 in a tree
  std::vector<int> weights_;       // the rooms of the trees that hang on each room
  std::vector<int> depths_;
  std::vector<int> entries_;  // the edge by which a search came to each room
  std::vector<int> queue_;
  std::vector<int> ear_;
};

}  // namespace mapgen
