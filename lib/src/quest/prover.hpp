#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "quest/inventory_sweep.hpp"
#include "quest/play_search.hpp"
#include "quest/proof.hpp"
#include "quest/stranded_keys.hpp"

namespace mapgen {

// The Proof of a top-down quest: searches of the states of its PlayGraph.
class Prover final : public Proof {
 public:
  void reset(Stack stack, const Quest& quest, const PlayOptions& options) override {
    reset(stack, quest, options, {});
  }
  void reset(Stack stack, const Quest& quest, const PlayOptions& play, const GraphOptions& options);
  std::int64_t take_work() override;

  Quantity winnable() override;
  Quantity might_win() override;
  Quantity never_stuck() override;
  Quantity obtainable(const Reference& things) override;
  Quantity explorable() override;
  Solution solve() override;
  Solution find_any_win() override;
  Loss explain_loss() override;
  Loss explain_unobtainable(const Reference& things) override;
  Loss explain_unexplored() override;

  // For a game in progress, in a node that is no goal. After a 1, search() stands before the win.
  Quantity can_still_win(int node, const Inventory& inventory);
  // Makes `places` the cells of the last level that the walker can reach in some way of playing,
  // and from which it can still come beside one of `targets`. False if undecided.
  bool find_places_before(const BitGrid& targets, BitGrid& places);

  PlayGraph& graph() { return graph_; }
  PlaySearch& search() { return search_; }

 private:
  void renew_budget(std::int64_t most_steps = limits::quest_steps);
  void begin_at_every_start(Gathering gathering);
  Quantity finds_win();
  template <typename Visit>
  Quantity finds_trap(Visit visit_state);
  Quantity finds_trap_gathering(Gathering gathering);
  Quantity finds_trap_among_keys();
  Quantity finds_trap_among_events();
  Quantity search_for_trap(std::int64_t most_steps = limits::quest_steps);
  Quantity sweep_for_trap();
  Quantity reaches_every_thing(int start);
  Solution solve_from(Position start);

  const Quest* quest_ = nullptr;
  PlayGraph graph_;
  PlaySearch search_;
  SearchBudget budget_;
  StrandedKeys stranded_;
  InventorySweep sweep_;
  std::int64_t work_ = 0;
  // The start that winnable(), obtainable() or sweep_for_trap() failed from; null if there is none.
  const PlayGraph::Start* failed_start_ = nullptr;
  // After a 1 from search_for_trap(), a state of the search that has no win left.
  int trap_ = -1;

  Targets footings_;
  // Which things a walker in each node has reached, sorted by node.
  std::vector<std::pair<int, int>> things_at_;
  std::vector<std::uint8_t> is_obtained_;
  std::vector<std::uint8_t> marked_nodes_;
  std::vector<std::uint8_t> marked_states_;
};

}  // namespace mapgen
