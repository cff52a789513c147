#pragma once

#include <span>
#include <vector>

#include "base/pod_vector.hpp"
#include "generate/routing/box_tree.hpp"
#include "generate/routing/path_cells.hpp"

namespace mapgen {

// The routes that one relation has drawn, as a tree for each end that they lead to. A later route
// to that end searches only until it meets the tree, so that many cost about as much as one.
class RouteNetwork {
 public:
  void clear() {
    nodes_.clear();
    landmarks_.clear();
  }

  bool leads_to(Point cell, InstanceId end) const {
    const int node = node_at(cell);
    return node >= 0 && nodes_[node].end == end;
  }
  // Where a way from `start` should head for: the tree, if that is nearer than `goal`, which is the
  // end's own box. Adds the boxes that it looked at to `work`.
  Box aim_from(Box start, InstanceId end, Box goal, std::int64_t& work);
  // Adds a way that was drawn. Its first `own` cells are new, and the rest came from follow().
  void add(std::span<const PathCell> way, int own, InstanceId end, Box bounds);
  // Adds the cells from the way's last to the end. False, with the way as it was, if something has
  // been built across them since.
  bool follow(std::vector<PathCell>& way, const BitGrid& passable) const;

 private:
  struct Node {
    Point cell;
    int next;
    InstanceId end;
  };

  // A grid entry counts only if its node is at that cell, so stale entries need no clearing.
  int node_at(Point cell) const {
    if (nodes_.empty() || !bounds_.contains(cell)) return -1;
    const int node = grid_[index_of(cell)];
    return node < nodes_.size() && nodes_[node].cell == cell ? node : -1;
  }
  int index_of(Point cell) const {
    return (cell.y - bounds_.y) * bounds_.width + cell.x - bounds_.x;
  }

  Box bounds_;
  PodVector<Node> nodes_;
  std::vector<int> grid_;
  BoxTree landmarks_;  // every few nodes
};

}  // namespace mapgen
