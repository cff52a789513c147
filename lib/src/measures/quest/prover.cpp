#include "measures/quest/prover.hpp"

#include <algorithm>
#include <utility>

namespace mapgen {

void Prover::reset(Stack stack, const Quest& quest, const PlayOptions& options) {
  graph_.build(stack, quest, options);
  work_ += graph_.size() + graph_.edge_count();
  for (MapView* const view : stack) work_ += 8 * std::ssize(view->walkable().words());
}

void Prover::renew_allowance() {
  work_ += allowance_.steps();
  allowance_.reset(graph_);
  failed_start_ = nullptr;
}

std::int64_t Prover::take_work() {
  work_ += allowance_.steps();
  allowance_ = {};
  return std::exchange(work_, 0);
}

void Prover::begin_at_every_start(Gathering gathering) {
  search_.reset(graph_, gathering, allowance_);
  for (const PlayGraph::Start& start : graph_.starts()) {
    if (!graph_[start.node].is_goal) search_.begin_at(start.node);
  }
}

Quantity Prover::finds_win() {
  while (search_.next()) {
    if (search_.can_win_now()) return 1;
  }
  return allowance_.is_spent() ? Quantity{} : 0;
}

Quantity Prover::winnable() {
  renew_allowance();
  for (const PlayGraph::Start& start : graph_.starts()) {
    if (graph_[start.node].is_goal) continue;
    search_.reset(graph_, Gathering::all, allowance_);
    search_.begin_at(start.node);
    const Quantity wins = graph_.has_goal() ? finds_win() : 0;
    if (holds(wins)) continue;
    failed_start_ = &start;
    return wins;
  }
  return graph_.starts().empty() ? 0 : 1;
}

Quantity Prover::can_still_win(int node, const Inventory& inventory) {
  renew_allowance();
  search_.reset(graph_, Gathering::all, allowance_);
  search_.begin_at(node, inventory);
  return finds_win();
}

Quantity Prover::finds_dead_end(Gathering gathering) {
  begin_at_every_start(gathering);
  while (search_.next()) {
    if (search_.is_dead_end()) return 1;
  }
  return allowance_.is_spent() ? Quantity{} : 0;
}

// A walker who leaves a key lying can go back for it, unless the way back closes. Only a step that
// goes one way can close it, or the spending of a key that another lock needs. So the search
// gathers as much as that allows, and tries every order of taking keys only where it met such a
// step.
Quantity Prover::never_stuck() {
  renew_allowance();
  if (graph_.starts().empty()) return 0;
  const std::span<const KeyKind> keys = graph_.keys();
  const bool doors_close =
      std::ranges::any_of(keys, [](const KeyKind& key) { return key.is_needed && key.is_spent; });
  const Gathering first =
      graph_.is_two_way() || doors_close ? Gathering::all : Gathering::spendable;
  Quantity stuck = finds_dead_end(first);
  const bool may_hide_a_loss =
      doors_close || (search_.has_left_an_area() && std::ranges::any_of(keys, &KeyKind::is_spent));
  if (stuck == 0 && may_hide_a_loss) stuck = finds_dead_end(Gathering::none);
  return stuck ? Quantity{1 - *stuck} : stuck;
}

Quantity Prover::reaches_every_thing(int start) {
  std::ranges::fill(is_obtained_, 0);
  marked_.assign(graph_.size(), 0);
  allowance_.spend(graph_.size() / 8 + std::ssize(things_at_));
  std::size_t missing = is_obtained_.size();
  const auto reach = [&](int node) {
    if (std::exchange(marked_[node], 1) != 0) return;
    for (const auto& [at, thing] :
         std::ranges::equal_range(things_at_, node, {}, &std::pair<int, int>::first)) {
      if (std::exchange(is_obtained_[thing], 1) == 0) --missing;
    }
  };
  reach(start);
  search_.reset(graph_, Gathering::all, allowance_);
  if (!graph_[start].is_goal) search_.begin_at(start);
  while (missing > 0 && search_.next()) {
    std::ranges::for_each(search_.area(), reach);
    std::ranges::for_each(search_.goals(), reach);
  }
  if (missing == 0) return 1;
  return allowance_.is_spent() ? Quantity{} : 0;
}

Quantity Prover::obtainable(const Reference& things) {
  renew_allowance();
  things_at_.clear();
  int count = 0;
  for (int level = 0; level < std::ssize(graph_.stack()); ++level) {
    graph_.ground(level).find_footings(things, footings_);
    for (std::size_t index = 0; index < footings_.group_count(); ++index, ++count) {
      for (const Point cell : footings_.group(index)) {
        const std::pair entry{graph_.node_at({level, cell}), count};
        if (things_at_.empty() || things_at_.back() != entry) things_at_.push_back(entry);
      }
    }
  }
  if (count == 0 || graph_.starts().empty()) return 0;
  std::ranges::sort(things_at_);
  is_obtained_.resize(count);
  for (const PlayGraph::Start& start : graph_.starts()) {
    const Quantity reached = reaches_every_thing(start.node);
    if (holds(reached)) continue;
    failed_start_ = &start;
    return reached;
  }
  return 1;
}

// Goes through the states twice: to find those from which a target can be come to, and then to
// collect their areas. That keeps no list of nodes for each state.
bool Prover::find_places_before(const BitGrid& targets, BitGrid& places) {
  renew_allowance();
  const int level = static_cast<int>(graph_.stack().size()) - 1;
  const Topology topology = graph_.stack().back()->topology();
  marked_.assign(graph_.size(), 0);
  targets.for_each([&](Point target) {
    for (int direction = 0; direction < topology.moves; ++direction) {
      Point cell = target;
      if (!topology.step(cell, direction, targets.size())) continue;
      const int node = graph_.node_at({level, cell});
      if (node >= 0) marked_[node] = 1;
    }
  });

  links_.clear();
  is_hopeful_.clear();
  hopeful_.clear();
  begin_at_every_start(Gathering::all);
  search_.record(links_);
  while (search_.next()) {
    const bool is_beside = std::ranges::any_of(search_.area(), [&](int at) { return marked_[at]; });
    is_hopeful_.push_back(is_beside ? 1 : 0);
    if (is_beside) hopeful_.push_back(search_.state());
  }
  std::ranges::sort(links_, {}, &PlaySearch::Link::to);
  while (!hopeful_.empty()) {
    const int state = hopeful_.back();
    hopeful_.pop_back();
    for (const auto link : std::ranges::equal_range(links_, state, {}, &PlaySearch::Link::to)) {
      if (std::exchange(is_hopeful_[link.from], 1) == 0) hopeful_.push_back(link.from);
    }
  }

  marked_.assign(graph_.size(), 0);
  begin_at_every_start(Gathering::all);
  while (search_.next()) {
    if (is_hopeful_[search_.state()] == 0) continue;
    for (const int node : search_.area()) marked_[node] = 1;
  }
  graph_.select(level, marked_, places);
  return !allowance_.is_spent();
}

}  // namespace mapgen
