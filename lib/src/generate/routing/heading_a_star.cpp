#include "generate/routing/heading_a_star.hpp"

#include <algorithm>

#include "generate/routing/heading_task.hpp"

namespace mapgen {
namespace {

// Shunning straight runs can make a route bulge out and come back beside itself. This cuts such
// bulges off. They are always short, so only the last few cells are compared.
void cut_bulges(std::vector<PathCell>& way) {
  constexpr int longest = 32;
  const auto is_plain = [&](int index) {
    return way[index].opens == no_instance && way[index].bridge_plan < 0;
  };
  int kept = 0;
  for (int index = 0; index < std::ssize(way); ++index) {
    const Point cell = way[index].cell;
    const bool may_cut = is_plain(index);
    for (int earlier = kept - 1;
         may_cut && earlier >= std::max(kept - longest, 0) && is_plain(earlier); --earlier) {
      if (gap_between(Box::at(way[earlier].cell), Box::at(cell)) == 1) kept = earlier + 1;
    }
    way[kept++] = way[index];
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

}  // namespace

void HeadingAStar::prepare(const Task& task) {
  for (const std::int64_t word : touched_words_) visited_[word] = 0;
  touched_words_.clear();
  bounds_ = task.terrain.bounds;
  heading_bits_ = task.prices.keeps_headings() ? 2 : 0;
  const std::int64_t states = bounds_.area() << heading_bits_;
  if (std::ssize(entries_) < states) {
    entries_.resize(states);
    visited_.resize(states / 64 + 1);
  }
  queue_.clear();
}

inline std::int64_t HeadingAStar::state_of(Point cell, int heading) const {
  const std::int64_t index = (cell.y - bounds_.y) * bounds_.width + cell.x - bounds_.x;
  return heading_bits_ == 0 ? index : 4 * index + heading;
}

inline void HeadingAStar::visit(std::int64_t state, Entry entry) {
  Word& word = visited_[state >> 6];
  if (word == 0) touched_words_.push_back(state >> 6);
  word |= Word{1} << (state & 63);
  entries_[state] = entry;
}

inline void HeadingAStar::push(const Task& task, Point cell, std::int64_t cost, Entry entry,
                               RecentTurns recent) {
  queue_.push(cost + task.guess_at(cell), {static_cast<std::int16_t>(cell.x),
                                           static_cast<std::int16_t>(cell.y), entry, recent});
}

// A start is visited in every heading, since a route into it could as well begin there.
void HeadingAStar::push_start(const Task& task, Point cell) {
  if (is_visited(state_of(cell, 0))) return;
  const Entry start{.is_start = 1};
  for (int heading = 0; heading < 4; ++heading) visit(state_of(cell, heading), start);
  const std::int64_t price =
      task.paintable.test(cell) ? task.price_of_entering(cell, cell) : std::int64_t{0};
  if (price != style_prices::forbidden) push(task, cell, price, start, {});
}

// Whether a bridge here would touch one of the last few of the way to `step`.
bool HeadingAStar::meets_own_bridge(Box bridge, const Step& step) const {
  Point cell = step.cell();
  Entry entry = step.entry;
  for (int left = 2 * limits::bridge_length; left > 0 && entry.is_start == 0; --left) {
    const Point back = steps[opposite(Direction(entry.heading))];
    if (entry.bridged > 0 &&
        gap_between(bridge, Box::between(cell + back, cell + back * entry.bridged)) <= 1)
      return true;
    cell = cell + back * (entry.bridged + 1);
    entry = entries_[state_of(cell, entry.previous_heading)];
  }
  return false;
}

void HeadingAStar::push_bridge(const Task& task, const Step& step, std::int64_t cost, Entry entry) {
  const Point bank = step.cell();
  const Point onward = steps[entry.heading];
  const Point side{onward.y, onward.x};
  const int bridge_plan = task.bridge_plan_at(bank + onward);
  if (bridge_plan < 0 || task.bridges->test(bank)) return;
  const BitGrid& crossed = task.workspace.unsealed(task.route.bridge_plans[bridge_plan].crossed);
  Point cell = bank;
  for (int length = 0; length <= limits::bridge_length; ++length) {
    cell = cell + onward;
    if (!bounds_.contains(cell)) return;
    workspace_.spend(1);
    const std::int64_t price = task.price_of_entering(cell, cell - onward);
    if (price == style_prices::forbidden) return;
    cost += price;
    if (!crossed.test(cell)) {
      entry.bridged = length;
      if (task.terrain.passable.test(cell) && !task.bridges->test(cell) &&
          !is_visited(state_of(cell, entry.heading)) &&
          !meets_own_bridge(Box::between(bank + onward, cell - onward), step)) {
        push(task, cell, cost, entry, {});
      }
      return;
    }
    // Each cell is dearer than the last, and more so where it only skirts a bank.
    cost += 8 * style_prices::step + 2 * style_prices::step * length;
    for (const Point beside : {cell + side, cell - side}) {
      if (task.bridges->has(beside)) return;
      if (!crossed.has(beside)) cost += 4 * style_prices::step;
    }
  }
}

void HeadingAStar::expand(const Task& task, const Step& step, std::int64_t cost) {
  const Point cell = step.cell();
  const Entry came = step.entry;
  const Surroundings around = task.surroundings_of(cell);
  // Straight on comes last, to win ties.
  for (int turn = came.opens() ? 4 : 1; turn <= 4; ++turn) {
    const auto out = Direction((came.heading + turn) % 4);
    const Point next = cell + steps[out];
    const bool doubles_back =
        came.is_start == 0 && (turn == 2 || (came.follows_start == 0 && came.bridged == 0 &&
                                             opposite(out) == came.previous_heading));
    if (doubles_back || !bounds_.contains(next) || is_visited(state_of(next, out))) continue;
    Entry entry{.heading = out, .previous_heading = came.heading, .follows_start = came.is_start};
    std::int64_t price = task.price_of_leaving(around, step, out);
    if (price == style_prices::forbidden) continue;

    if (task.from.opens_at({next, out})) {
      entry.opens_from = 1;
      price += task.price_of_door(task.from, {next, out});
    } else if (task.to.opens_at({next, opposite(out)})) {
      entry.opens_to = 1;
      price += task.price_of_door(task.to, {next, opposite(out)});
    } else if ((around.blocked & window_bit(steps[out])) != 0) {
      if (task.bridges != nullptr && !came.opens()) push_bridge(task, step, cost + price, entry);
      continue;
    } else if (task.from.is_wall(next) || task.to.is_wall(next)) {
      // Where the route could paint an end's wall, a door is still the better way through it.
      price += 100 * style_prices::step;
    }
    const std::int64_t entering = task.price_of_entering(next, cell);
    if (entering == style_prices::forbidden) continue;
    push(task, next, cost + price + entering, entry,
         step.recent.after(came.is_start != 0 ? out : Direction(came.heading), out));
  }
}

void HeadingAStar::trace(const Task& task, const Step& last) {
  way_.clear();
  Point cell = last.cell();
  for (Entry entry = last.entry; entry.is_start == 0;) {
    const auto heading = Direction(entry.heading);
    way_.push_back({cell});
    if (entry.opens_from != 0) way_.back() = {cell, task.from.instance(), heading};
    if (entry.opens_to != 0) way_.back() = {cell, task.to.instance(), opposite(heading)};
    cell = cell - steps[heading];
    for (int left = entry.bridged; left > 0; --left, cell = cell - steps[heading]) {
      way_.push_back({.cell = cell, .bridge_plan = task.bridge_plan_at(cell)});
    }
    entry = entries_[state_of(cell, entry.previous_heading)];
  }
  way_.push_back({cell});
  // A route begins and ends at its doors, not on the floor behind them.
  const auto drop_floor = [&] {
    if (way_.size() > 1 && way_[way_.size() - 2].opens != no_instance &&
        task.walkable.test(way_.back().cell)) {
      way_.pop_back();
    }
  };
  drop_floor();
  std::reverse(way_.begin(), way_.end());
  if (task.to.is_reached_at(last.cell())) drop_floor();
  if (task.prices.wanders) cut_bulges(way_);
  own_cells_ = static_cast<int>(way_.size());
}

bool HeadingAStar::search(const Task& task) {
  const RouteNetwork* network = task.network;
  std::int64_t cells_before_asking = PassableRegions::cells_before_asking(task.terrain, task.to);
  while (!queue_.empty()) {
    const auto [estimate, step] = queue_.pop();
    const Point cell = step.cell();
    if (step.entry.is_start == 0) {
      const std::int64_t state = state_of(cell, step.entry.heading);
      if (is_visited(state)) continue;
      visit(state, step.entry);
    }
    workspace_.spend(4);
    const RiverCourse::Bank bank =
        task.river != nullptr ? task.river->bank_at(cell) : RiverCourse::Bank::inland;
    if (bank == RiverCourse::Bank::barred) continue;
    if (task.river != nullptr ? bank == RiverCourse::Bank::mouth : task.may_end_at(step)) {
      trace(task, step);
      return true;
    }
    if (network != nullptr && network->leads_to(cell, task.to.instance()) &&
        task.terrain.passable.test(cell)) {
      trace(task, step);
      --own_cells_;
      if (network->follow(way_, task.terrain.passable)) return true;
      network = nullptr;
    }
    if (cells_before_asking-- == 0 && task.river == nullptr) {
      regions_.look_at(task.workspace.unsealed(task.route.crossable), bounds_);
      if (!regions_.may_meet(task.from, task.to)) return false;
    }
    expand(task, step, estimate - task.guess_at(cell));
  }
  return false;
}

bool HeadingAStar::find(const Request& request, RouteEnd from, RouteEnd to, RouteLine& line) {
  from.relax_if_floorless(request.terrain.passable);
  to.relax_if_floorless(request.terrain.passable);
  const Task task(request, from, to, workspace_);
  prepare(task);
  const auto start = [&](Point cell) { push_start(task, cell); };
  if (task.river != nullptr) {
    task.river->for_each_spring(bounds_, start);
  } else {
    workspace_.spend(from.for_each_footing(task.terrain, start));
  }
  if (!search(task)) return false;
  workspace_.spend(std::ssize(way_));
  make_line(way_, line);
  return true;
}

}  // namespace mapgen
