#include "walk/stack_moves.hpp"

#include <algorithm>
#include <tuple>

namespace mapgen {
namespace {

auto reading_order(Position at) { return std::tuple(at.level, at.cell.y, at.cell.x); }

}  // namespace

void StackMoves::reset(Stack stack, std::span<const Reference> without, const BitGrid* blocked,
                       int blocked_level) {
  stack_ = stack;
  if (levels_.size() < stack.size()) levels_.resize(stack.size());
  for (int level = 0; level < height(); ++level) {
    levels_[level].reset(*stack[level], {without, 1, level == blocked_level ? blocked : nullptr});
  }
  stairs_.clear();
  for (int level = 0; level < height() && height() > 1; ++level) {
    const std::span<const Tile> legend = stack[level]->legend();
    for (int tile = 0; tile < std::ssize(legend); ++tile) {
      const Rule rule = legend[tile].rule;
      if (rule == Rule::down_to || rule == Rule::up_to) add_stairs(level, tile);
    }
  }
  std::ranges::sort(stairs_, {}, [](const Journey& stairs) {
    return std::tuple(reading_order(stairs.from), reading_order(stairs.to), stairs.tile);
  });
}

// Stairs lead to the only landing on the other level, or else to the one at their own position.
void StackMoves::add_stairs(int level, int tile) {
  const Tile& stairs = stack_[level]->legend()[tile];
  const int other = level + (stairs.rule == Rule::down_to ? 1 : -1);
  if (other < 0 || other >= height()) return;
  // Blocked landings count too, so that `without` can shut the stairs but never redirect them.
  landings_.clear();
  const std::span<const Tile> legend = stack_[other]->legend();
  for (int landing = 0; landing < std::ssize(legend); ++landing) {
    if (!legend[landing].answers_to(stairs.rule_target)) continue;
    stack_[other]->in_play(landing).for_each([&](Point cell) { landings_.push_back(cell); });
  }
  std::ranges::sort(landings_, reads_before);
  stack_[level]->in_play(tile).for_each([&](Point cell) {
    const Point to = landings_.size() == 1 ? landings_.front() : cell;
    if (levels_[level].open().test(cell) &&
        std::ranges::binary_search(landings_, to, reads_before) && levels_[other].open().test(to) &&
        !levels_[other].is_ledge(to)) {
      stairs_.push_back({{level, cell}, {other, to}, &stairs});
    }
  });
}

std::span<const Journey> StackMoves::stairs_from(Position from) const {
  return std::ranges::equal_range(stairs_, reading_order(from), {},
                                  [](const Journey& stairs) { return reading_order(stairs.from); });
}

std::vector<Journey> StackMoves::journeys_from(Position from) const {
  const std::span<const Journey> stairs = stairs_from(from);
  std::vector<Journey> journeys(stairs.begin(), stairs.end());
  const Portals& portals = levels_[from.level].portals();
  for (const Portals::End& entrance : portals.entrances_at(from.cell)) {
    const Tile& tile = stack_[from.level]->legend()[portals.tile(entrance.portal)];
    for (const Portals::End& exit : portals.exits(entrance.portal)) {
      if (exit.cell != from.cell) journeys.push_back({from, {from.level, exit.cell}, &tile});
    }
  }
  return journeys;
}

}  // namespace mapgen
