#include "walk/side/state_graph.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "base/limits.hpp"

namespace mapgen::side {

void StateGraph::reset(const World& world, Grain grain, const Variation& variation) {
  bands_.reset(world);
  flight_.reset(bands_, variation);
  grain_ = grain;
  work_ = 0;
  most_work_ = limits::quest_steps;
  for (const Level& level : world.levels) {
    work_ += 8 * std::ssize(level.solid.words());
    most_work_ += 64 * level.size().area();
  }
  nodes_.assign(1, {});
  for (const Position start : world.starts) {
    const auto [band, bit] = bands_.place_of(start);
    nodes_.push_back({{band, start.cell.y, Word{1} << bit, world.held_at_start}});
  }
  index_.clear();
  surely_expanded_ = boldly_expanded_ = start_node(0);
  targets_.clear();
  things_.clear();
  target_ends_.assign(2, 0);
  thing_ends_.assign(2, 0);
}

bool StateGraph::is_within_limits() const {
  const auto strip_words = bands_.strip_count() * static_cast<std::int64_t>(sizeof(Strip) / 4);
  return size() <= limits::quest_states && work() <= most_work_ && !flight_.has_overflowed() &&
         strip_words + std::ssize(targets_) + std::ssize(things_) <= limits::quest_words;
}

bool StateGraph::explore_surely(bool stops_at_win) {
  while (surely_expanded_ < size() && !(stops_at_win && is_win_reached())) {
    if (!is_within_limits()) return false;
    expand(surely_expanded_++, Daring::sure);
    target_ends_.push_back(static_cast<int>(targets_.size()));
    thing_ends_.push_back(static_cast<int>(things_.size()));
  }
  return !flight_.has_overflowed();
}

bool StateGraph::explore_boldly(bool stops_at_win) {
  while (explore_surely(stops_at_win)) {
    if (boldly_expanded_ == size() || (stops_at_win && is_win_reached())) return true;
    if (!is_within_limits()) return false;
    expand(boldly_expanded_++, Daring::bold);
  }
  return false;
}

const Flight::Outcome& StateGraph::fly(int node, const Rests& from, Daring daring, bool traces) {
  return node < first_rest() ? flight_.begin(from, daring, traces)
                             : flight_.move(from, daring, traces);
}

Position StateGraph::position_of(int node) const {
  const Rests& rests = nodes_[node].rests;
  return bands_.position_of(rests.band, std::countr_zero(rests.cells), rests.y);
}

void StateGraph::add_cells(int node, BitGrid& cells, bool needs_floor) {
  const Rests& rests = nodes_[node].rests;
  if (rests.y < 0) return;
  const Word floor = bands_.strip(bands_.strips_for(rests.band, rests.held), rests.y).floor;
  const int x = bands_[rests.band].left + band_margin;
  cells.row(rests.y)[x / 64] |= (rests.cells & (needs_floor ? floor : all_bits)) >> band_margin
                                                                                        << (x % 64);
}

int StateGraph::find(Position at, Marks held) {
  const Rests run = run_at(at, held);
  const Position first = bands_.position_of(run.band, std::countr_zero(run.cells), run.y);
  const int number = index_.find(held, bands_.number_of(first));
  return number < 0 ? -1 : first_rest() + number;
}

void StateGraph::add(Position at, Marks held) {
  const Rests run = run_at(at, held);
  if ((run.cells & bands_.strip(bands_.strips_for(run.band, held), run.y).rests()) == 0) return;
  const Position first = bands_.position_of(run.band, std::countr_zero(run.cells), run.y);
  if (index_.insert(held, bands_.number_of(first)).second) nodes_.push_back({run});
}

void StateGraph::expand(int node, Daring daring) {
  const Rests from = nodes_[node].rests;
  const Flight::Outcome& outcome = fly(node, from, daring, false);
  const bool is_sure = daring == Daring::sure;
  if (outcome.wins && !is_win_reached()) nodes_[win] = {{}, node, daring};
  if (is_sure) {
    if (outcome.wins) targets_.push_back(win);
    things_.insert(things_.end(), outcome.things.begin(), outcome.things.end());
  }
  for (const Rests& landing : outcome.landings) {
    const bool is_own_row = node >= first_rest() && landing.band == from.band &&
                            landing.y == from.y && landing.held == from.held;
    for (Word left = landing.cells & ~(is_own_row ? from.cells : 0); left != 0;) {
      work_ += 4;
      const int bit = std::countr_zero(left);
      Position at = bands_.position_of(landing.band, bit, landing.y);
      const Rests run = run_at(at, landing.held);
      const int place = bands_.place_of(at).bit;
      left &= ~(run.cells >> place << bit);
      at.cell.x -= place - std::countr_zero(run.cells);
      const auto [number, is_new] = index_.insert(run.held, bands_.number_of(at));
      if (is_new) nodes_.push_back({run, node, daring});
      if (is_sure) targets_.push_back(first_rest() + number);
    }
  }
}

void StateGraph::flood(int node, std::vector<std::uint8_t>& is_found, std::vector<int>& found) {
  is_found.assign(size(), 0);
  is_found[node] = 1;
  found.assign(1, node);
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const int target : after(found[next])) {
      if (std::exchange(is_found[target], 1) == 0) found.push_back(target);
    }
    work_ += 1 + std::ssize(after(found[next]));
  }
  work_ += size() / 8;
}

// Sorts the moves by where they lead, and searches backwards from the win.
void StateGraph::find_winning(std::vector<std::uint8_t>& is_winning) {
  source_ends_.assign(size() + 1, 0);
  for (const int target : targets_) ++source_ends_[target];
  std::partial_sum(source_ends_.begin(), source_ends_.end(), source_ends_.begin());
  sources_.resize(targets_.size());
  for (int node = 0; node < size(); ++node) {
    for (const int target : after(node)) sources_[--source_ends_[target]] = node;
  }
  is_winning.assign(size(), 0);
  is_winning[win] = 1;
  queue_.assign(1, win);
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    for (const int source : part(sources_, source_ends_, queue_[next])) {
      if (std::exchange(is_winning[source], 1) == 0) queue_.push_back(source);
    }
  }
  work_ += size() + std::ssize(targets_);
}

std::vector<Leg> StateGraph::legs_to(int node) {
  std::vector<Leg> legs;
  for (; nodes_[node].parent >= 0; node = nodes_[node].parent) legs.push_back(trace(node));
  std::ranges::reverse(legs);
  return legs;
}

// Flies again from each cell of the node's parent, and takes the shortest trail that leads to it.
Leg StateGraph::trace(int node) {
  const Node to = nodes_[node];
  const Rests from = nodes_[to.parent].rests;
  Leg best{{}, from.held, node == win ? from.held : to.rests.held, to.daring};
  std::vector<Leg::Step> passed;
  for (Word left = from.cells; left != 0; left &= left - 1) {
    const Rests cell{from.band, from.y, left & -left, from.held};
    const Flight::Outcome& outcome = fly(to.parent, cell, to.daring, true);
    const auto consider = [&](int trail, Position end, Marks held) {
      passed.clear();
      if (outcome.trails[trail].at != end) passed.push_back({end});
      for (; trail >= 0; trail = outcome.trails[trail].previous) {
        const Flight::Trail& step = outcome.trails[trail];
        // A wide flyer can move on, and land, in one beat.
        if (!passed.empty() && !passed.back().is_journey) {
          const Position next = passed.back().at;
          const int x = step.at.cell.x;
          if (std::abs(next.cell.x - x) == 2)
            passed.push_back({{next.level, {(next.cell.x + x) / 2, next.cell.y}}});
        }
        passed.push_back({step.at, step.is_journey});
      }
      if (!best.steps.empty() && best.steps.size() <= passed.size()) return;
      best.steps.assign(passed.rbegin(), passed.rend());
      best.held_after = held;
    };
    if (node == win) {
      const int trail = outcome.winning_trail;
      if (trail >= 0) consider(trail, outcome.trails[trail].at, outcome.winning_held);
      continue;
    }
    for (const Rests& landing : outcome.landings) {
      for (Word ends = landing.cells; ends != 0; ends &= ends - 1) {
        const Position end = bands_.position_of(landing.band, std::countr_zero(ends), landing.y);
        if (find(end, landing.held) == node) consider(landing.trail, end, landing.held);
      }
    }
  }
  return best;
}

}  // namespace mapgen::side
