// A stack of top-down maps, reduced to the graph that matters in a quest.
//
// Each lock, key, switch, ledge and goal cell is a node. So is each region of the plain ground
// between them, inside which the walker goes where it likes. An edge is a step that StackMoves
// allows, whatever the walker holds; whether a lock lets it in is for an Inventory to say. A level
// of some thousand cells thus becomes a few dozen nodes, and the searches never look at a cell
// again.
//
// Portals meet in a hub, a node with no cell, so that n of them cost 2n edges and not n squared.
//
// The order of the nodes and edges is frozen, since `guards` draws its cut by it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "grid/cell_ranks.hpp"
#include "grid/disjoint_sets.hpp"
#include "grid/regions.hpp"
#include "quest/adjacency_lists.hpp"
#include "quest/key_table.hpp"
#include "quest/proof.hpp"
#include "walk/stack_moves.hpp"

namespace mapgen {

struct PlayNode {
  Position at;                 // of a region, its first cell
  const Tile* tile = nullptr;  // its lock, or else its ledge, switch or key
  const Tile* ledge = nullptr;
  int lock = -1;          // indexes the kinds of lock
  int opened_bit = -1;    // of a lock that takes a key: the inventory's bit for its door
  int key = -1;           // indexes the kinds of key
  int taken_bit = -1;     // of a key that is counted: the inventory's bit for this cell
  int toggle = -1;        // of a switch: its kind of key
  int earlier_copy = -1;  // a key of the same kind that lies as freely in the same region
  bool is_goal = false;
  bool is_hub = false;

  bool is_ledge() const { return ledge != nullptr; }
  // The ends of a row of ledges often cannot be entered, and nobody misses them.
  bool must_be_explored() const { return !is_hub && !is_ledge(); }
};

// For a map that is still being made, which is the last of the stack.
struct GraphOptions {
  const BitGrid* own_nodes = nullptr;  // more cells that are each to be a node
  bool opens_keyless_locks = false;    // a lock is open if the stack has too few keys for its kind
  bool ignores_goal = false;           // it is ground like any other
};

// Reuse one, and it allocates nothing.
class PlayGraph {
 public:
  struct Start {
    int node = 0;
    Position at;
  };

  // The views and the quest must last while it is used.
  void build(Stack stack, const Quest& quest, const PlayOptions& play = {},
             const GraphOptions& options = {});

  int size() const { return static_cast<int>(nodes_.size()); }
  int edge_count() const { return static_cast<int>(edges_.size()); }
  const PlayNode& operator[](int node) const { return nodes_[node]; }
  std::span<const int> after(int node) const { return forwards_.of(node); }
  std::span<const int> before(int node) const { return backwards_.of(node); }
  // Whether every step can be taken back: there is no ledge, and no portal or stairs one way only.
  bool is_two_way() const { return is_two_way_; }
  bool has_hubs() const { return !nodes_.empty() && nodes_.back().is_hub; }  // they come last
  std::span<const int> switches() const { return switches_; }                // nodes
  bool has_switches() const { return !switches_.empty(); }
  // Whether it has a switch, or a key that does harm.
  bool has_events() const { return has_events_; }
  // Whether a lock that the walker has passed can be shut for good. A switch can be flipped back.
  bool can_shut_locks() const { return can_shut_locks_; }
  // Whether every move only adds to where the walker can go.
  bool only_opens_up() const { return is_two_way_ && !can_shut_locks_ && !has_switches(); }
  // Whether it has what the search cannot hold: a lock on a lock, a price in kinds of key that
  // differ, or keys that are worth more than an inventory can count.
  bool is_past_limits() const { return is_past_limits_; }
  // Whether no cell has a rule, so that the walkable cells alone decide.
  bool is_plain() const;

  // One for each node that the walker may begin in.
  std::span<const Start> open_starts() const { return starts_; }
  // The same, but none if some match of `from` has no footing, since a proof is of every match.
  std::span<const Start> starts() const {
    return open_starts().first(has_every_start_ ? starts_.size() : 0);
  }
  bool has_goal() const { return has_goal_; }

  const KeyTable& table() const { return table_; }
  std::span<const KeyKind> keys() const { return table_.keys(); }
  int bit_count() const { return bit_count_; }

  // From cells to nodes and back.
  StackMoves& moves() { return moves_; }
  const StackMoves& moves() const { return moves_; }
  int node_at(Position at) const;  // -1 where one cannot walk
  std::vector<Point> goal_cells() const;
  int cell_count(int node) const;  // of one that is no hub
  // Makes `cells` those of a level whose nodes are marked.
  void select(int level, std::span<const std::uint8_t> marked, BitGrid& cells) const;

 private:
  // Its nodes are its single cells in reading order, and then its regions.
  struct Level {
    BitGrid plain;
    CellRanks singles;
    Regions regions;
    int first_cell = 0;
    int first_region = 0;
  };

  // Makes `footings_` those of one end of the quest, on that level.
  void find_end(int level, const Reference& end, std::optional<Position> instead);
  // Its goals are in `footings_`.
  void add_nodes(int level, const BitGrid* own_nodes);
  // A cell has two tiles if a thing stands on ground that has a rule.
  void add_tile(PlayNode& node, const PlayNode& added);
  void add_steps(int level);
  void add_journeys();
  void open_keyless_locks();
  void count_keys();
  void number_bits();
  void find_what_shuts_locks();
  void find_copies();
  void find_starts(int level);

  StackMoves moves_;
  std::vector<Level> levels_;
  std::vector<PlayNode> nodes_;
  std::vector<Edge> edges_;
  AdjacencyLists forwards_;
  AdjacencyLists backwards_;
  bool is_two_way_ = true;
  std::vector<int> switches_;
  bool has_events_ = false;
  bool can_shut_locks_ = false;
  std::vector<Start> starts_;
  bool has_every_start_ = true;
  bool has_goal_ = false;
  bool is_past_limits_ = false;

  KeyTable table_;
  int bit_count_ = 0;

  DisjointSets doors_;
  std::vector<std::pair<int, PlayNode>> tiles_in_play_;  // by their places in the legend
  Targets footings_;
  std::vector<std::int64_t> shortages_;
  std::vector<std::int64_t> supplies_;
  std::vector<int> numbers_;
};

}  // namespace mapgen
