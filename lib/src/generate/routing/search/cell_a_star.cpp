#include "generate/routing/search/cell_a_star.hpp"

#include <algorithm>

#include "generate/routing/box_tree.hpp"

namespace mapgen {
namespace {

constexpr int step_cost = CellStates::step_cost;
// Dearer than any way round, on the largest map.
constexpr std::int64_t last_resort = std::int64_t{1} << 32;

// The heuristic. Overestimating gives up the very shortest route for a much smaller search.
template <RouteStyle Style>
int cost_ahead(Point cell, Box goal) {
  constexpr std::array<int, 3> guesses = {step_cost + 3, step_cost, 3 * step_cost};
  return guesses[static_cast<int>(Style)] * gap_between(Box::at(cell), goal);
}

template <RouteStyle Style>
int price_of(CellStates::Cell cell, bool turns) {
  return (cell & CellStates::price_bits) + (Style == RouteStyle::elbow && turns ? 8 : 0);
}

void visit(CellStates::Cell& cell, int entry) {
  cell |= CellStates::visited | CellStates::closed | entry << CellStates::entry_shift;
}

}  // namespace

template <RouteStyle Style>
inline void CellAStar::push(const Task& task, Point place, Cell& cell, std::int64_t cost,
                            int entry) {
  queue_.push(cost + cost_ahead<Style>(place, task.goal),
              {static_cast<std::int16_t>(place.x), static_cast<std::int16_t>(place.y), entry});
  // A winding way need not be the cheapest, so its cells are not offered twice.
  if (Style == RouteStyle::winding) visit(cell, entry);
}

template <RouteStyle Style>
void CellAStar::push_starts(const Task& task) {
  workspace_.spend(task.from.for_each_footing(task.terrain, [&](Point place) {
    const bool paints_edge = !task.terrain.inner.contains(place) && !task.walkable.test(place);
    push<Style>(task, place, cells_.fetch(task, place), paints_edge ? last_resort : 0, is_start);
  }));
}

template <RouteStyle Style>
[[gnu::noinline]] void CellAStar::expand(const Task& task, Point place, std::int64_t cost,
                                         int entry) {
  const bool is_in_wall = (entry & (opens_from | opens_to)) != 0;
  // Straight on comes last, to win ties.
  for (int turn = is_in_wall ? 4 : 1; turn <= 4; ++turn) {
    const auto direction = Direction((entry + turn) & direction_bits);
    const Point next = place + steps[direction];
    if (!task.terrain.bounds.contains(next)) continue;
    Cell& cell = cells_.fetch(task, next);
    if ((cell & CellStates::visited) != 0) continue;
    const bool is_wall = task.from.is_wall(next) || task.to.is_wall(next);
    const int opening = !is_wall                                        ? 0
                        : task.from.opens_at({next, direction})         ? opens_from
                        : task.to.opens_at({next, opposite(direction)}) ? opens_to
                                                                        : 0;
    if (opening == 0 && (cell & CellStates::closed) != 0) continue;
    std::int64_t price = task.terrain.inner.contains(next)
                             ? price_of<Style>(cell, turn != 4 && (entry & is_start) == 0)
                             : last_resort;
    if (opening != 0 && Style != RouteStyle::shortest) price += 2 * step_cost;
    // Where the route could paint an end's wall, a door is still the better way through it.
    if (opening == 0 && is_wall) price += 100 * step_cost;
    push<Style>(task, next, cell, cost + price, direction | opening);
  }
}

// What expand() does far from the edges and from walls that may be opened, where most cells are.
template <RouteStyle Style>
inline void CellAStar::expand_in_the_open(const Task& task, Point place, std::int64_t cost,
                                          int entry) {
  const Cell* const here = cells_.at(place);
  const std::ptrdiff_t pitch = cells_.pitch();
  const auto is_closed = [&](std::ptrdiff_t offset) { return here[offset] / CellStates::closed; };
  const unsigned open = 15 ^ (is_closed(-pitch) << north | is_closed(1) << east |
                              is_closed(pitch) << south | is_closed(-1) << west);
  const int first = (entry + 1) & direction_bits;
  for (unsigned turns = ((open * 17) >> first) & 15; turns != 0; turns &= turns - 1) {
    const int turn = std::countr_zero(turns);
    const int direction = (first + turn) & direction_bits;
    const Point next = place + steps[direction];
    Cell& cell = *cells_.at(next);
    if (cell == CellStates::unknown && (cells_.fetch(task, next) & CellStates::closed) != 0)
        [[unlikely]] {
      continue;
    }
    push<Style>(task, next, cell,
                cost + price_of<Style>(cell, turn != 3 && (entry & is_start) == 0), direction);
  }
}

void CellAStar::trace(const Task& task, Point last, RouteLine& line) {
  line.clear();
  const auto opens = [&](Point cell) { return (entry_at(cell) & (opens_from | opens_to)) != 0; };
  for (Point cell = last, after = last;;) {
    const int entry = entry_at(cell);
    const auto heading = Direction(entry & direction_bits);
    const bool is_first = (entry & is_start) != 0;
    const Point before = is_first ? cell : cell - steps[heading];
    // A route begins and ends at its doors, not on the floor behind them. But the one cell between
    // a door and an obstacle may be no floor yet.
    const bool is_behind_door = (cell == last && opens(before)) || (is_first && opens(after));
    if (!is_behind_door || (!opens(cell) && !task.walkable.test(cell))) line.add(cell);
    if (opens(cell)) {
      const bool leaves = (entry & opens_from) != 0;
      line.openings.push_back(
          {cell, (leaves ? task.from : task.to).instance(), leaves ? heading : opposite(heading)});
    }
    if (is_first) break;
    after = std::exchange(cell, before);
  }
  std::reverse(line.points.begin(), line.points.end());
  std::reverse(line.openings.begin(), line.openings.end());
}

template <RouteStyle Style>
bool CellAStar::search(const Task& task, RouteLine& line) {
  push_starts<Style>(task);
  // A winding way to a cell is settled when the cell is pushed. If that is the only goal, there is
  // no need to wait for its turn, which on the map's edge comes after all other cells.
  const Point goal = task.goal.corner();
  const Cell* const only_goal = Style == RouteStyle::winding && task.goal.area() == 1 &&
                                        task.terrain.bounds.contains(goal) &&
                                        task.to.is_reached_at(goal)
                                    ? &cells_.fetch(task, goal)
                                    : nullptr;
  for (std::int64_t cells_before_region_test =
           PassableRegions::cells_before_region_test(task.terrain, task.to);
       !queue_.empty();) {
    if (only_goal != nullptr && (*only_goal & CellStates::visited) != 0) {
      trace(task, goal, line);
      return true;
    }
    const auto [estimate, step] = queue_.pop();
    const Point place{step.x, step.y};
    Cell& cell = *cells_.at(place);
    if (Style != RouteStyle::winding) {
      if ((cell & CellStates::visited) != 0) continue;
      visit(cell, step.entry);
    }
    workspace_.spend(4);
    const bool is_special = (cell & CellStates::is_special) != 0;
    if (is_special && task.goal.contains(place) && task.to.is_reached_at(place)) {
      trace(task, place, line);
      return true;
    }
    if (cells_before_region_test-- == 0) {
      regions_.look_at(task.terrain.passable, task.terrain.bounds);
      if (!regions_.may_meet(task.from, task.to)) return false;
    }
    const std::int64_t cost = estimate - cost_ahead<Style>(place, task.goal);
    if (is_special) {
      expand<Style>(task, place, cost, step.entry);
    } else {
      expand_in_the_open<Style>(task, place, cost, step.entry);
    }
  }
  return false;
}

bool CellAStar::find(const Terrain& terrain, RouteEnd from, RouteEnd to, RouteStyle style,
                     std::uint64_t noise_stream, RouteLine& line) {
  const Profiler::Scope weighed =
      workspace_.weigh(style == RouteStyle::winding ? weight::usual : weight::route_search);
  from.relax_if_floorless(terrain.passable);
  to.relax_if_floorless(terrain.passable);
  const Task task{terrain,
                  from,
                  to,
                  style,
                  noise_stream,
                  workspace_.layers.cells_of(walkable_set),
                  workspace_.layers.routed(),
                  to.reach()};
  cells_.start(workspace_.drawing.size);
  queue_.clear();
  return style == RouteStyle::elbow      ? search<RouteStyle::elbow>(task, line)
         : style == RouteStyle::shortest ? search<RouteStyle::shortest>(task, line)
                                         : search<RouteStyle::winding>(task, line);
}

}  // namespace mapgen
