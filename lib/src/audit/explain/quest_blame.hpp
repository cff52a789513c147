#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "audit/explain/explain.hpp"

namespace mapgen {

// The line that painted a cell.
using OriginAt = std::function<Origin(Position at)>;

struct QuestBlame {
  QuestFailure failure;
  std::vector<BlamedLine> lines;  // the likeliest first
  // For each level, the plain ground that the walker can still reach. Empty if it cannot begin.
  std::vector<BitGrid> flood;
  Position focus;  // what a picture should show
};

// Explains the first measure of the quest that a failed check wanted to hold, and that is 0.
std::optional<QuestBlame> blame_quest(const Judged& judged, const OriginAt& origin_at);
// Explains why a quest can be lost or cannot be won, or else why `things` are not obtainable.
QuestBlame blame_quest(Prover& prover, const Quest& quest, const Reference* things,
                       const OriginAt& origin_at);

}  // namespace mapgen
