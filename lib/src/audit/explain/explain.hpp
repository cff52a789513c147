// The second look at a map that failed, which turns a check's name into something to mend.
//
// It takes the measures in the failed checks, asks what they looked for that was painted over
// (painted_over.hpp) and which cells they could not reach (suspects.hpp), finds the pocket and the
// thinnest barrier around it (cut_off.hpp), and names the lines that painted those (blame.hpp).
// That costs far more than judging, so only a report's first failures get it.
#pragma once

#include <span>

#include "audit/report/report.hpp"
#include "generate/verdict.hpp"

namespace mapgen {

// A map that has just been judged, and what it failed.
struct Judged {
  const Checklist& checklist;
  std::vector<int> failed;
  Measures* measures;  // null if there is no map
  int level = 0;       // the index of the level that `measures` looks at

  // Of a stack, only what the first failing level and the whole stack fail is explained.
  static Judged by(Judge& judge, const Checklist& checklist, std::span<const int> failed);
};

// For the generator's latest seed.
Explanation explain(const Judged& judged, const Generator& generator, bool with_picture);
// For a map or a stack that was read, which has no lines to blame.
Explanation explain(const Judged& judged, std::span<const Map> levels, bool with_picture);

}  // namespace mapgen
