#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "audit/explain/explain.hpp"
#include "quest/proof.hpp"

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
QuestBlame blame_quest(Loss loss, const OriginAt& origin_at);

}  // namespace mapgen
