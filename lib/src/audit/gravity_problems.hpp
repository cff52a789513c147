#pragma once

#include <cstdint>
#include <string>

#include "audit/questions.hpp"

namespace mapgen {

// These throw an Error for physics without gravity, and for rules or questions that cannot go with
// it. An audit that went on would prove some other game.
void refuse_gravity_problems(const Plan& plan, const Questions& questions);
void refuse_gravity_problems(const Map& map, const Questions& questions, const std::string& file,
                             std::int64_t line);

}  // namespace mapgen
