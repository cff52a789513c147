#pragma once

#include <compare>
#include <set>

#include "side/levels.hpp"

namespace mapgen::test {

// A rest, and the keys that are held: 1 for r, and 2 for b.
struct SideState {
  int x = 0;
  int y = 0;
  int held = 0;

  friend auto operator<=>(const SideState&, const SideState&) = default;
};

struct SideVerdict {
  bool winnable = false;
  bool never_stuck = false;
  bool might_win = false;
  std::set<SideState> surely_reached;
  std::set<SideState> boldly_reached;
};

// The rules of docs/side-view.md, one flyer and one cell at a time.
SideVerdict judge_plainly(const SideLevel& level);

}  // namespace mapgen::test
