#pragma once

#include "language/check/checker.hpp"

// The root's quest, and how the structures that it makes use the rules of play.
namespace mapgen {

// Reads the root's `quest` and `allow`.
void check_quest(TypeId root, Checker& checker);
// Reports what could only mislead in a map of these structures: a ledge that is turned, a measure
// of a quest with none to measure, a lock that nothing checks or opens.
void check_play(std::span<const TypeId> used, Checker& checker);
// For where there is no quest.
void refuse_measures_of_quest(const Formula& formula, Reporter& reporter);
// For each type, whether it has a `symmetry` or is made inside one.
std::vector<bool> find_mirrored_types(std::span<const TypeId> used, const Checker& checker);

}  // namespace mapgen
