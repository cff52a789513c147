#include "quest/side/side_proof.hpp"

#include <algorithm>
#include <utility>

namespace mapgen::side {

void SideProof::reset(Stack stack, const Quest& quest, const PlayOptions& options) {
  quest_ = &quest;
  is_read_ = reader_.read(stack, {options.without, options.blocked, options.blocked_level});
  if (!is_read_) return;
  if (options.from) reader_.world().starts.push_back(*options.from);
  can_begin_ = (options.from || reader_.add_starts(quest.from)) && !reader_.world().starts.empty();
  if (options.to) {
    reader_.add_goal(*options.to);
  } else {
    reader_.add_goal(static_cast<int>(stack.size()) - 1, quest.to);
  }
  restart();
}

void SideProof::restart() {
  work_ = take_work();
  work_taken_ = 0;
  reader_.finish();
  graph_.reset(reader_.world());
}

std::int64_t SideProof::take_work() {
  return std::exchange(work_, 0) + graph_.work() - std::exchange(work_taken_, graph_.work());
}

Quantity SideProof::winnable() {
  if (!is_read_) return std::nullopt;
  if (!can_begin_) return 0;
  if (!graph_.explore_surely()) return std::nullopt;
  graph_.find_winning(is_winning_);
  const auto starts =
      std::span(is_winning_).subspan(StateGraph::start_node(0), reader_.world().starts.size());
  return std::ranges::count(starts, 0) == 0 ? 1 : 0;
}

Quantity SideProof::never_stuck() {
  if (const Quantity can_win = winnable(); !holds(can_win)) return can_win;
  if (std::ranges::count(is_winning_, 0) > 0) return 0;
  if (!graph_.explore_boldly()) return std::nullopt;
  graph_.find_winning(is_winning_);
  return std::ranges::count(is_winning_, 0) == 0 ? 1 : 0;
}

Quantity SideProof::might_win() {
  if (!is_read_) return std::nullopt;
  const bool is_decided = graph_.explore_boldly(true);
  return graph_.is_win_reached() ? 1 : is_decided ? Quantity{0} : std::nullopt;
}

int SideProof::find_start_that_misses() {
  const World& world = reader_.world();
  for (int start = 0; start < std::ssize(world.starts); ++start) {
    graph_.flood(StateGraph::start_node(start), is_found_, found_);
    is_obtained_.assign(world.thing_count, 0);
    for (const int node : found_) {
      for (const int thing : graph_.things_after(node)) is_obtained_[thing] = 1;
    }
    if (std::ranges::count(is_obtained_, 0) > 0 || !graph_.is_within_limits()) return start;
  }
  return -1;
}

Quantity SideProof::obtainable(const Reference& things) {
  if (!is_read_) return std::nullopt;
  reader_.add_things(things);
  restart();
  Quantity answer;
  if (reader_.world().thing_count == 0 || !can_begin_) {
    answer = 0;
  } else if (graph_.explore_surely()) {
    const bool has_all = find_start_that_misses() < 0;
    if (has_all || graph_.is_within_limits()) answer = has_all ? 1 : 0;
  }
  reader_.remove_things();
  restart();
  return answer;
}

// Needs the graph to have reached the win.
Solution SideProof::follow_win() {
  const std::vector<Leg> legs = graph_.legs_to(StateGraph::win);
  Position at = legs.front().steps.front().at;
  Solution solution{.is_found = 1, .start = at, .is_shortest = false};
  for (const Leg& leg : legs) {
    // It walks along its run to where the move begins.
    while (at != leg.steps.front().at) {
      at.cell = at.cell + step_towards(at.cell, leg.steps.front().at.cell);
      solution.steps.push_back({at});
    }
    for (const Leg::Step& step : std::span(leg.steps).subspan(1)) {
      solution.steps.push_back(
          {.to = step.at, .journey = step.is_journey ? &tile_at(at) : nullptr});
      at = step.at;
    }
    add_events(leg, true, solution.events);
  }
  return solution;
}

Solution SideProof::solve() {
  if (!is_read_) return {};
  World& world = reader_.world();
  if (!can_begin_) return {0};
  const std::vector<Position> starts = world.starts;
  world.starts.resize(1);
  restart();
  const bool is_decided = graph_.explore_surely(true);
  Solution solution = graph_.is_win_reached() ? follow_win()
                      : is_decided            ? Solution{0}
                                              : Solution{};
  world.starts = starts;
  restart();
  return solution;
}

Solution SideProof::find_any_win() {
  const Quantity wins = might_win();
  return holds(wins) ? follow_win() : Solution{wins};
}

}  // namespace mapgen::side
