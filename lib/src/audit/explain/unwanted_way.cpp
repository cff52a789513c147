#include "audit/explain/unwanted_way.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "quest/proof.hpp"
#include "walk/top_down.hpp"

namespace mapgen {
namespace {

// A cell that is one move nearer to the starts from which `moves` has spread.
std::optional<Point> cell_before(TopDownMoves& moves, Point cell) {
  const int wanted = moves.steps_to(cell) - 1;
  const Topology topology = moves.topology();
  for (int back = 0; back < topology.moves; ++back) {
    Point before = cell;
    if (!topology.step(before, back, moves.open().size()) || moves.steps_to(before) != wanted)
      continue;
    for (int direction = 0; direction < topology.moves; ++direction) {
      if (Point next = before; moves.step(next, direction) && next == cell) return before;
    }
  }
  const Portals& portals = moves.portals();
  for (int portal = 0; portal < portals.size(); ++portal) {
    if (std::ranges::count(portals.exits(portal), cell, &Portals::End::cell) == 0) continue;
    for (const Portals::End& entrance : portals.entrances(portal)) {
      if (moves.steps_to(entrance.cell) == wanted) return entrance.cell;
    }
  }
  return std::nullopt;
}

// The shortest walk between the call's two references. Empty if there is none.
std::vector<Position> shortest_walk(const MeasureCall& call, MapView& view, int level) {
  TopDownMoves moves;
  moves.reset(view, call.options);
  Targets footings;
  moves.find_footings(call.arguments[0], footings);
  moves.spread(footings.cells);
  moves.find_footings(call.arguments[1], footings);
  std::optional<Point> cell;
  for (const Point end : footings.cells) {
    const int length = moves.steps_to(end);
    if (length >= 0 && (!cell || length < moves.steps_to(*cell))) cell = end;
  }
  std::vector<Position> walk;
  for (; cell; cell = cell_before(moves, *cell)) {
    walk.push_back({level, *cell});
    if (moves.steps_to(*cell) == 0) return walk;
  }
  return {};
}

std::vector<Position> walk_of(const MeasureCall& call, const Judged& judged) {
  Measures& measures = *judged.measures;
  const std::string_view name = measure_table()[call.row].name;
  const bool is_walk = name == "reachable" && measures.view().gravity() == nullptr;
  const bool is_win = name == "winnable" || name == "might_win";
  if ((!is_walk && !is_win) || !holds(measures.measure(call))) return {};
  if (is_walk) return shortest_walk(call, measures.view(), judged.level);
  const Solution solution = measures.proof(call.options.without)->find_any_win();
  return holds(solution.is_found) ? solution.path() : std::vector<Position>();
}

// The way goes round what was blocked, so the place to look at is where it comes nearest to that.
Position nearest_to_blocked(std::span<const Position> walk, const MeasureCall& call,
                            std::span<MapView* const> stack) {
  for (const Reference& blocked : call.options.without) {
    for (int level = 0; level < std::ssize(stack); ++level) {
      Targets matches;
      stack[level]->find(blocked, matches);
      if (matches.cells.empty()) continue;
      return *std::ranges::min_element(walk, {}, [&](Position at) {
        const Point offset = at.cell - matches.cells.front();
        return std::pair(at.level != level, std::abs(offset.x) + std::abs(offset.y));
      });
    }
  }
  return walk[walk.size() / 2];
}

}  // namespace

std::optional<UnwantedWay> find_unwanted_way(const Judged& judged) {
  const std::span<MapView* const> stack = judged.measures->stack();
  for (const int check : judged.failed) {
    const Expression& expression = judged.checklist.checks()[check].expression;
    const std::vector<Instruction>& code = expression.instructions;
    for (std::size_t index = expression.condition_length; index + 1 < code.size(); ++index) {
      if (code[index].operation != Operation::measure ||
          code[index + 1].operation != Operation::logical_not) {
        continue;
      }
      const MeasureCall call = expression.call_of(code[index], judged.measures->view().params());
      const std::vector<Position> walk = walk_of(call, judged);
      if (walk.empty()) continue;
      UnwantedWay way{{}, nearest_to_blocked(walk, call, stack)};
      for (MapView* const level : stack) way.cells.emplace_back(level->walkable().size());
      for (const Position at : walk) {
        // Under gravity, a jump can rise above the map.
        if (at.cell.y >= 0) way.cells[at.level].set(at.cell);
      }
      return way;
    }
  }
  return std::nullopt;
}

}  // namespace mapgen
