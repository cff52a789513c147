#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace mapgen {

struct Edge {
  int from = 0;
  int to = 0;

  friend auto operator<=>(Edge, Edge) = default;
};

// For each vertex of a graph, those that its edges lead to, in the order of the edges. Reuse one,
// and it allocates nothing.
class AdjacencyLists {
 public:
  void assign(int vertex_count, std::span<const Edge> edges, bool reversed = false) {
    firsts_.assign(vertex_count + 2, 0);
    for (const Edge edge : edges) ++firsts_[(reversed ? edge.to : edge.from) + 2];
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    members_.resize(edges.size());
    for (const Edge edge : edges) {
      members_[firsts_[(reversed ? edge.to : edge.from) + 1]++] = reversed ? edge.from : edge.to;
    }
  }
  std::span<const int> of(int vertex) const {
    return std::span(members_).subspan(firsts_[vertex], firsts_[vertex + 1] - firsts_[vertex]);
  }

 private:
  std::vector<int> firsts_;
  std::vector<int> members_;
};

}  // namespace mapgen
