// The states that a walker under gravity can come to, and the sure moves between them.
//
// A state is a rest and what is held. The plain rests of one row that lie side by side can all be
// walked between, so such a run is one node, and one Flight serves all of its cells. A level of
// 200x14 has some 60 nodes. With `by_cell` each rest is a node, so that moves can be counted.
//
// Nodes are numbered in the order of a breadth-first search: first the win, then a node for each
// start, then all that sure moves reach, and last those that need a bold move.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "walk/side/flight.hpp"

namespace mapgen::side {

// One move, drawn: the cells that the feet pass, both ends included.
struct Leg {
  struct Step {
    Position at;
    bool is_journey = false;  // it came here by a portal or stairs
  };

  std::vector<Step> steps;
  Marks held_before = 0;
  Marks held_after = 0;
  Daring daring = Daring::sure;
};

// Reuse one, and it allocates nothing.
class StateGraph {
 public:
  enum class Grain : std::uint8_t { by_run, by_cell };
  struct Node {
    Rests rests;
    int parent = -1;               // the node from which it was first reached
    Daring daring = Daring::sure;  // of that move
  };
  static constexpr int win = 0;

  // The world must not change until the next reset.
  void reset(const World& world, Grain grain = Grain::by_run, const Variation& variation = {});
  const World& world() const { return bands_.world(); }
  Bands& bands() { return bands_; }
  Flight& flight() { return flight_; }

  // Adds a state to explore from, if it is one.
  void add(Position at, Marks held);
  // Each is false if the search has passed its limits. The bold one includes the sure one.
  bool explore_surely(bool stops_at_win = false);
  bool explore_boldly(bool stops_at_win = false);
  bool is_within_limits() const;
  std::int64_t work() const { return work_ + 4 * (flight_.work() + bands_.strip_count()); }

  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](int node) const { return nodes_[node]; }
  static int start_node(int start) { return 1 + start; }
  // The win and the starts are not rests.
  int first_rest() const { return start_node(static_cast<int>(world().starts.size())); }
  bool is_win_reached() const { return nodes_[win].parent >= 0; }
  Position position_of(int node) const;  // of its first cell
  bool is_on_last_level(int node) const {
    return bands_[nodes_[node].rests.band].level + 1 == std::ssize(world().levels);
  }
  // Sets those of its rests that lie on the map, or only those that have a floor.
  void add_cells(int node, BitGrid& cells, bool needs_floor = false);
  // The node that has this rest, or -1.
  int find(Position at, Marks held);
  // The run of rests that a rest belongs to.
  Rests run_at(Position at, Marks held);

  // Where the sure moves from a node lead, and the things that they touch.
  std::span<const int> after(int node) const { return part(targets_, target_ends_, node); }
  std::span<const int> things_after(int node) const { return part(things_, thing_ends_, node); }

  // Sets `is_found` for each node that sure moves reach from this one, and lists those in `found`.
  void flood(int node, std::vector<std::uint8_t>& is_found, std::vector<int>& found);
  // Sets `is_winning` for each node from which sure moves win.
  void find_winning(std::vector<std::uint8_t>& is_winning);

  // The moves by which a node was first reached. Steps along a run are left out.
  std::vector<Leg> legs_to(int node);

 private:
  static std::span<const int> part(const std::vector<int>& items, const std::vector<int>& ends,
                                   int node) {
    if (node + 1 >= std::ssize(ends)) return {};
    return std::span(items).subspan(ends[node], ends[node + 1] - ends[node]);
  }
  const Flight::Outcome& fly(int node, const Rests& from, Daring daring, bool traces);
  void expand(int node, Daring daring);
  Leg trace(int node);

  Bands bands_;
  Flight flight_;
  Grain grain_ = Grain::by_run;
  std::int64_t work_ = 0;
  std::int64_t most_work_ = 0;

  std::vector<Node> nodes_;
  PairIndex index_;  // of the nodes from first_rest() on
  int surely_expanded_ = 0;
  int boldly_expanded_ = 0;
  std::vector<int> targets_;
  std::vector<int> target_ends_;
  std::vector<int> things_;
  std::vector<int> thing_ends_;

  std::vector<int> sources_;
  std::vector<int> source_ends_;
  std::vector<int> queue_;
};

// A rest that touches a key, goal or portal is a run by itself, as stepping there changes the
// state.
[[gnu::always_inline]] inline Rests StateGraph::run_at(Position at, Marks held) {
  const auto [band, bit] = bands_.place_of(at);
  Rests run{band, at.cell.y, Word{1} << bit, held};
  if (grain_ == Grain::by_cell) return run;
  const Strip& strip = bands_.strip(bands_.strips_for(band, held), at.cell.y);
  const Word plain = strip.rests() & strip.allowed & ~strip.notable & bands_[band].core;
  if ((plain & run.cells) == 0) return run;
  const int right = std::countr_one(plain >> bit);
  const int left = std::countl_one(plain << (64 - bit));
  run.cells = low_bits(left + right) << (bit - left);
  return run;
}

}  // namespace mapgen::side
