#pragma once

#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

#include "grid/shape.hpp"

namespace mapgen {

// Two rooms that are to be joined, and the corridors that may join them.
struct RoomEdge {
  static constexpr int longest_length = 63;

  int from = 0;
  int to = 0;
  Word lengths = 1;  // a bit for each length of straight corridor; bit 0 is a door in a shared wall
  int detour = 0;    // the longest corridor, straight or bent, by which it may close a cycle
  bool may_stretch = false;  // `detour` is only the default, and grows if nothing else will do
  Size door{1, 1};   // the width of a door in a top or bottom wall, and the height of one in a side
  int headroom = 1;  // the least height of a corridor that runs sideways
  Sides sides = all_sides;  // by which it may leave `from`
  bool has_gate = false;

  int other(int room) const { return room == from ? to : from; }
  bool is_only_a_door() const { return lengths == 1 && detour == 0; }
};

// Rooms, numbered from 0, and the edges between them. No two edges join the same rooms.
class RoomGraph {
 public:
  void clear() {
    room_count_ = 0;
    edges_.clear();
  }
  int add_room() {
    if (room_count_ == std::ssize(edges_at_)) edges_at_.emplace_back();
    edges_at_[room_count_].clear();
    return room_count_++;
  }
  void add_edge(const RoomEdge& edge) {
    edges_at_[edge.from].push_back(edge_count());
    edges_at_[edge.to].push_back(edge_count());
    edges_.push_back(edge);
  }

  int room_count() const { return room_count_; }
  int edge_count() const { return static_cast<int>(edges_.size()); }
  const RoomEdge& edge(int index) const { return edges_[index]; }
  std::span<const int> edges_at(int room) const { return edges_at_[room]; }
  int degree(int room) const { return static_cast<int>(edges_at_[room].size()); }
  // -1 if there is none.
  int edge_between(int room, int other) const {
    for (const int index : edges_at_[room]) {
      if (edges_[index].other(room) == other) return index;
    }
    return -1;
  }

 private:
  int room_count_ = 0;
  std::vector<RoomEdge> edges_;
  std::vector<std::vector<int>> edges_at_;  // may be longer than room_count_, to keep its memory
};

// Whether a connected graph can be drawn with no edges crossing. Adds its steps to `work`.
bool is_planar(const RoomGraph& graph, std::int64_t& work);

}  // namespace mapgen
