#pragma once

#include <optional>
#include <span>

#include "audit/report/report.hpp"
#include "measures/measures.hpp"

namespace mapgen {

struct MarkedOccurrence {
  Occurrence occurrence;
  BitGrid cells;  // of the map, that the stamp's characters lie on
};

// The first place of the first stamp that these calls look for and that the map shows.
std::optional<MarkedOccurrence> find_occurrence(std::span<const MeasureCall> calls,
                                                Measures& measures);

}  // namespace mapgen
