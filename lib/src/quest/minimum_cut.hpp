#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/pod_vector.hpp"
#include "grid/random.hpp"
#include "quest/play_graph.hpp"

namespace mapgen {

// Finds the fewest cells that cut every way from a quest's start to some targets: a minimum cut of
// the graph's nodes, by augmenting paths. Locks count as open, and ledges and portals as they are.
//
// Each node is two vertices, for entering and for leaving, and an offered node lets one unit flow
// from the one to the other. Each unit takes a flood of the whole graph, so the residual network is
// read from the graph and the flow, and never stored: that keeps a flood in the processor's cache.
// Reuse one, and it allocates nothing.
class MinimumCut {
 public:
  enum class Result : std::uint8_t { found, no_way, cannot_cut, past_limit };

  // The cells of `offered` and `targets` are on the last level, and must each be a node of their
  // own. An offered target is cut off by taking it. Any cut of the least size may be drawn.
  Result find(const PlayGraph& graph, const BitGrid& offered, const BitGrid& targets,
              Random& random, std::int64_t most_work);
  std::span<const Point> cells() const { return cells_; }
  std::int64_t work() const { return work_; }

 private:
  enum Side : std::uint8_t { undecided, start_side, target_side };
  struct Node {
    int flow = 0;
    int first_inflow = -1;
    bool is_offered = false;
    bool is_target = false;

    bool is_saturated() const { return is_offered && flow > 0; }
  };
  // One unit that flows into a node from another. A node's are listed from the highest `from` down.
  struct Inflow {
    int from = 0;
    int next = -1;
  };

  void start(const PlayGraph& graph, const BitGrid& offered, const BitGrid& targets);
  int source() const { return 2 * graph_->size(); }
  int sink() const { return source() + 1; }
  int nowhere() const { return source() + 2; }
  // These call visit(vertex) for the far end of each arc of the residual network.
  template <typename Visit>
  void for_each_after(int vertex, Visit visit) const;
  template <typename Visit>
  void for_each_before(int vertex, Visit visit) const;
  // Lists in `reached_` the undecided vertices that can be reached from `first`, or from which it
  // can be. True, and cut short, if `last` is one.
  template <bool Backwards>
  bool flood(int first, int last);
  // The link of a node's list at which an inflow from that other node is, or would go.
  int& place_of_inflow(int node, int from);
  // Sends a unit along the latest path. False if that could carry any amount.
  bool augment();
  void assign_side(Side side);

  const PlayGraph* graph_ = nullptr;
  std::vector<Node> nodes_;
  std::vector<Inflow> inflows_;
  std::vector<int> saturated_;  // nodes
  std::vector<Side> sides_;
  // For each vertex, the one that it was reached from, or -1. A decided vertex stays reached.
  std::vector<int> parents_;
  PodVector<int> reached_;
  std::vector<Point> cells_;
  std::int64_t work_ = 0;
};

}  // namespace mapgen
