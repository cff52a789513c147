#include "measures/quest/guard_cut.hpp"

#include <algorithm>

namespace mapgen {
namespace {

// More than a map has cells, and so more than can flow.
constexpr int boundless = 1 << 30;

constexpr int entering(int node) { return 2 * node; }
constexpr int leaving(int node) { return 2 * node + 1; }

}  // namespace

int GuardCut::add_arc(int from, int to, int room) {
  const auto arc = static_cast<int>(arcs_.size());
  arcs_.push_back({to, first_arcs_[from], room});
  arcs_.push_back({from, first_arcs_[to], 0});
  first_arcs_[from] = arc;
  first_arcs_[to] = arc + 1;
  return arc;
}

void GuardCut::build(const PlayGraph& graph, const BitGrid& offered, const BitGrid& targets) {
  const int source = entering(graph.size());
  const int sink = leaving(graph.size());
  arcs_.clear();
  gates_.clear();
  reached_.clear();
  first_arcs_.assign(sink + 1, -1);
  sides_.assign(sink + 1, undecided);
  arrivals_.assign(sink + 1, -1);
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    const bool is_here = !own.is_hub && own.at.level + 1 == std::ssize(graph.stack());
    const bool is_offered = is_here && own.tile == nullptr && offered.test(own.at.cell);
    const int arc = add_arc(entering(node), leaving(node), is_offered ? 1 : boundless);
    if (is_offered) gates_.push_back(arc);
    if (is_here && targets.test(own.at.cell)) add_arc(leaving(node), sink, boundless);
    for (const int next : graph.after(node)) add_arc(leaving(node), entering(next), boundless);
  }
  for (const PlayGraph::Start& start : graph.starts())
    add_arc(source, entering(start.node), boundless);
  work_ = std::ssize(arcs_);
}

bool GuardCut::spread(int first, int last, bool backwards) {
  for (const int vertex : reached_) arrivals_[vertex] = -1;
  reached_.assign(1, first);
  arrivals_[first] = 0;
  for (std::size_t index = 0; index < reached_.size(); ++index) {
    for (int arc = first_arcs_[reached_[index]]; arc >= 0; arc = arcs_[arc].next, ++work_) {
      const int next = arcs_[arc].to;
      if (arcs_[backwards ? arc ^ 1 : arc].room == 0 || arrivals_[next] >= 0) continue;
      if (sides_[next] != undecided) continue;
      arrivals_[next] = arc;
      reached_.push_back(next);
      if (next == last) return true;
    }
  }
  return false;
}

bool GuardCut::augment(int source, int sink) {
  int least_room = boundless;
  for (int vertex = sink; vertex != source; vertex = arcs_[arrivals_[vertex] ^ 1].to) {
    least_room = std::min(least_room, arcs_[arrivals_[vertex]].room--);
    ++arcs_[arrivals_[vertex] ^ 1].room;
  }
  return least_room < boundless / 2;
}

void GuardCut::settle(Side side) {
  for (const int vertex : reached_) sides_[vertex] = side;
}

GuardCut::Result GuardCut::find(const PlayGraph& graph, const BitGrid& offered,
                                const BitGrid& targets, Random& random, std::int64_t most_work) {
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
  settle(start_side);
  spread(sink, -1, true);
  settle(target_side);

  // A full gate is in some least cut unless the flow could go round it. Taking one decides the
  // sides of all that hangs on it, and so which of the others can still join it.
  std::erase_if(gates_, [&](int gate) { return arcs_[gate].room > 0; });
  random.shuffle(std::span(gates_));
  for (const int gate : gates_) {
    const int outside = arcs_[gate ^ 1].to;
    const int inside = arcs_[gate].to;
    if (work_ > most_work) return Result::past_limit;
    if (sides_[outside] == target_side || sides_[inside] == start_side) continue;
    if (sides_[outside] == undecided) {
      if (spread(outside, inside, false)) continue;
      settle(start_side);
    }
    spread(inside, -1, true);
    settle(target_side);
    cells_.push_back(graph[outside / 2].at.cell);
    if (cells_.size() == flow) break;
  }
  return Result::found;
}

}  // namespace mapgen
