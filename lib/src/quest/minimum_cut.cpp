#include "quest/minimum_cut.hpp"

#include <algorithm>

namespace mapgen {
namespace {

// More than a map has cells, and so more than can flow.
constexpr int unlimited = 1 << 30;

constexpr int entering(int node) { return 2 * node; }
constexpr int leaving(int node) { return 2 * node + 1; }

}  // namespace

int MinimumCut::add_arc(int from, int to, int capacity) {
  const auto arc = static_cast<int>(arcs_.size());
  arcs_.push_back({to, first_arcs_[from], capacity});
  arcs_.push_back({from, first_arcs_[to], 0});
  first_arcs_[from] = arc;
  first_arcs_[to] = arc + 1;
  return arc;
}

void MinimumCut::build(const PlayGraph& graph, const BitGrid& offered, const BitGrid& targets) {
  const int source = entering(graph.size());
  const int sink = leaving(graph.size());
  arcs_.clear();
  offered_arcs_.clear();
  reached_.clear();
  first_arcs_.assign(sink + 1, -1);
  sides_.assign(sink + 1, undecided);
  arrivals_.assign(sink + 1, -1);
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    const bool is_here = !own.is_hub && own.at.level + 1 == graph.moves().height();
    const bool is_offered = is_here && own.tile == nullptr && offered.test(own.at.cell);
    const int arc = add_arc(entering(node), leaving(node), is_offered ? 1 : unlimited);
    if (is_offered) offered_arcs_.push_back(arc);
    if (is_here && targets.test(own.at.cell)) add_arc(leaving(node), sink, unlimited);
    for (const int next : graph.after(node)) add_arc(leaving(node), entering(next), unlimited);
  }
  for (const PlayGraph::Start& start : graph.starts())
    add_arc(source, entering(start.node), unlimited);
  work_ = std::ssize(arcs_);
}

bool MinimumCut::spread(int first, int last, bool backwards) {
  for (const int vertex : reached_) arrivals_[vertex] = -1;
  reached_.assign(1, first);
  arrivals_[first] = 0;
  for (std::size_t index = 0; index < reached_.size(); ++index) {
    for (int arc = first_arcs_[reached_[index]]; arc >= 0; arc = arcs_[arc].next, ++work_) {
      const int next = arcs_[arc].to;
      if (arcs_[backwards ? arc ^ 1 : arc].capacity == 0 || arrivals_[next] >= 0) continue;
      if (sides_[next] != undecided) continue;
      arrivals_[next] = arc;
      reached_.push_back(next);
      if (next == last) return true;
    }
  }
  return false;
}

bool MinimumCut::augment(int source, int sink) {
  int least_capacity = unlimited;
  for (int vertex = sink; vertex != source; vertex = arcs_[arrivals_[vertex] ^ 1].to) {
    least_capacity = std::min(least_capacity, arcs_[arrivals_[vertex]].capacity--);
    ++arcs_[arrivals_[vertex] ^ 1].capacity;
  }
  return least_capacity < unlimited / 2;
}

void MinimumCut::assign_side(Side side) {
  for (const int vertex : reached_) sides_[vertex] = side;
}

MinimumCut::Result MinimumCut::find(const PlayGraph& graph, const BitGrid& offered,
                                    const BitGrid& targets, Random& random,
                                    std::int64_t most_work) {
  build(graph, offered, targets);
  const int source = entering(graph.size());
  const int sink = leaving(graph.size());
  std::size_t flow = 0;
  for (; spread(source, sink, false); ++flow) {
    if (!augment(source, sink)) return Result::cannot_cut;
    if (work_ > most_work) return Result::past_limit;
  }
  cells_.clear();
  if (flow == 0) return Result::no_way;
  assign_side(start_side);
  spread(sink, -1, true);
  assign_side(target_side);

  // A saturated arc is in some minimum cut unless the residual graph leads round it. Taking one
  // decides the side of all that it reaches or is reached from, and so which others can join it.
  // The shuffle makes released maps depend on the order of the graph's nodes and edges.
  std::erase_if(offered_arcs_, [&](int arc) { return arcs_[arc].capacity > 0; });
  random.shuffle(std::span(offered_arcs_));
  for (const int arc : offered_arcs_) {
    const int outside = arcs_[arc ^ 1].to;
    const int inside = arcs_[arc].to;
    if (work_ > most_work) return Result::past_limit;
    if (sides_[outside] == target_side || sides_[inside] == start_side) continue;
    if (sides_[outside] == undecided) {
      if (spread(outside, inside, false)) continue;
      assign_side(start_side);
    }
    spread(inside, -1, true);
    assign_side(target_side);
    cells_.push_back(graph[outside / 2].at.cell);
    if (cells_.size() == flow) break;
  }
  return Result::found;
}

}  // namespace mapgen
