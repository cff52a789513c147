#include "generate/routing/route_search.hpp"

#include <algorithm>

#include "generate/routing/box_tree.hpp"
#include "generate/routing/window.hpp"

namespace mapgen {
namespace {

constexpr int step_cost = 10;
// Dearer than any way round, on the largest map.
constexpr std::int64_t last_resort = std::int64_t{1} << 32;

// For each cell still to go. Guessing high gives up the very shortest way for a much smaller
// search.
template <RouteStyle Style>
int cost_ahead(Point cell, Box goal) {
  constexpr std::array<int, 3> guesses = {step_cost + 3, step_cost, 3 * step_cost};
  return guesses[static_cast<int>(Style)] * gap_between(Box::at(cell), goal);
}

// Smooth hills from 0 to 255, a few cells across.
unsigned hill_at(std::uint64_t stream, Point cell) {
  constexpr unsigned span = 4;
  const auto x = static_cast<unsigned>(cell.x);
  const auto y = static_cast<unsigned>(cell.y);
  const auto corner = [&](unsigned right, unsigned down) {
    const std::uint64_t index = (y / span + down) * 65'536 + x / span + right;
    return static_cast<unsigned>(derive(stream, index) >> 56);
  };
  const unsigned across = x % span;
  const unsigned down = y % span;
  const unsigned top = corner(0, 0) * (span - across) + corner(1, 0) * across;
  const unsigned bottom = corner(0, 1) * (span - across) + corner(1, 1) * across;
  return (top * (span - down) + bottom * down) / (span * span);
}

// The sides of a window that are set, as a bit for each Direction.
constexpr unsigned directions_in(Window window) {
  return ((window >> 1) & 1) | ((window >> 4) & 2) | ((window >> 5) & 4) | (window & 8);
}

}  // namespace

void RouteSearch::prepare() {
  const Size size = workspace_.drawing.size;
  if (settled_.size() != size || std::ssize(settled_.words()) < touched_.size()) {
    settled_.reset(size);
  } else {
    for (const Point cell : touched_) settled_.clear(cell);
  }
  if (entries_capacity_ < size.area()) {
    entries_capacity_ = size.area();
    entries_ = std::make_unique_for_overwrite<std::uint8_t[]>(entries_capacity_);
  }
  touched_.clear();
  queue_.clear();
}

inline void RouteSearch::settle(Point cell, int entry) {
  touched_.push_back(cell);
  settled_.set(cell);
  entry_at(cell) = static_cast<std::uint8_t>(entry);
}

template <RouteStyle Style>
inline void RouteSearch::push(const Task& task, Point cell, std::int64_t cost, int entry) {
  queue_.push(cost + cost_ahead<Style>(cell, task.goal),
              {static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y), entry});
  // A winding way need not be the cheapest, so its cells are not offered twice.
  if (Style == RouteStyle::winding) settle(cell, entry);
}

template <RouteStyle Style>
void RouteSearch::push_starts(const Task& task) {
  workspace_.spend(task.from.for_each_footing(task.terrain, [&](Point cell) {
    const bool paints_edge = !task.terrain.inner.contains(cell) && !task.walkable.test(cell);
    push<Style>(task, cell, paints_edge ? last_resort : 0, is_start);
  }));
}

// For a cell that is not one of the map's outermost.
template <RouteStyle Style>
inline std::int64_t RouteSearch::cost_of(const Task& task, Point cell, bool turns) const {
  if (Style == RouteStyle::shortest) return step_cost;
  // A way looks better with a cell between it and what it passes, and when it joins another.
  const bool scrapes = window_at(task.terrain.passable, cell) != whole_window;
  const bool is_shared = task.routed.test(cell) && task.walkable.test(cell);
  if (Style == RouteStyle::elbow) {
    return step_cost + (turns ? 8 : 0) + (is_shared ? -2 : scrapes ? 6 : 0);
  }
  if (is_shared) return step_cost;
  const unsigned hill = hill_at(task.noise_stream, cell);
  return step_cost + hill * hill / 400 + (scrapes ? 30 : 0);
}

template <RouteStyle Style>
void RouteSearch::expand(const Task& task, Point cell, std::int64_t cost, int entry) {
  const bool is_in_wall = (entry & (opens_from | opens_to)) != 0;
  // Straight on comes last, to win ties.
  for (int turn = is_in_wall ? 4 : 1; turn <= 4; ++turn) {
    const auto direction = Direction((entry + turn) & direction_bits);
    const Point next = cell + steps[direction];
    if (!task.terrain.bounds.contains(next) || settled_.test(next) ||
        task.terrain.avoids(next, task.from, task.to)) {
      continue;
    }
    const int opening = task.from.opens_at({next, direction})           ? opens_from
                        : task.to.opens_at({next, opposite(direction)}) ? opens_to
                                                                        : 0;
    if (opening == 0 && !task.terrain.passable.test(next)) continue;
    std::int64_t price = task.terrain.inner.contains(next)
                             ? cost_of<Style>(task, next, turn != 4 && (entry & is_start) == 0)
                             : last_resort;
    if (opening != 0 && Style != RouteStyle::shortest) price += 2 * step_cost;
    // Where the route could paint an end's wall, a door is still the better way through it.
    if (opening == 0 && (task.from.is_wall(next) || task.to.is_wall(next)))
      price += 100 * step_cost;
    push<Style>(task, next, cost + price, direction | opening);
  }
}

// What expand() does far from the edges and from walls that may be opened, where most cells are.
template <RouteStyle Style>
inline void RouteSearch::expand_in_the_open(const Task& task, Point cell, std::int64_t cost,
                                            int entry) {
  const unsigned open =
      directions_in(window_at(task.terrain.passable, cell) & ~window_at(settled_, cell));
  const int first = (entry + 1) & direction_bits;
  for (unsigned turns = ((open * 17) >> first) & 15; turns != 0; turns &= turns - 1) {
    const int turn = std::countr_zero(turns);
    const int direction = (first + turn) & direction_bits;
    const Point next = cell + steps[direction];
    if (task.terrain.avoids(next, task.from, task.to)) continue;
    push<Style>(task, next, cost + cost_of<Style>(task, next, turn != 3 && (entry & is_start) == 0),
                direction);
  }
}

void RouteSearch::trace(const Task& task, Point last, RouteLine& line) {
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
bool RouteSearch::search(const Task& task, RouteLine& line) {
  push_starts<Style>(task);
  const Box open_ground = task.terrain.inner.grown(-1);
  for (std::int64_t patience = PassableRegions::patience(task.terrain, task.to); !queue_.empty();) {
    const auto [estimate, step] = queue_.pop();
    const Point cell{step.x, step.y};
    if (Style != RouteStyle::winding) {
      if (settled_.test(cell)) continue;
      settle(cell, step.entry);
    }
    workspace_.spend(4);
    if (task.goal.contains(cell) && task.to.is_reached_at(cell)) {
      trace(task, cell, line);
      return true;
    }
    if (patience-- == 0) {
      regions_.look_at(task.terrain.passable, task.terrain.bounds);
      if (!regions_.may_meet(task.from, task.to)) return false;
    }
    const std::int64_t cost = estimate - cost_ahead<Style>(cell, task.goal);
    if (open_ground.contains(cell) && !task.around_from.contains(cell) &&
        !task.around_to.contains(cell)) {
      expand_in_the_open<Style>(task, cell, cost, step.entry);
    } else {
      expand<Style>(task, cell, cost, step.entry);
    }
  }
  return false;
}

bool RouteSearch::find(const Terrain& terrain, RouteEnd from, RouteEnd to, RouteStyle style,
                       std::uint64_t noise_stream, RouteLine& line) {
  from.settle_for_less(terrain.passable);
  to.settle_for_less(terrain.passable);
  const Task task{terrain,
                  from,
                  to,
                  noise_stream,
                  workspace_.layers.cells_of(walkable_set),
                  workspace_.layers.routed(),
                  to.reach(),
                  from.around_walls(),
                  to.around_walls()};
  prepare();
  return style == RouteStyle::elbow      ? search<RouteStyle::elbow>(task, line)
         : style == RouteStyle::shortest ? search<RouteStyle::shortest>(task, line)
                                         : search<RouteStyle::winding>(task, line);
}

}  // namespace mapgen
