#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "measures/quest/inventory.hpp"
#include "measures/quest/state_table.hpp"

// Goes through the ways of playing, one state at a time:
//
//   search.reset(graph, Gathering::all, allowance);
//   search.begin_at(node);
//   while (search.next()) { ... search.area(), search.can_win_now() ... }
//   if (allowance.is_spent()) { ... the search did not end ... }
//
// A state is an inventory and an *area*: the nodes that the walker can go to and come back from as
// things stand. A move takes a key, opens a door, or leaves the area for good. No move can be
// undone, so the states form no cycle, and every play ends in a win or in a dead end. Hence a
// walker can get stuck exactly if some dead end can be reached, and no search has to run backwards.
//
// Keys that are *gathered* are picked up as soon as they lie in the area, and make no moves. That
// spares a factor of two for each. It never loses a win, since no key does harm, but it can hide
// the loss of a walker who leaves one behind. The Prover knows when it may gather which.
namespace mapgen {

// What the searches behind one answer may take in all. Steps, unlike time, are the same everywhere.
class Allowance {
 public:
  void reset(const PlayGraph& graph);
  void spend(std::int64_t count) { steps_ += count; }
  void use_up() { is_used_up_ = true; }
  bool is_spent() const { return is_used_up_ || steps_ > most_steps_; }
  std::int64_t steps() const { return steps_; }

 private:
  std::int64_t steps_ = 0;
  std::int64_t most_steps_ = 0;
  bool is_used_up_ = false;
};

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
  };
  // A move, by the states at its ends.
  struct Link {
    int from = 0;
    int to = 0;
  };

  // The graph and the allowance must last while it is used.
  void reset(const PlayGraph& graph, Gathering gathering, Allowance& allowance,
             Order order = Order::deepest_first);
  // Adds a beginning, in a node that is no goal. All beginnings share the last inventory given.
  void begin_at(int node) { pending_.push_back({.to = node}); }
  void begin_at(int node, const Inventory& inventory);
  // Has every move appended to `links`, until the next reset.
  void record(std::vector<Link>& links) { links_ = &links; }

  // Goes to a state not yet seen. False if there is none, or the allowance is spent.
  bool next();

  // These describe that state.
  int state() const { return table_.size() - 1; }
  const Inventory& inventory() const { return inventory_; }
  std::span<const int> area() const { return area_; }
  std::span<const int> goals() const { return goals_; }  // that it can step into
  bool can_win_now() const { return !goals_.empty(); }
  bool is_dead_end() const { return goals_.empty() && !has_moves_; }

  // Whether some move so far could not be walked back.
  bool has_left_an_area() const { return has_left_an_area_; }
  // The moves that first led to a state, from its beginning.
  std::vector<Move> moves_to(int state) const;
  // Makes a move again, and appends the keys that it gathers, each within reach of those before.
  void retrace(const Move& move, std::vector<int>& gathered);

 private:
  bool take_pending(Move& move);
  void make(const Move& move, std::vector<int>* gathered);
  bool is_gathered(const PlayNode& node) const;
  bool is_free(const PlayNode& node) const;
  void find_area(int node);
  void add_moves();
  void add_moves_into(int from, int to);

  const PlayGraph* graph_ = nullptr;
  Allowance* allowance_ = nullptr;
  Gathering gathering_ = Gathering::all;
  Order order_ = Order::deepest_first;
  std::vector<Link>* links_ = nullptr;

  StateTable table_;
  std::vector<Move> arrivals_;  // for each state
  std::vector<Move> pending_;
  std::size_t next_pending_ = 0;
  std::vector<Move> uneventful_;  // pending, and ahead of the queue
  bool has_left_an_area_ = false;

  Inventory first_inventory_;
  Inventory inventory_;
  std::vector<int> area_;
  std::vector<int> goals_;
  bool has_moves_ = false;
  // A node's stamp says what the latest flood made of it, so that no flood has to clear them.
  std::vector<std::int64_t> stamps_;
  std::int64_t in_area_ = 0;
};

}  // namespace mapgen
