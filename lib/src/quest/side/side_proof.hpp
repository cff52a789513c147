// The Proof of a quest under gravity.
//
// A win counts only if sure moves make it, and a trap counts if bold moves reach it. So every 1
// from winnable() and never_stuck() holds in the real game, and so does every 0 from might_win().
// All three read one StateGraph, which grows only as far as the questions need.
#pragma once

#include <cstdint>
#include <vector>

#include "quest/proof.hpp"
#include "walk/side/state_graph.hpp"
#include "walk/side/world_reader.hpp"

namespace mapgen::side {

class SideProof final : public Proof {
 public:
  void reset(Stack stack, const Quest& quest, const PlayOptions& options) override;
  std::int64_t take_work() override;

  Quantity winnable() override;
  Quantity never_stuck() override;
  Quantity might_win() override;
  Quantity obtainable(const Reference& things) override;
  // Never asked: `explorable` is an error under gravity.
  Quantity explorable() override { return std::nullopt; }

  // It makes few jumps, and need not be the shortest.
  Solution solve() override;
  Solution find_any_win() override;
  Loss explain_loss() override;
  Loss explain_unexplored() override { return explain_loss(); }
  Loss explain_unobtainable(const Reference& things) override;

 private:
  void restart();
  Solution follow_win();
  // The first start from which sure moves miss some thing, or -1. Needs `things` in the world.
  int find_start_that_misses();

  void add_events(const Leg& leg, bool with_flight, std::vector<PlayEvent>& events);
  const Tile& tile_at(Position at);
  Loss explain_unreached(QuestFailure::Problem problem, const std::string& sought, int start);
  void add_reach(int node, Loss& loss);
  void add_stops(Loss& loss);

  const Quest* quest_ = nullptr;
  bool is_read_ = false;  // false if a World cannot hold the stack, so all is undecided
  // Whether every match of the start has a footing. might_win() alone goes on without that.
  bool can_begin_ = false;
  WorldReader reader_;
  StateGraph graph_;
  std::int64_t work_ = 0;
  std::int64_t work_taken_ = 0;  // how much of graph_.work() take_work() has reported
  std::vector<std::uint8_t> is_winning_;
  std::vector<std::uint8_t> is_found_;
  std::vector<int> found_;
  std::vector<std::uint8_t> is_obtained_;
};

}  // namespace mapgen::side
