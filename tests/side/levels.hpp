#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/random.hpp"
#include "walk/side/world.hpp"

namespace mapgen::test {

// A level as rows of characters:
//   # solid   . air   = platform   T soft platform   H ladder   w water   A deadly
//   @ start   > goal   r, b keys   R, B their locks   O portal
struct SideLevel {
  std::vector<std::string> rows;
  Gravity gravity;
  bool wraps = false;
  std::optional<JumpPower> boots;  // what the key b grants

  int width() const { return static_cast<int>(rows.front().size()); }
  int height() const { return static_cast<int>(rows.size()); }
  std::vector<Point> cells_of(char wanted) const;
  // The rows, and a root that says how one moves: a definition.
  std::string text() const;
};

// Small and crowded, so that every rule comes up. Some are wider than a band.
SideLevel random_side_level(Random& random);
side::World world_of(const SideLevel& level);

}  // namespace mapgen::test
