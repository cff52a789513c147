#pragma once

#include <string>

#include "quest/quest_failure.hpp"

namespace mapgen {

// Whole, or else a line or two: enough to tell whether it is the same fault as an earlier one.
std::string quest_failure_text(const QuestFailure& failure, bool is_whole);

}  // namespace mapgen
