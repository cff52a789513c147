// The left-right criterion of de Fraysseix and Rosenstiehl. A depth-first search splits the edges
// into a tree and back edges. The graph is planar if each back edge can be given a side of the
// tree, left or right, such that where two branches fork, the back edges of each that end nearer
// than the other's farthest lie on one side, and those of the two branches on opposite sides.
#include <algorithm>

#include "grid/disjoint_sets.hpp"
#include "layouts/graph/room_graph.hpp"

namespace mapgen {
namespace {

struct BackEdge {
  int edge = 0;
  int depth = 0;  // of the room that it leads back to
};
// The back edges that lead from one branch of a room to above that room, the farthest first.
using Branch = std::vector<BackEdge>;

// Member 2e stands for "edge e is left", and 2e + 1 for "it is right".
void constrain(DisjointSets& sides, int edge, int other, bool are_opposite) {
  sides.join(2 * edge, 2 * other + (are_opposite ? 1 : 0));
  sides.join(2 * edge + 1, 2 * other + (are_opposite ? 0 : 1));
}

// Forces onto one side all back edges of `branch` that end deeper in the tree than the shallowest
// end of `rival`. Gives one of them, or -1.
int bundle(const Branch& branch, const Branch& rival, DisjointSets& sides, std::int64_t& work) {
  int first = -1;
  for (const BackEdge back : branch) {
    if (back.depth <= rival.front().depth) continue;
    if (first < 0) first = back.edge;
    constrain(sides, first, back.edge, false);
  }
  work += std::ssize(branch);
  return first;
}

// Constrains each pair of a room's branches, and gives them as one branch of its parent.
Branch merge_branches(const std::vector<Branch>& branches, int parent_depth, DisjointSets& sides,
                      std::int64_t& work) {
  Branch merged;
  for (auto branch = branches.begin(); branch != branches.end(); ++branch) {
    for (auto rival = branches.begin(); rival != branch; ++rival) {
      const int own = bundle(*branch, *rival, sides, work);
      const int other = bundle(*rival, *branch, sides, work);
      if (own >= 0 && other >= 0) constrain(sides, own, other, true);
    }
    for (const BackEdge back : *branch) {
      if (back.depth < parent_depth) merged.push_back(back);
    }
  }
  std::ranges::sort(merged, {}, &BackEdge::depth);
  work += std::ssize(merged);
  return merged;
}

}  // namespace

bool is_planar(const RoomGraph& graph, std::int64_t& work) {
  const int rooms = graph.room_count();
  // K3,3 has four independent cycles, and K5 has six.
  if (graph.edge_count() - rooms + 1 < 4) return true;
  if (graph.edge_count() > 3 * rooms - 6) return false;

  struct Visit {
    int room = 0;
    int edges_seen = 0;
    std::vector<Branch> branches;
  };
  DisjointSets sides;
  sides.reset(2 * graph.edge_count());
  std::vector<int> depths(rooms, -1);
  std::vector<Visit> path(1);
  depths[0] = 0;
  while (!path.empty()) {
    Visit& visit = path.back();
    const int depth = depths[visit.room];
    if (visit.edges_seen == graph.degree(visit.room)) {
      Branch merged = merge_branches(visit.branches, depth - 1, sides, work);
      path.pop_back();
      if (!merged.empty()) path.back().branches.push_back(std::move(merged));
      continue;
    }
    const int edge = graph.edges_at(visit.room)[visit.edges_seen++];
    const int next = graph.edge(edge).other(visit.room);
    if (depths[next] < 0) {
      depths[next] = depth + 1;
      path.push_back({next, 0, {}});
    } else if (depths[next] < depth - 1) {
      visit.branches.push_back({{edge, depths[next]}});
    }
  }
  for (int edge = 0; edge < graph.edge_count(); ++edge) {
    if (sides.find(2 * edge) == sides.find(2 * edge + 1)) return false;
  }
  return true;
}

}  // namespace mapgen
