#include "layouts/maze/maze_gates.hpp"

#include <limits>

namespace mapgen {
namespace {

// Beyond this a cut would be a corridor, not a gap in the wall.
constexpr int longest_cut = 3;

// Where a cut from `cell` leaves the shape, unless it would meet floor or another's wall.
std::optional<Point> mouth_from(const LayoutInput& input, const BitGrid& floor, Point cell,
                                Direction way) {
  const Point aside = steps[(way + 1) % 4];
  for (int length = 0; length <= longest_cut; ++length) {
    const Point next = cell + steps[way];
    if (!input.shape->has(next)) {
      if (length == 0 || (input.walls != nullptr && input.walls->has(next))) break;
      return cell;
    }
    if (floor.has(next) || floor.has(next + aside) || floor.has(next - aside)) break;
    cell = next;
  }
  return std::nullopt;
}

}  // namespace

Gate gate_of_box(Size size, Direction side, Random& random) {
  const int y = 2 * random.below((size.height - 1) / 2) + 1;
  if (side == west) return {{1, y}, {0, y}};
  return {{(size.width - 1) / 2 * 2 - 1, y}, {size.width - 1, y}};
}

Gate gate_of_shape(const LayoutInput& input, const Regions& pieces, const BitGrid& floor,
                   Direction side, Random& random) {
  const int piece = pieces.largest();
  const auto in_piece = [piece](const Run& run) { return run.region == piece && run.y % 2 == 1; };
  Gate gate;
  for (const int turn : {0, 1, 3, 2}) {
    const auto way = static_cast<Direction>((side + turn) % 4);
    int farthest = std::numeric_limits<int>::min();
    int ties = 0;
    for (const Run& run : pieces.runs()) {
      for (Point cell = {run.left, run.y}; in_piece(run) && cell.x < run.right; cell.x += 2) {
        const int reach = cell.x * steps[way].x + cell.y * steps[way].y;
        if (reach < farthest) continue;
        const std::optional<Point> mouth = mouth_from(input, floor, cell, way);
        if (!mouth) continue;
        ties = reach > farthest ? 1 : ties + 1;
        farthest = reach;
        if (random.below(ties) == 0) gate = {cell, *mouth};
      }
    }
    if (ties > 0) return gate;
  }
  for (const Run& run : pieces.runs()) {
    if (!in_piece(run)) continue;
    gate.cell = gate.mouth = {side == west ? run.left : run.right - 1, run.y};
    if (side == west) break;
  }
  return gate;
}

}  // namespace mapgen
