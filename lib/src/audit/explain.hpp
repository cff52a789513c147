// The second look at a map that failed, which turns a check's name into something to mend.
//
// It takes the measures in the failed checks, asks what they looked for that was painted over
// (painted_over.hpp) and which cells they could not reach (suspects.hpp), finds the pocket and the
// thinnest barrier around it (cut_off.hpp), and names the lines that painted those (blame.hpp).
// That costs far more than judging, so only a report's first failures get it.
#pragma once

#include <span>

#include "audit/report.hpp"
#include "generate/verdict.hpp"

namespace mapgen {

// A map that has just been judged, and what it failed.
struct Judged {
  const Checklist& checklist;
  std::span<const int> failed;
  Measures* measures;  // null if there is no map
};

// For the generator's latest seed.
Explanation explain(const Judged& judged, const Generator& generator, bool with_picture);
// For a map that was read, which has no lines to blame.
Explanation explain(const Judged& judged, const Map& map, bool with_picture);

}  // namespace mapgen
