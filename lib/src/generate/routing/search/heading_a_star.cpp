#include "generate/routing/search/heading_a_star.hpp"

#include <algorithm>
#include <type_traits>

#include "generate/routing/search/heading_task.hpp"

namespace mapgen {
namespace {

// With these and the price of one step, a cost is below the dearest that a mark can tell.
constexpr int open_estimate = 1 << 14;
constexpr int open_toll = 1 << 13;

}  // namespace

void HeadingAStar::prepare(const Task& task) {
  visited_ += mark_range;
  if (visited_ < mark_range) std::ranges::fill(marks_, 0);
  bounds_ = task.terrain.bounds;
  pitch_ = bounds_.width;
  first_index_ = bounds_.y * pitch_ + bounds_.x;
  heading_mask_ = task.prices.keeps_headings() ? 3 : 0;
  const std::int64_t states = bounds_.area() * (heading_mask_ + 1);
  if (std::ssize(marks_) < states) marks_.resize(states);
  queue_.clear();
  surroundings_.start(bounds_);
  if (task.prices.is_rough) roughness_.start(task.land_stream);
}

// A way as cheap as the best so far is pushed too, since the latest wins a tie.
[[gnu::always_inline]] inline bool HeadingAStar::raise_mark(std::ptrdiff_t state,
                                                            std::int64_t cost) {
  const Mark mark = visited_ - 1 - static_cast<Mark>(cost);
  if (mark < marks_[state]) return false;
  marks_[state] = mark;
  return true;
}

template <HeadingAStar::Variant Known>
[[gnu::always_inline]] inline void HeadingAStar::push(const Task& task, Step step,
                                                      std::int64_t cost) {
  if (raise_mark(state_of<Known>(step.cell(), step.entry().heading()),
                 std::min<std::int64_t>(cost, dearest_marked)))
    queue_.push(cost + task.guess_at<Known>(step.cell()), step);
}

// A start is visited in every heading, since a route into it could as well begin there.
template <HeadingAStar::Variant Known>
[[gnu::noinline]] void HeadingAStar::push_starts(const Task& task) {
  const std::int64_t least_price = task.price_of_any_start();
  const auto push_start = [&](Point cell) {
    Mark* const marks = &marks_[state_of<Known>(cell, north)];
    if (*marks >= visited_) return;
    std::fill_n(marks, headings_in<Known>(), visited_ + Entry::start);
    const std::int64_t price = task.price_of_start(cell);
    if (price != style_prices::forbidden)
      queue_.push(price - least_price + task.guess_at<Known>(cell), Step(cell, {Entry::start}));
  };
  if (const RiverCourse* const river = task.river_of<Known>()) {
    river->for_each_spring(bounds_, push_start);
  } else {
    workspace_.spend(task.from.for_each_footing(task.terrain, push_start));
  }
}

// Whether a bridge here would touch one of the last few of the way to `step`.
bool HeadingAStar::meets_own_bridge(Box bridge, Step step) const {
  Point cell = step.cell();
  Entry entry = step.entry();
  for (int left = 2 * limits::bridge_length; left > 0 && !entry.is_start(); --left) {
    const Point back = steps[opposite(entry.heading())];
    if (entry.bridged() > 0 &&
        gap_between(bridge, Box::between(cell + back, cell + back * entry.bridged())) <= 1)
      return true;
    cell = cell + back * (entry.bridged() + 1);
    entry = entry_at(cell, entry.previous_heading());
  }
  return false;
}

void HeadingAStar::push_bridge(const Task& task, Step step, std::int64_t cost, Entry entry) {
  const Point bank = step.cell();
  const Point onward = steps[entry.heading()];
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
      if (task.terrain.passable.test(cell) && !task.bridges->test(cell) &&
          !is_visited(cell, entry.heading()) &&
          !meets_own_bridge(Box::between(bank + onward, cell - onward), step)) {
        push<Variant::other>(task, Step(cell, entry.with(length << Entry::bridged_shift)), cost);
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

// A step onto a cell that may be a door, a bridge, the map's edge or avoided.
template <HeadingAStar::Variant Known>
[[gnu::noinline]] void HeadingAStar::push_special(const Task& task, Step from, Step to,
                                                  std::int64_t cost, bool is_blocked) {
  const Point next = to.cell();
  const Direction out = to.entry().heading();
  const bool is_wall_of_from = task.from.is_wall(next);
  if (is_wall_of_from && task.from.takes_door({next, out})) {
    to = {next, to.entry().with(Entry::door_of_from), to.recent()};
    cost += task.price_of_door(task.from, {next, out});
  } else if (task.to.opens_at({next, opposite(out)})) {
    to = {next, to.entry().with(Entry::door_of_to), to.recent()};
    cost += task.price_of_door(task.to, {next, opposite(out)});
  } else if (is_blocked) {
    if (task.bridges != nullptr && !from.entry().opens()) push_bridge(task, from, cost, to.entry());
    return;
  } else if (is_wall_of_from || task.to.is_wall(next)) {
    // Where the route could paint an end's wall, a door is still the better way through it.
    cost += 100 * style_prices::step;
  }
  const std::int64_t entering = task.price_of_entering<Known>(next, from.cell());
  if (entering != style_prices::forbidden) push<Known>(task, to, cost + entering);
}

// `heading` is the step's own, as a constant where that pays.
template <HeadingAStar::Variant Known, HeadingAStar::Site At, typename Heading>
[[gnu::always_inline]] inline void HeadingAStar::push_ways_out(const Task& task, Step step,
                                                               std::int64_t estimate,
                                                               const Packed& packed,
                                                               Heading heading) {
  constexpr bool is_open = At == Site::open;
  constexpr bool is_start = At == Site::start;
  const Point cell = step.cell();
  const Entry came = step.entry();
  const Task::Standing here = task.standing_at<Known>(step, is_start, packed, roughness_);
  const Window special = is_open ? 0 : packed.special();
  Window ways = special | ~here.around.blocked();
  if (At == Site::any && came.opens()) ways &= window_beside(heading);
  // It does not turn the same way twice running.
  if (is_open || (!is_start && came.bridged() == 0))
    ways &= ~window_beside(opposite(came.previous_heading()));
  const std::int64_t cost = estimate - task.guess_at<Known>(cell, packed.gap({}));
  const std::ptrdiff_t headings = headings_in<Known>();
  const std::ptrdiff_t first_state = state_of<Known>(cell, north);
  // Straight on comes last, to win ties. Only a start may turn back.
#pragma GCC unroll 4
  for (int turn = 1; turn <= 4; ++turn) {
    const auto out = Direction((heading + turn) % 4);
    if ((turn == 2 && !is_start) || (ways & window_beside(out)) == 0) continue;
    const Point next = cell + steps[out];
    const bool is_special = (special & window_beside(out)) != 0;
    const std::ptrdiff_t state =
        first_state + (steps[out].y * pitch_ + steps[out].x) * headings + (out & (headings - 1));
    if ((is_special && !bounds_.contains(next)) || marks_[state] >= visited_) continue;
    const Direction in = is_start ? out : Direction(heading);
    const int price = task.price_of_leaving<Known>(here, in, out);
    if (price < 0) continue;
    const Entry entry = Entry::of(out, in);
    const RecentTurns recent =
        Known == Variant::tidy ? RecentTurns{} : step.recent().after(in, out);
    if (is_special) {
      push_special<Known>(task, step, step.onward(out, entry, recent), cost + price,
                          (here.around.blocked() & window_beside(out)) != 0);
      continue;
    }
    const std::int64_t toll = task.toll_at<Known>(next, cell);
    if (toll == style_prices::forbidden) continue;
    const Step onward = step.onward(out, entry, recent);
    const std::int64_t total = cost + price + toll;
    const std::int64_t key = total + task.guess_at<Known>(next, packed.gap(steps[out]));
    if (is_open && toll <= open_toll) {
      if (raise_mark(state, total)) queue_.push_in_window(key, onward);
    } else if (raise_mark(state, std::min<std::int64_t>(total, dearest_marked))) {
      queue_.push(key, onward);
    }
  }
}

template <HeadingAStar::Variant Known>
[[gnu::noinline]] void HeadingAStar::expand_start(const Task& task, Step step,
                                                  std::int64_t estimate) {
  const Point cell = step.cell();
  const auto mark_towards = [&](Direction out) {
    return marks_[state_of<Known>(cell + steps[out], out)];
  };
  // Many starts lie among others.
  if (bounds_.grown(-1).contains(cell) &&
      std::min({mark_towards(north), mark_towards(east), mark_towards(south),
                mark_towards(west)}) >= visited_)
    return;
  push_ways_out<Known, Site::start>(
      task, step, estimate, surroundings_.at(task.source, cell.x - bounds_.x, cell.y - bounds_.y),
      std::integral_constant<Direction, north>{});
}

template <HeadingAStar::Variant Known, Direction In>
[[gnu::noinline]] void HeadingAStar::expand_near_special(const Task& task, Step step,
                                                         std::int64_t estimate,
                                                         const Packed& packed) {
  push_ways_out<Known, Site::any>(task, step, estimate, packed,
                                  std::integral_constant<Direction, In>{});
}

// With nothing round it, a `tidy` step has no price but its own and that of a turn.
template <Direction In>
[[gnu::always_inline]] inline bool HeadingAStar::expand_in_the_clear(Queued& at,
                                                                     const Packed& packed) {
  const auto [estimate, step] = at;
  constexpr style_prices::StylePrices prices = style_prices::prices_of(RouteStyle::tidy);
  static_assert(prices.far_guess == 0);
  const unsigned plain_key = static_cast<unsigned>(estimate) + style_prices::step + packed.jitter();
  const Mark plain_mark = visited_ - 1 - plain_key + prices.guess * packed.gap({});
  Mark* const marks = &marks_[state_of<Variant::tidy>(step.cell(), north)];
#pragma GCC unroll 3
  for (const int turn : {1, 3, 0}) {
    const auto out = Direction((In + turn) % 4);
    const int price = turn != 0 ? prices.turn : 0;
    Mark& best = marks[4 * (steps[out].y * pitch_ + steps[out].x) + out];
    if (plain_mark - price < best ||
        (turn != 0 && step.entry().previous_heading() == opposite(out)))
      continue;
    best = plain_mark - price;
    const unsigned key = plain_key + price + prices.guess * packed.gap_change(out);
    const Step onward = step.onward(out, Entry::of(out, In), {});
    // Nothing that waits has a lower key than `estimate`, and the latest wins a tie.
    if (turn == 0 && key <= estimate) {
      at = {key, onward};
      queue_.expect_from(key);
      return true;
    }
    queue_.push_expected(key, onward);
  }
  return false;
}

template <HeadingAStar::Variant Known, Direction In>
[[gnu::always_inline]] inline bool HeadingAStar::expand_heading(const Task& task, Queued& at,
                                                                const Packed& packed) {
  const auto [estimate, step] = at;
  const Word in_the_way = Word{window_cross} << 48 |
                          (Known == Variant::tidy ? Surroundings::each_plane * whole_window : 0);
  // In the open, marks and keys are small enough to need no tests.
  if ((packed.around().planes & in_the_way) != 0 || !step.entry().is_plain_step() ||
      estimate > open_estimate || queue_.has_moved()) {
    expand_near_special<Known, In>(task, step, estimate, packed);
    return false;
  }
  queue_.reserve(3);
  if constexpr (Known == Variant::tidy) {
    return expand_in_the_clear<In>(at, packed);
  } else {
    push_ways_out<Known, Site::open>(task, step, estimate, packed,
                                     std::integral_constant<Direction, In>{});
    return false;
  }
}

template <HeadingAStar::Variant Known>
[[gnu::always_inline]] inline bool HeadingAStar::expand(const Task& task, Queued& at) {
  const auto [estimate, step] = at;
  if (step.entry().is_start()) {
    expand_start<Known>(task, step, estimate);
    return false;
  }
  const Packed packed =
      surroundings_.at(task.source, step.cell().x - bounds_.x, step.cell().y - bounds_.y);
  const Direction heading = step.entry().heading();
  if constexpr (Known == Variant::other) {
    push_ways_out<Known, Site::any>(task, step, estimate, packed, heading);
    return false;
  } else if (is_sideways(heading)) {
    return heading == east ? expand_heading<Known, east>(task, at, packed)
                           : expand_heading<Known, west>(task, at, packed);
  } else {
    return heading == north ? expand_heading<Known, north>(task, at, packed)
                            : expand_heading<Known, south>(task, at, packed);
  }
}

void HeadingAStar::trace(const Task& task, Step last) {
  way_.clear();
  Point cell = last.cell();
  for (Entry entry = last.entry(); !entry.is_start();) {
    const Direction heading = entry.heading();
    way_.push_back({cell});
    if (entry.has(Entry::door_of_from)) way_.back() = {cell, task.from.instance(), heading};
    if (entry.has(Entry::door_of_to)) way_.back() = {cell, task.to.instance(), opposite(heading)};
    cell = cell - steps[heading];
    for (int left = entry.bridged(); left > 0; --left, cell = cell - steps[heading]) {
      way_.push_back({.cell = cell, .bridge_plan = task.bridge_plan_at(cell)});
    }
    entry = entry_at(cell, entry.previous_heading());
  }
  way_.push_back({cell});
  // A route begins and ends at its doors, not on the floor behind them.
  const auto drop_floor = [&] {
    if (way_.size() > 1 && way_[way_.size() - 2].opens != no_instance &&
        task.layers.walkable.test(way_.back().cell)) {
      way_.pop_back();
    }
  };
  drop_floor();
  std::reverse(way_.begin(), way_.end());
  if (task.to.is_reached_at(last.cell())) drop_floor();
  if (task.prices.wanders) cut_bulges(way_);
  own_cells_ = static_cast<int>(way_.size());
}

template <HeadingAStar::Variant Known>
bool HeadingAStar::search(const Task& task) {
  push_starts<Known>(task);
  const Profiler::Scope weighed = workspace_.weigh(weight::route_search);
  const RouteNetwork* network = task.network;
  std::int64_t cells_before_region_test =
      PassableRegions::cells_before_region_test(task.terrain, task.to);
  Queued at{};
  for (bool has_next = false; has_next || !queue_.empty();) {
    if (!std::exchange(has_next, false)) at = queue_.pop();
    const Step step = at.item;
    const Point cell = step.cell();
    if (!step.entry().is_start()) {
      Mark& mark = marks_[state_of<Known>(cell, step.entry().heading())];
      if (mark >= visited_) continue;
      mark = visited_ + step.entry().bits;
    }
    workspace_.spend(4);
    const RiverCourse* const river = task.river_of<Known>();
    const RiverCourse::Bank bank =
        river != nullptr ? river->bank_at(cell) : RiverCourse::Bank::inland;
    if (bank == RiverCourse::Bank::barred) continue;
    if (river != nullptr ? bank == RiverCourse::Bank::mouth : task.may_end_at(step)) {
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
    if (cells_before_region_test-- == 0 && river == nullptr) {
      regions_.look_at(task.workspace.unsealed(task.route.crossable), bounds_);
      if (!regions_.may_meet(task.from, task.to)) return false;
    }
    has_next = expand<Known>(task, at);
  }
  return false;
}

bool HeadingAStar::find(const Request& request, RouteEnd from, RouteEnd to, RouteLine& line) {
  from.relax_if_floorless(request.terrain.passable);
  to.relax_if_floorless(request.terrain.passable);
  const Task task(request, from, to, workspace_);
  prepare(task);
  const Variant variant = task.variant();
  const bool is_found = variant == Variant::tidy    ? search<Variant::tidy>(task)
                        : variant == Variant::road  ? search<Variant::road>(task)
                        : variant == Variant::river ? search<Variant::river>(task)
                                                    : search<Variant::other>(task);
  if (!is_found) return false;
  workspace_.spend(std::ssize(way_));
  make_line(way_, line);
  return true;
}

}  // namespace mapgen
