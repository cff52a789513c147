#include "generate/routing/route_search.hpp"

#include <algorithm>

#include "generate/routing/box_tree.hpp"

namespace mapgen {
namespace {

constexpr int step_cost = 10;
// Dearer than any way round, on the largest map.
constexpr std::int64_t last_resort = std::int64_t{1} << 32;

// Smooth hills from 0 to 255, a few cells across.
int hill_at(std::uint64_t stream, Point cell) {
  constexpr int span = 4;
  const auto corner = [&](int right, int down) {
    const std::uint64_t index = (cell.y / span + down) * 65'536 + cell.x / span + right;
    return static_cast<int>(derive(stream, index) >> 56);
  };
  const int across = cell.x % span;
  const int down = cell.y % span;
  const int top = corner(0, 0) * (span - across) + corner(1, 0) * across;
  const int bottom = corner(0, 1) * (span - across) + corner(1, 1) * across;
  return (top * (span - down) + bottom * down) / (span * span);
}

}  // namespace

void RouteSearch::prepare() {
  const Size size = workspace_.drawing.size;
  if (settled_.size() != size) {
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
  pushed_ = 0;
}

void RouteSearch::push(const Task& task, Point cell, std::int64_t cost, int entry) {
  queue_.push_back({cost + task.cost_ahead * gap_between(Box::at(cell), task.goal), pushed_++,
                    static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y),
                    static_cast<std::uint8_t>(entry)});
  std::push_heap(queue_.begin(), queue_.end());
}

void RouteSearch::settle(Point cell, int entry) {
  touched_.push_back(cell);
  settled_.set(cell);
  entry_at(cell) = static_cast<std::uint8_t>(entry);
}

void RouteSearch::push_starts(const Task& task) {
  const Box reach = task.from.reach().clipped(task.terrain.bounds);
  if (reach.empty()) return;
  workspace_.spend(reach.area());
  Shape{reach}.for_each_word([&](int y, int index, Word bits) {
    for (bits &= task.terrain.passable.row(y)[index]; bits != 0; bits &= bits - 1) {
      const Point cell{index * 64 + std::countr_zero(bits), y};
      if (!task.from.is_reached_at(cell)) continue;
      const bool paints_edge = !task.terrain.inner.contains(cell) && !task.walkable.test(cell);
      push(task, cell, paints_edge ? last_resort : 0, is_start);
      if (task.style == RouteStyle::winding) settle(cell, is_start);
    }
  });
}

std::int64_t RouteSearch::cost_of(const Task& task, Point cell, bool turns) const {
  if (!task.terrain.inner.contains(cell)) return last_resort;
  if (task.style == RouteStyle::shortest) return step_cost;
  // A way looks better with a cell between it and what it passes, and when it joins another.
  const bool scrapes = !task.terrain.passable.all(Box::at(cell).grown(1));
  const bool is_shared = workspace_.layers.routed().test(cell) && task.walkable.test(cell);
  if (task.style == RouteStyle::elbow) {
    return step_cost + (turns ? 8 : 0) + (is_shared ? -2 : scrapes ? 6 : 0);
  }
  if (is_shared) return step_cost;
  const int hill = hill_at(task.noise_stream, cell);
  return step_cost + hill * hill / 400 + (scrapes ? 30 : 0);
}

void RouteSearch::expand(const Task& task, const Step& step) {
  const Point cell{step.x, step.y};
  const std::int64_t cost = step.estimate - task.cost_ahead * gap_between(Box::at(cell), task.goal);
  const int heading = step.entry & direction_bits;
  const bool is_in_wall = (step.entry & (opens_from | opens_to)) != 0;
  // Straight on comes last, to win ties.
  for (int turn = is_in_wall ? 4 : 1; turn <= 4; ++turn) {
    const auto direction = Direction((heading + turn) % 4);
    const Point next = cell + steps[direction];
    if (!task.terrain.bounds.contains(next) || settled_.test(next) ||
        task.terrain.avoids(next, task.from, task.to)) {
      continue;
    }
    const int opening = task.from.opens_at({next, direction})           ? opens_from
                        : task.to.opens_at({next, opposite(direction)}) ? opens_to
                                                                        : 0;
    if (opening == 0 && !task.terrain.passable.test(next)) continue;
    std::int64_t price = cost_of(task, next, turn != 4 && (step.entry & is_start) == 0);
    if (opening != 0 && task.style != RouteStyle::shortest) price += 2 * step_cost;
    // Where the route could paint an end's wall, a door is still the better way through it.
    if (opening == 0 && (task.from.is_wall(next) || task.to.is_wall(next)))
      price += 100 * step_cost;
    push(task, next, cost + price, direction | opening);
    // A winding way need not be the cheapest, so its cells are not offered twice.
    if (task.style == RouteStyle::winding) settle(next, direction | opening);
  }
}

void RouteSearch::trace(const Task& task, Point last, RouteLine& line) {
  line.clear();
  const auto opens = [&](Point cell) { return (entry_at(cell) & (opens_from | opens_to)) != 0; };
  for (Point cell = last, after = last;;) {
    const int entry = entry_at(cell);
    const bool is_first = (entry & is_start) != 0;
    const Point before = is_first ? cell : cell - steps[entry & direction_bits];
    // A route begins and ends at its doors, not on the floor behind them.
    if (!(cell == last && opens(before)) && !(is_first && opens(after))) line.add(cell);
    if (opens(cell)) {
      line.openings.push_back({cell, ((entry & opens_from) != 0 ? task.from : task.to).instance()});
    }
    if (is_first) break;
    after = std::exchange(cell, before);
  }
  std::reverse(line.points.begin(), line.points.end());
  std::reverse(line.openings.begin(), line.openings.end());
}

bool RouteSearch::find(const Terrain& terrain, RouteEnd from, RouteEnd to, RouteStyle style,
                       std::uint64_t noise_stream, RouteLine& line) {
  from.settle_for_less(terrain.passable);
  to.settle_for_less(terrain.passable);
  // Guessing high gives up the very shortest way for a much smaller search.
  constexpr std::array<int, 3> costs_ahead = {step_cost + 3, step_cost, 3 * step_cost};
  const Task task{terrain,      from,
                  to,           style,
                  noise_stream, workspace_.layers.cells_of(walkable_set),
                  to.reach(),   costs_ahead[static_cast<int>(style)]};
  prepare();
  push_starts(task);
  while (!queue_.empty()) {
    std::pop_heap(queue_.begin(), queue_.end());
    const Step step = queue_.back();
    queue_.pop_back();
    const Point cell{step.x, step.y};
    if (style != RouteStyle::winding) {
      if (settled_.test(cell)) continue;
      settle(cell, step.entry);
    }
    workspace_.spend(4);
    if (task.goal.contains(cell) && to.is_reached_at(cell)) {
      trace(task, cell, line);
      return true;
    }
    expand(task, step);
  }
  return false;
}

}  // namespace mapgen
