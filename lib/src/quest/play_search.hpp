// Goes through the ways of playing, one state at a time:
//
//   search.reset(graph, Gathering::all, budget);
//   search.begin_at(node);
//   while (search.next()) { ... search.area(), search.can_win_now() ... }
//   if (budget.is_spent()) { ... the search did not end ... }
//
// A state is an inventory and an *area*: the strongly connected component of the walker's node, as
// that inventory leaves the locks. A move takes a key, opens a door, flips a switch, or leaves
// the area for good. Only a flip can be undone, so without switches the states form no cycle.
//
// Keys that are *gathered* are picked up as soon as they lie in the area, and make no moves. That
// spares a factor of two for each. A key that does harm is never gathered, so gathering never loses
// a win, but it can hide the loss of a walker who leaves a key behind. The Prover knows when it may
// gather which.
//
// A *flip group* is the states that flips alone join. The walker moves freely among them, so a key
// in reach of one is gathered for all: the search tries flips first, and once a flip gathers a key
// it drops the other moves of that group.
//
// The order of the states is frozen: it decides the steps that a search takes, and so whether a
// released seed stays within its limit on work.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "quest/inventory.hpp"
#include "quest/known_areas.hpp"
#include "quest/state_table.hpp"

namespace mapgen {

// What the searches behind one answer may take in all. Steps, unlike time, are the same everywhere.
class SearchBudget {
 public:
  void reset(const PlayGraph& graph, std::int64_t most_steps = limits::quest_steps);
  void spend(std::int64_t count) { steps_ += count; }
  void use_up() { is_used_up_ = true; }
  bool is_spent() const { return is_used_up_ || steps_ > most_steps_; }
  std::int64_t steps() const { return steps_; }

 private:
  std::int64_t steps_ = 0;
  std::int64_t most_steps_ = 0;
  bool is_used_up_ = false;
};

// `spendable` is the keys that are spent and that no lock needs to be held.
enum class Gathering : std::uint8_t { none, spendable, all };

// Reuse one, and it allocates nothing.
class PlaySearch {
 public:
  enum class Order : std::uint8_t { deepest_first, fewest_events_first };

  struct Move {
    int state = -1;  // that it is made in; -1 for a beginning
    int from = -1;   // nodes
    int to = 0;
    int spent = -1;  // a kind of key

    bool is_flip() const { return from == to; }
  };

  // The graph and the budget must last while it is used.
  void reset(const PlayGraph& graph, Gathering gathering, SearchBudget& budget,
             Order order = Order::deepest_first);
  // Adds a beginning, in a node that is no goal. All beginnings share the last inventory given.
  void begin_at(int node) { pending_.push_back({.to = node}); }
  void begin_at(int node, const Inventory& inventory);
  void begin_at_every_start();
  // Until the next reset, the goal is ground like any other. Must come before the beginnings.
  void ignore_goal() { ignores_goal_ = true; }
  // Until the next reset, the keys in the marked nodes are not gathered.
  void leave_keys(std::span<const std::uint8_t> nodes) { left_keys_ = nodes; }
  bool gathers(int node) const;
  // Keeps every move as an edge between states, until the next reset, for search_backwards().
  void record_moves() { records_moves_ = true; }

  // Goes to a state not yet seen. False if there is none, or the budget is spent.
  bool next();

  // These describe that state.
  int state() const { return table_.size() - 1; }
  const Inventory& inventory() const { return inventory_; }
  std::span<const int> area() const { return area_; }
  bool is_in_area(int node) const { return stamps_[node].area == stamp_; }
  // The area, less perhaps some nodes that the area of the state before had too.
  std::span<const int> new_area() const { return area().subspan(first_new_); }
  std::span<const Edge> exits() const { return exits_; }  // one edge to each node beside the area
  std::span<const int> goals() const { return goals_; }   // that it can step into
  bool can_win_now() const { return !goals_.empty(); }
  bool is_dead_end() const { return goals_.empty() && move_count_ == 0; }

  // Whether some move so far could not be walked back.
  bool has_left_an_area() const { return has_left_an_area_; }
  // The recorded moves that flipped a switch.
  std::span<const Edge> flips() const { return flips_; }
  // Given a mark for each state, also marks all states from which moves lead to a marked one.
  void search_backwards(std::vector<std::uint8_t>& marks);
  // The moves that first led to a state, from its beginning.
  std::vector<Move> moves_to(int state) const;
  // Makes a move again, and appends the keys that it gathers, each within reach of those before.
  void retrace(const Move& move, std::vector<int>& gathered);

 private:
  bool tries_flips_first() const {
    return gathering_ != Gathering::none && order_ == Order::deepest_first;
  }
  bool take_pending(Move& move);
  void make(const Move& move);
  std::pair<int, bool> number_state(int entry);
  void arrive(const Move& move, int state, bool can_go_back);
  void find_area(int entry, bool keeps_area, std::vector<int>* gathered);
  bool is_goal(const PlayNode& node) const { return node.is_goal && !ignores_goal_; }
  bool is_free(int node) const;
  void clear_area();
  void add_to_area(int node);
  std::int64_t flood_area(std::size_t first);
  bool gather(std::size_t first, std::vector<int>* gathered);
  void find_exits();
  void add_moves(int entry);
  void add_moves_through(Edge exit);

  const PlayGraph* graph_ = nullptr;
  SearchBudget* budget_ = nullptr;
  Gathering gathering_ = Gathering::all;
  std::span<const std::uint8_t> left_keys_;
  Order order_ = Order::deepest_first;

  StateTable table_;
  bool keeps_known_areas_ = false;
  KnownAreas known_areas_;
  std::vector<Move> arrivals_;  // for each state
  std::vector<Move> pending_;
  std::size_t next_pending_ = 0;
  std::vector<Move> uneventful_;     // pending, and ahead of the queue
  std::vector<Move> pending_flips_;  // ahead of both, while keys are gathered
  // Where the latest flip group begins in the table, in `pending_` and in `uneventful_`.
  struct FlipGroup {
    int state = 0;
    std::size_t pending = 0;
    std::size_t uneventful = 0;
  };
  FlipGroup group_;
  bool has_gathered_ = false;  // in the latest move
  bool has_left_an_area_ = false;
  bool ignores_goal_ = false;
  bool records_moves_ = false;
  std::vector<Edge> recorded_;
  std::vector<Edge> flips_;
  AdjacencyLists earlier_states_;
  std::vector<int> queue_;

  Inventory first_inventory_;
  Inventory inventory_;
  std::vector<int> area_;
  std::size_t first_new_ = 0;
  int lowest_node_ = 0;
  bool is_area_pieced_ = false;  // it took several floods, so its order is not that of one
  std::vector<Edge> exits_;
  std::size_t nodes_with_exits_ = 0;
  std::vector<int> goals_;
  int move_count_ = 0;
  // A node is in the area, or among its exits, if its stamp is the latest. No flood clears them.
  struct Stamps {
    std::int64_t area = 0;
    std::int64_t exit = 0;
  };
  std::vector<Stamps> stamps_;
  std::int64_t stamp_ = 0;
};

}  // namespace mapgen
