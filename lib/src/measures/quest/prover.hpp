#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "measures/expression.hpp"
#include "measures/quest/play_search.hpp"

namespace mapgen {

// Answers the questions about a quest, for every way of playing it. An answer is 1 or 0, or empty
// for "undecided" if the search passed its limits. Reuse one, and it allocates nothing.
class Prover {
 public:
  // Forgets the last stack. The views and the quest must last until the next reset.
  void reset(Stack stack, const Quest& quest, const PlayOptions& options = {});

  Quantity winnable();
  Quantity never_stuck();
  Quantity obtainable(const Reference& things);
  // For a game in progress, in a node that is no goal.
  Quantity can_still_win(int node, const Inventory& inventory);
  // Makes `places` the cells of the last level that the walker can reach in some way of playing,
  // and from which it can still come beside one of `targets`. False if undecided.
  bool find_places_before(const BitGrid& targets, BitGrid& places);

  PlayGraph& graph() { return graph_; }
  // The steps taken since the last call.
  std::int64_t take_work();

  // After a 0 from winnable() or obtainable(), the start that failed; null if there is none.
  const PlayGraph::Start* failed_start() const { return failed_start_; }
  // After a 0 from never_stuck() where there is a start, it stands in the dead end.
  PlaySearch& search() { return search_; }

 private:
  void renew_allowance();
  void begin_at_every_start(Gathering gathering);
  Quantity finds_win();
  Quantity finds_dead_end(Gathering gathering);
  Quantity reaches_every_thing(int start);

  PlayGraph graph_;
  PlaySearch search_;
  Allowance allowance_;
  std::int64_t work_ = 0;
  const PlayGraph::Start* failed_start_ = nullptr;

  Targets footings_;
  // Which things a walker in each node has reached, sorted by node.
  std::vector<std::pair<int, int>> things_at_;
  std::vector<std::uint8_t> is_obtained_;
  std::vector<std::uint8_t> marked_;

  std::vector<PlaySearch::Link> links_;
  std::vector<std::uint8_t> is_hopeful_;  // for each state
  std::vector<int> hopeful_;
};

}  // namespace mapgen
