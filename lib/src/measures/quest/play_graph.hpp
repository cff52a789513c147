#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "grid/disjoint_sets.hpp"
#include "grid/regions.hpp"
#include "measures/ground.hpp"
#include "measures/quest/play_event.hpp"

// A stack of maps, boiled down to what matters in a quest.
//
// Each lock, key, ledge and goal cell is a node. So is each region of the plain ground between
// them, inside which the walker goes where it likes. An edge is a step that the map allows,
// whatever the walker holds; whether a lock lets it in is for an Inventory to say. A level of some
// thousand cells thus becomes a few dozen nodes, and the searches never look at a cell again.
//
// Portals meet in a hub, a node with no cell, so that n of them cost 2n edges and not n squared.
namespace mapgen {

// The levels that one quest runs through, first to last. A single map is a stack of one.
using Stack = std::span<MapView* const>;

struct PlayNode {
  Position at;                 // of a region, its first cell
  const Tile* tile = nullptr;  // of a lock, a key or a ledge
  int lock = -1;               // indexes the kinds of lock
  int door = -1;               // of a lock that takes a key: the mark that says it is open
  int key = -1;                // indexes the kinds of key
  int pickup = -1;             // of a key that can be spent: the mark that says it is taken
  int twin = -1;               // an earlier key that lies as loose in the same region
  bool is_goal = false;
  bool is_hub = false;

  bool is_ledge() const { return tile != nullptr && tile->rule == Rule::way; }
};

// A tile that some lock names. With `like`, a lock takes several kinds and a kind fits several.
struct KeyKind {
  const Tile* tile = nullptr;
  bool is_needed = false;
  bool is_spent = false;
};

struct PlayOptions {
  std::span<const Reference> without;
  // In place of the quest's own.
  std::optional<Position> from;
  std::optional<Position> to;
  // For a map that is still being made, the last of the stack:
  const BitGrid* blocked = nullptr;  // more cells that block on it
  const BitGrid* singled = nullptr;  // more cells that are to be nodes of their own
  bool lacks_keys = false;           // a lock is open if the stack has too few keys for its kind
  bool ignores_goal = false;         // it is ground like any other
};

// Reuse one, and it allocates nothing.
class PlayGraph {
 public:
  struct Start {
    int node = 0;
    Position at;
  };

  // The views and the quest must last while it is used.
  void build(Stack stack, const Quest& quest, const PlayOptions& options = {});

  int size() const { return static_cast<int>(nodes_.size()); }
  int edge_count() const { return static_cast<int>(edges_.size()); }
  const PlayNode& operator[](int node) const { return nodes_[node]; }
  std::span<const int> after(int node) const { return forwards_.of(node); }
  std::span<const int> before(int node) const { return backwards_.of(node); }
  // Whether every step can be taken back: there is no ledge, and no portal or stairs one way only.
  bool is_two_way() const { return is_two_way_; }

  // One for each node that the walker may begin in; none if some match of `from` has no footing.
  std::span<const Start> starts() const { return starts_; }
  bool has_goal() const { return has_goal_; }

  std::span<const KeyKind> keys() const { return keys_; }
  // The kinds of key that a kind of lock accepts.
  std::span<const int> keys_for(int lock) const { return fits_.of(lock); }
  int mark_count() const { return mark_count_; }

  // From cells to nodes and back.
  Stack stack() const { return stack_; }
  Ground& ground(int level) { return levels_[level].ground; }
  int node_at(Position at) const;  // -1 where one cannot walk
  // Makes `cells` those of a level whose nodes are marked.
  void select(int level, std::span<const std::uint8_t> marked, BitGrid& cells) const;
  // Where one step leads, if the map allows it. False if not.
  bool step(Position& at, int direction) const;
  // Appends where the portal or stairs in a cell lead, if it shows that tile of its level's legend.
  void add_destinations(Position from, const Tile& tile, std::vector<Position>& destinations);

 private:
  struct Edge {
    int from = 0;
    int to = 0;

    friend auto operator<=>(Edge, Edge) = default;
  };

  // A list of numbers for each number.
  struct Lists {
    std::vector<int> firsts;
    std::vector<int> members;

    void assign(int count, std::span<const Edge> pairs, bool reversed = false);
    std::span<const int> of(int number) const {
      return std::span(members).subspan(firsts[number], firsts[number + 1] - firsts[number]);
    }
  };

  // Its nodes are its single cells in reading order, and then its regions.
  struct Level {
    Ground ground;
    Topology topology;
    BitGrid plain;
    Regions regions;
    int first_cell = 0;
    int first_region = 0;
  };

  struct LockKind {
    const Tile* tile = nullptr;
    std::int64_t shortage = 0;  // of keys, while they are counted
  };

  void sort_out_keys();
  // Makes `footings_` those of one end of the quest, on that level.
  void find_end(int level, const Reference& end, std::optional<Position> instead);
  // Its goals are in `footings_`.
  void add_nodes(int level, const BitGrid* singled);
  void add_steps(int level);
  void add_portal(int level, int tile);
  void add_stairs(int level, int tile);
  bool find_landing(Position& at, const Tile& stairs);
  void open_locks_that_lack_keys();
  void number_marks();
  void find_twins();
  void find_starts(int level);

  Stack stack_;
  std::vector<Level> levels_;
  std::vector<PlayNode> nodes_;
  std::vector<Edge> edges_;
  Lists forwards_;
  Lists backwards_;
  bool is_two_way_ = true;
  std::vector<Start> starts_;
  bool has_goal_ = false;

  std::vector<KeyKind> keys_;
  std::vector<LockKind> locks_;
  Lists fits_;
  int mark_count_ = 0;

  DisjointSets doors_;
  Targets footings_;
  std::vector<Point> cells_;
  // All that the latest tile of stairs may lead to.
  std::pair<const Tile*, int> landings_of_;
  std::vector<Point> landings_;
  std::vector<Edge> pairs_;
  std::vector<int> numbers_;
};

}  // namespace mapgen
