#pragma once

#include <span>
#include <vector>

#include "quest/prover.hpp"

namespace mapgen {

// One walker in a top-down quest, a cell at a time, with no screen or keyboard. It keeps the same
// rules as the proofs, since it asks the same moves, graph and inventory.
class Game {
 public:
  enum class Outcome : std::uint8_t { moved, blocked, wrong_way, locked };

  // Begins at the first start of the prover's graph, which must have one.
  explicit Game(Prover& prover) : Game(prover, prover.graph().starts().front().at) {}
  Game(Prover& prover, Position start);

  Prover& prover() { return prover_; }
  const PlayGraph& graph() const { return prover_.graph(); }
  const PlayNode& node_at(Position at) const { return graph()[graph().node_at(at)]; }

  Position position() const { return position_; }
  const Inventory& inventory() const { return inventory_; }
  std::span<const PlayEvent> events() const { return events_; }
  int step_count() const { return step_count_; }
  bool has_won() const { return node_at(position_).is_goal; }
  // Empty if undecided.
  Quantity can_still_win();

  // `direction` indexes `steps`.
  Outcome step(int direction);
  // Where the portal or stairs under the walker lead; and taking one of those.
  std::vector<Journey> journeys() const { return graph().moves().journeys_from(position_); }
  Outcome travel(const Journey& journey) { return enter({journey.to, -1, journey.tile}); }
  bool is_on_switch() const { return node_at(position_).toggle >= 0; }
  // Needs the walker to be on a switch. It takes no step.
  void flip();
  // What turned the walker away last.
  const QuestFailure::Stop& last_stop() const { return last_stop_; }
  // What stands between the walker and all that it can no longer reach.
  std::vector<QuestFailure::Stop> stops() const;
  // Takes a step that is known to be allowed.
  void follow(const WalkStep& step);

 private:
  Outcome enter(WalkStep step);
  void arrive(const WalkStep& step);

  Prover& prover_;
  Position position_;
  QuestFailure::Stop last_stop_;
  Inventory inventory_;
  std::vector<PlayEvent> events_;
  std::vector<bool> is_told_;  // for each node, whether an event has said that it opens
  int step_count_ = 0;
};

}  // namespace mapgen
