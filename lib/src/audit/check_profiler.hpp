#pragma once

#include "audit/questions.hpp"

namespace mapgen {

// Gives the audit's own checks and statistics their rows in a profile. The work limit does not
// cover them, so most of their steps are estimated, from the kind of measure and the size of the
// map.
class CheckProfiler {
 public:
  // For the generator's latest seed, which gave a map and failed those checks.
  void add(const Questions& questions, Generator& generator, std::span<const int> failed,
           LineTable& profile);

 private:
  // Of evaluating it on the map that `measures_` is on.
  std::uint64_t work_of(const Expression& expression);

  Measures measures_;
};

}  // namespace mapgen
