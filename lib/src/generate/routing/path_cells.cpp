#include "generate/routing/path_cells.hpp"

#include <algorithm>

namespace mapgen {

// Bulges are always short, so only the last few cells are compared.
void cut_bulges(std::vector<PathCell>& way) {
  constexpr int longest = 32;
  int kept = 0;
  int first_plain = 0;  // after the last door or bridge
  for (int index = 0; index < std::ssize(way); ++index) {
    const Point cell = way[index].cell;
    const bool may_cut = way[index].opens == no_instance && way[index].bridge_plan < 0;
    for (int earlier = kept - 1; may_cut && earlier >= std::max(kept - longest, first_plain);) {
      const int gap = gap_between(Box::at(way[earlier].cell), Box::at(cell));
      if (gap == 1) kept = earlier + 1;
      // Each cell is at most one nearer than the next.
      earlier -= std::max(gap - 1, 1);
    }
    way[kept++] = way[index];
    if (!may_cut) first_plain = kept;
  }
  way.resize(kept);
}

void make_line(std::span<const PathCell> way, RouteLine& line) {
  line.clear();
  for (std::size_t index = 0; index < way.size(); ++index) {
    const PathCell& at = way[index];
    line.add(at.cell);
    if (at.opens != no_instance) line.openings.push_back({at.cell, at.opens, at.out});
    if (at.bridge_plan < 0) continue;
    if (way[index - 1].bridge_plan < 0) {
      line.bridges.push_back(
          {Box::at(at.cell), at.bridge_plan, at.cell.y == way[index - 1].cell.y});
    }
    line.bridges.back().box = line.bridges.back().box.joined(Box::at(at.cell));
  }
}

}  // namespace mapgen
