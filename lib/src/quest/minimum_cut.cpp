#include "quest/minimum_cut.hpp"

#include <algorithm>

namespace mapgen {
namespace {

constexpr int entering(int node) { return 2 * node; }
constexpr int leaving(int node) { return 2 * node + 1; }
constexpr int node_of(int vertex) { return vertex >> 1; }
constexpr bool is_leaving(int vertex) { return (vertex & 1) != 0; }

}  // namespace

void MinimumCut::start(const PlayGraph& graph, const BitGrid& offered, const BitGrid& targets) {
  graph_ = &graph;
  nodes_.clear();
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    const bool is_here = !own.is_hub && own.at.level + 1 == graph.moves().height();
    nodes_.push_back({.is_offered = is_here && own.tile == nullptr && offered.test(own.at.cell),
                      .is_target = is_here && targets.test(own.at.cell)});
  }
  inflows_.clear();
  reached_.clear();
  sides_.assign(nowhere(), undecided);
  parents_.assign(nowhere() + 1, -1);
  work_ = graph.size() + graph.edge_count();
}

// Frozen: this order decides which paths the flow takes, and so which cut a seed draws.
template <typename Visit>
[[gnu::always_inline]] inline void MinimumCut::for_each_after(int vertex, Visit visit) const {
  if (vertex == source()) {
    const std::span<const PlayGraph::Start> starts = graph_->starts();
    std::for_each(starts.rbegin(), starts.rend(), [&](auto start) { visit(entering(start.node)); });
    return;
  }
  const int node = node_of(vertex);
  const Node& own = nodes_[node];
  if (is_leaving(vertex)) {
    const std::span<const int> after = graph_->after(node);
    std::for_each(after.rbegin(), after.rend(), [&](int next) { visit(entering(next)); });
    if (own.is_target) visit(sink());
    if (own.flow > 0) visit(entering(node));
    return;
  }
  int inflow = own.first_inflow;
  for (; inflow >= 0 && inflows_[inflow].from > node; inflow = inflows_[inflow].next)
    visit(leaving(inflows_[inflow].from));
  if (own.flow == 0 || !own.is_offered) visit(leaving(node));
  for (; inflow >= 0; inflow = inflows_[inflow].next) visit(leaving(inflows_[inflow].from));
}

// It leaves out the source, which is decided by the time that this is asked.
template <typename Visit>
[[gnu::always_inline]] inline void MinimumCut::for_each_before(int vertex, Visit visit) const {
  if (vertex == sink()) {
    for (int node = 0; node < graph_->size(); ++node) {
      if (nodes_[node].is_target) visit(leaving(node));
    }
    return;
  }
  const int node = node_of(vertex);
  const Node& own = nodes_[node];
  if (!is_leaving(vertex)) {
    for (const int previous : graph_->before(node)) visit(leaving(previous));
    if (own.flow > 0) visit(leaving(node));
    return;
  }
  if (!own.is_saturated()) visit(entering(node));
  if (own.flow == 0) return;
  for (const int next : graph_->after(node)) {
    for (int inflow = nodes_[next].first_inflow; inflow >= 0; inflow = inflows_[inflow].next) {
      if (inflows_[inflow].from == node) visit(entering(next));
    }
  }
}

template <bool Backwards>
bool MinimumCut::flood(int first, int last) {
  for (const int vertex : reached_) parents_[vertex] = -1;
  reached_.clear();
  int* const reached = reached_.extend(std::ssize(parents_));
  int* const parents = parents_.data();
  std::ptrdiff_t count = 1;
  reached[0] = parents[first] = first;
  std::int64_t arcs = 0;
  for (std::ptrdiff_t index = 0; index < count && parents[last] < 0; ++index) {
    const int vertex = reached[index];
    // Without a branch, since whether a neighbour is new cannot be predicted.
    const auto visit = [&](int next) {
      const int is_new = parents[next] < 0 ? 1 : 0;
      parents[next] += (vertex + 1) * is_new;
      reached[count] = next;
      count += is_new;
      ++arcs;
    };
    if constexpr (Backwards) {
      for_each_before(vertex, visit);
    } else {
      for_each_after(vertex, visit);
    }
  }
  reached_.truncate(count);
  work_ += arcs;
  return parents_[last] >= 0;
}

int& MinimumCut::place_of_inflow(int node, int from) {
  int* link = &nodes_[node].first_inflow;
  while (*link >= 0 && inflows_[*link].from > from) link = &inflows_[*link].next;
  return *link;
}

bool MinimumCut::augment() {
  bool is_limited = false;
  for (int to = parents_[sink()]; parents_[to] != source(); to = parents_[to]) {
    const int from = node_of(parents_[to]);
    const int node = node_of(to);
    if (from == node) {
      nodes_[node].flow += is_leaving(to) ? 1 : -1;
      is_limited = is_limited || nodes_[node].is_offered || !is_leaving(to);
    } else if (is_leaving(to)) {  // it cancels a unit that flowed the other way
      int& link = place_of_inflow(from, node);
      link = inflows_[link].next;
      is_limited = true;
    } else {
      inflows_.push_back({from, place_of_inflow(node, from)});
      place_of_inflow(node, from) = static_cast<int>(inflows_.size()) - 1;
    }
  }
  return is_limited;
}

void MinimumCut::assign_side(Side side) {
  for (const int vertex : reached_) sides_[vertex] = side;
  reached_.clear();
}

MinimumCut::Result MinimumCut::find(const PlayGraph& graph, const BitGrid& offered,
                                    const BitGrid& targets, Random& random,
                                    std::int64_t most_work) {
  start(graph, offered, targets);
  std::size_t flow = 0;
  for (; flood<false>(source(), sink()); ++flow) {
    if (!augment()) return Result::cannot_cut;
    if (work_ > most_work) return Result::past_limit;
  }
  cells_.clear();
  if (flow == 0) return Result::no_way;
  assign_side(start_side);
  flood<true>(sink(), nowhere());
  assign_side(target_side);

  // A saturated node is in some minimum cut unless the residual network leads round it. Taking one
  // decides the side of all that it reaches or is reached from, and so which others can join it.
  saturated_.clear();
  for (int node = 0; node < graph.size(); ++node) {
    if (nodes_[node].is_saturated()) saturated_.push_back(node);
  }
  random.shuffle(std::span(saturated_));
  for (const int node : saturated_) {
    const int outside = entering(node);
    const int inside = leaving(node);
    if (work_ > most_work) return Result::past_limit;
    if (sides_[outside] == target_side || sides_[inside] == start_side) continue;
    if (sides_[outside] == undecided) {
      if (flood<false>(outside, sides_[inside] == undecided ? inside : nowhere())) continue;
      assign_side(start_side);
    }
    flood<true>(inside, nowhere());
    assign_side(target_side);
    cells_.push_back(graph[node].at.cell);
    if (cells_.size() == flow) break;
  }
  return Result::found;
}

}  // namespace mapgen
