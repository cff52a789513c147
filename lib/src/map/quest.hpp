#pragma once

#include "map/reference.hpp"

namespace mapgen {

// What the walker must do: begin on a match of `from` with nothing, and reach a match of `to`. The
// rules that it plays by are those of the tiles. In a stack of levels, `from` is looked for on the
// first and `to` on the last.
struct Quest {
  Reference from;
  Reference to;
  bool allow_stuck = false;  // the audit asks only that it can be won

  friend bool operator==(const Quest&, const Quest&) = default;
};

}  // namespace mapgen
