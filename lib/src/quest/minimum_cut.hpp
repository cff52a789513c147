#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/random.hpp"
#include "quest/play_graph.hpp"

namespace mapgen {

// Finds the fewest cells that cut every way from a quest's start to some targets: a minimum cut of
// the graph's nodes, by augmenting paths. Locks count as open, and ledges and portals as they are.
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
  // A node is two vertices, for entering and for leaving, joined by an arc that an offered node
  // limits to one. An arc's reverse is arc ^ 1.
  struct Arc {
    int to = 0;
    int next = -1;  // of the same vertex
    int capacity = 0;
  };
  enum Side : std::uint8_t { undecided, start_side, target_side };

  void build(const PlayGraph& graph, const BitGrid& offered, const BitGrid& targets);
  int add_arc(int from, int to, int capacity);
  // Lists in `reached_` the undecided vertices that arcs with capacity lead to from `first`, or
  // from which they lead to it. True, and cut short, if `last` is one.
  bool spread(int first, int last, bool backwards);
  // False if the latest path could carry any amount.
  bool augment(int source, int sink);
  void assign_side(Side side);

  std::vector<Arc> arcs_;
  std::vector<int> first_arcs_;
  std::vector<int> offered_arcs_;  // the arcs of offered nodes
  std::vector<Side> sides_;
  std::vector<int> arrivals_;  // for each vertex, the arc that reached it, or -1
  std::vector<int> reached_;
  std::vector<Point> cells_;
  std::int64_t work_ = 0;
};

}  // namespace mapgen
