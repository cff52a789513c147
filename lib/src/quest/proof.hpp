// A Proof answers every question about a quest, for all ways of playing it.
//
// There is a class for each kind of movement, and make_proof() picks the one that a map calls for.
// The measures, the audit's explanations, `solve` and the C interface ask only this interface. An
// answer is 1 or 0, or empty for "undecided" if its search passed the limits: it is never a guess.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "map/quantity.hpp"
#include "map/view.hpp"
#include "quest/quest_failure.hpp"

namespace mapgen {

struct Trail;

struct PlayOptions {
  std::span<const Reference> without;  // their matches block
  // In place of the quest's own ends.
  std::optional<Position> from;
  std::optional<Position> to;
  // More cells that block, on one level.
  const BitGrid* blocked = nullptr;
  int blocked_level = 0;
};

// One step of a walk, with the choices that the walker makes in it.
struct WalkStep {
  Position to;
  int spent = -1;                 // the kind of key that opens a lock there
  const Tile* journey = nullptr;  // the portal or stairs that it goes by
  bool flips_first = false;       // the switch in the cell that it leaves
};

struct Solution {
  Quantity is_found;  // the rest is set only if this holds
  Position start;
  std::vector<WalkStep> steps;
  std::vector<PlayEvent> events;
  bool is_shortest = true;

  static Solution of(const Trail& trail);
  // The start, and where each step ends.
  std::vector<Position> path() const;
};

// Why an answer was 0.
struct Loss {
  QuestFailure failure;
  // For each level, the plain ground that the walker can still reach. Empty if it cannot begin.
  std::vector<BitGrid> reach;
};

// Reuse one, and its answers allocate nothing.
class Proof {
 public:
  virtual ~Proof() = default;

  // Forgets the last stack. The views and the quest must last until the next reset.
  virtual void reset(Stack stack, const Quest& quest, const PlayOptions& options) = 0;
  // The steps taken since the last call.
  virtual std::int64_t take_work() = 0;

  virtual Quantity winnable() = 0;
  // 0 only if no win is possible from any start, which is what proves a gate.
  virtual Quantity might_win() = 0;
  virtual Quantity never_stuck() = 0;
  virtual Quantity obtainable(const Reference& things) = 0;
  virtual Quantity explorable() = 0;

  // A winning walk from the first start.
  virtual Solution solve() = 0;
  // A walk that shows why might_win() holds.
  virtual Solution find_any_win() = 0;
  // These follow a 0: from winnable() or never_stuck(), from obtainable(), and from explorable().
  virtual Loss explain_loss() = 0;
  virtual Loss explain_unobtainable(const Reference& things) = 0;
  virtual Loss explain_unexplored() = 0;
};

// For this map and others that move as it does. It needs a reset before its first question.
std::unique_ptr<Proof> make_proof(const MapView& view);

}  // namespace mapgen
