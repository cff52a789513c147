#include "quest/prover.hpp"

#include <algorithm>
#include <utility>

#include "quest/losses.hpp"
#include "quest/winning_walk.hpp"

namespace mapgen {

void Prover::reset(Stack stack, const Quest& quest, const PlayOptions& play,
                   const GraphOptions& options) {
  quest_ = &quest;
  graph_.build(stack, quest, play, options);
  work_ += graph_.size() + graph_.edge_count();
  for (MapView* const view : stack) work_ += 8 * std::ssize(view->walkable().words());
}

void Prover::renew_budget(std::int64_t most_steps) {
  work_ += budget_.steps();
  budget_.reset(graph_, most_steps);
  failed_start_ = nullptr;
}

std::int64_t Prover::take_work() {
  work_ += budget_.steps();
  budget_ = {};
  return std::exchange(work_, 0);
}

void Prover::begin_at_every_start(Gathering gathering) {
  search_.reset(graph_, gathering, budget_);
  search_.begin_at_every_start();
}

Quantity Prover::finds_win() {
  while (search_.next()) {
    if (search_.can_win_now()) return 1;
  }
  return budget_.is_spent() ? Quantity{} : 0;
}

Quantity Prover::winnable() {
  renew_budget();
  for (const PlayGraph::Start& start : graph_.starts()) {
    if (graph_[start.node].is_goal) continue;
    search_.reset(graph_, Gathering::all, budget_);
    search_.begin_at(start.node);
    const Quantity wins = graph_.has_goal() ? finds_win() : 0;
    if (holds(wins)) continue;
    failed_start_ = &start;
    return wins;
  }
  return graph_.starts().empty() ? 0 : 1;
}

Quantity Prover::might_win() {
  renew_budget();
  search_.reset(graph_, Gathering::all, budget_);
  for (const PlayGraph::Start& start : graph_.open_starts()) {
    if (graph_[start.node].is_goal) return 1;
    search_.begin_at(start.node);
  }
  return graph_.has_goal() ? finds_win() : 0;
}

Quantity Prover::can_still_win(int node, const Inventory& inventory) {
  renew_budget();
  search_.reset(graph_, Gathering::all, budget_);
  search_.begin_at(node, inventory);
  return finds_win();
}

// Runs a search that has begun, and says whether the walker can come to a state with no win left.
// Without switches no move can be undone, so every play ends in a win or in a dead end, and it is
// enough to look for one of those. A trapped walker can flip a switch for ever, so with switches
// the traps are the states that a search backwards from the wins does not find.
template <typename Visit>
Quantity Prover::finds_trap(Visit visit_state) {
  marked_states_.clear();
  if (graph_.has_switches()) search_.record_moves();
  while (search_.next()) {
    trap_ = search_.state();
    if (search_.is_dead_end()) return 1;
    marked_states_.push_back(search_.can_win_now() ? 1 : 0);
    visit_state();
  }
  if (budget_.is_spent()) return std::nullopt;
  if (!graph_.has_switches()) return 0;
  search_.search_backwards(marked_states_);
  trap_ = static_cast<int>(std::ranges::find(marked_states_, 0) - marked_states_.begin());
  return trap_ < std::ssize(marked_states_) ? 1 : 0;
}

Quantity Prover::finds_trap_gathering(Gathering gathering) {
  begin_at_every_start(gathering);
  return finds_trap([] {});
}

// Only a step that goes one way can close the way back to a key, or the spending of a key that
// another lock needs. So this gathers as much as that allows, and tries every order of taking keys
// only where it met such a step. The choice is frozen, as the order of the search is.
Quantity Prover::finds_trap_among_keys() {
  const bool locks_shut = graph_.can_shut_locks();
  const Quantity stuck = finds_trap_gathering(
      graph_.is_two_way() || locks_shut ? Gathering::all : Gathering::spendable);
  const bool may_hide_a_loss =
      locks_shut ||
      (search_.has_left_an_area() && std::ranges::any_of(graph_.keys(), &KeyKind::is_spent));
  return stuck == 0 && may_hide_a_loss ? finds_trap_gathering(Gathering::none) : stuck;
}

// Switches and events multiply the states, so this tries every order only for the keys that can be
// stranded.
Quantity Prover::finds_trap_among_events() {
  if (graph_.is_two_way() && !graph_.can_shut_locks()) return finds_trap_gathering(Gathering::all);
  // The passes below try every order of the keys that are kept, so first look for an easy trap.
  const bool keeps_keys = std::ranges::any_of(
      graph_.keys(), [](const KeyKind& key) { return key.most_needed > 0 && !key.is_switch(); });
  Quantity stuck = keeps_keys ? finds_trap_gathering(Gathering::all) : 0;
  if (stuck != 0) return stuck;
  begin_at_every_start(Gathering::spendable);
  stranded_.reset(graph_, search_);
  stuck = finds_trap([&] { stranded_.note_state(); });
  if (stuck != 0) return stuck;
  const std::span<const std::uint8_t> at_risk = stranded_.find();
  if (at_risk.empty()) return 0;
  begin_at_every_start(Gathering::spendable);
  search_.leave_keys(at_risk);
  return finds_trap([] {});
}

// Gathering never invents a trap. It hides one only where a walker leaves a key lying, and then
// cannot go back for it.
Quantity Prover::search_for_trap(std::int64_t most_steps) {
  renew_budget(most_steps);
  return graph_.has_events() ? finds_trap_among_events() : finds_trap_among_keys();
}

Quantity Prover::sweep_for_trap() {
  renew_budget();
  if (!sweep_.reset(graph_)) return std::nullopt;
  for (const PlayGraph::Start& start : graph_.starts()) {
    const Quantity stuck = graph_[start.node].is_goal ? 0 : sweep_.finds_trap(start.node, budget_);
    if (stuck == 0) continue;
    failed_start_ = &start;
    return stuck;
  }
  return 0;
}

Quantity Prover::never_stuck() {
  if (graph_.starts().empty()) return 0;
  Quantity stuck;
  if (graph_.has_events()) {
    // Most levels have so few states that a short search is quicker than a sweep.
    constexpr std::int64_t short_search_steps = 500'000;
    stuck = search_for_trap(short_search_steps);
    if (!stuck) stuck = sweep_for_trap();
  }
  if (!stuck) stuck = search_for_trap();
  return stuck ? Quantity{1 - *stuck} : stuck;
}

Quantity Prover::reaches_every_thing(int start) {
  std::ranges::fill(is_obtained_, 0);
  marked_nodes_.assign(graph_.size(), 0);
  budget_.spend(graph_.size() / 8 + std::ssize(things_at_));
  std::size_t missing = is_obtained_.size();
  const auto reach = [&](int node) {
    if (std::exchange(marked_nodes_[node], 1) != 0) return;
    for (const auto& [at, thing] :
         std::ranges::equal_range(things_at_, node, {}, &std::pair<int, int>::first)) {
      if (std::exchange(is_obtained_[thing], 1) == 0) --missing;
    }
  };
  reach(start);
  search_.reset(graph_, Gathering::all, budget_);
  if (!graph_[start].is_goal) search_.begin_at(start);
  while (missing > 0 && search_.next()) {
    std::ranges::for_each(search_.new_area(), reach);
    std::ranges::for_each(search_.goals(), reach);
  }
  if (missing == 0) return 1;
  return budget_.is_spent() ? Quantity{} : 0;
}

Quantity Prover::obtainable(const Reference& things) {
  renew_budget();
  things_at_.clear();
  int count = 0;
  for (int level = 0; level < graph_.moves().height(); ++level) {
    graph_.moves()[level].find_footings(things, footings_);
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

Quantity Prover::explorable() {
  renew_budget();
  marked_nodes_.resize(graph_.size());
  int missing = 0;
  for (int node = 0; node < graph_.size(); ++node) {
    marked_nodes_[node] = graph_[node].must_be_explored() ? 0 : 1;
    missing += 1 - marked_nodes_[node];
  }
  search_.reset(graph_, Gathering::all, budget_);
  search_.ignore_goal();
  search_.begin_at_every_start();
  while (missing > 0 && search_.next()) {
    for (const int node : search_.new_area()) missing -= 1 - std::exchange(marked_nodes_[node], 1);
  }
  if (missing == 0 && !graph_.starts().empty()) return 1;
  return budget_.is_spent() ? Quantity{} : 0;
}

// Goes through the states twice: to find those from which a target can be come to, and then to
// collect their areas. That keeps no list of nodes for each state.
bool Prover::find_places_before(const BitGrid& targets, BitGrid& places) {
  renew_budget();
  const int level = graph_.moves().height() - 1;
  const Topology topology = graph_.moves()[level].topology();
  marked_nodes_.assign(graph_.size(), 0);
  targets.for_each([&](Point target) {
    for (int direction = 0; direction < topology.moves; ++direction) {
      Point cell = target;
      if (!topology.step(cell, direction, targets.size())) continue;
      const int node = graph_.node_at({level, cell});
      if (node >= 0) marked_nodes_[node] = 1;
    }
  });

  marked_states_.clear();
  begin_at_every_start(Gathering::all);
  search_.record_moves();
  const auto is_beside_target = [&](int node) { return marked_nodes_[node] != 0; };
  while (search_.next()) {
    marked_states_.push_back(std::ranges::any_of(search_.area(), is_beside_target) ? 1 : 0);
  }
  if (budget_.is_spent()) return false;
  search_.search_backwards(marked_states_);

  marked_nodes_.assign(graph_.size(), 0);
  begin_at_every_start(Gathering::all);
  while (search_.next()) {
    if (marked_states_[search_.state()] == 0) continue;
    for (const int node : search_.area()) marked_nodes_[node] = 1;
  }
  graph_.select(level, marked_nodes_, places);
  return !budget_.is_spent();
}

Solution Prover::solve() {
  return graph_.starts().empty() ? Solution{0} : solve_from(graph_.starts().front().at);
}

Solution Prover::find_any_win() {
  Solution solution{0};
  for (const PlayGraph::Start& start : graph_.open_starts()) {
    solution = solve_from(start.at);
    if (solution.is_found != 0) break;
  }
  return solution;
}

Solution Prover::solve_from(Position start) {
  Game game(*this, start);
  Solution solution = find_winning_walk(game);
  if (graph_.is_plain()) return solution;
  for (const WalkStep& step : solution.steps) game.follow(step);
  solution.events.assign(game.events().begin(), game.events().end());
  return solution;
}

Loss Prover::explain_loss() {
  using Problem = QuestFailure::Problem;
  const bool is_stack = graph_.moves().height() > 1;
  if (graph_.starts().empty()) return {{Problem::no_start, quest_->from.text, is_stack}};
  if (!graph_.has_goal()) return {{Problem::no_goal, quest_->to.text, is_stack}};
  const bool cannot_win = winnable() == 0;
  Loss loss{{cannot_win ? Problem::cannot_win : Problem::can_lose, quest_->to.text, is_stack}};
  if (cannot_win) {
    tell_limit_of_reach(graph_, failed_start_->at, Inventory(graph_), loss);
    return loss;
  }
  if (tell_shortest_losing_play(graph_, loss)) return loss;
  if (search_for_trap() == 1) {
    // This trap is a true one, though it may be reached the long way round.
    loss.failure.is_shortest = false;
    tell_play(graph_, search_, trap_, loss);
  } else if (sweep_for_trap() == 1) {
    // A sweep keeps no moves, so only the start can be told.
    loss.failure.start = failed_start_->at;
  }
  return loss;
}

Loss Prover::explain_unobtainable(const Reference& things) {
  using Problem = QuestFailure::Problem;
  if (graph_.starts().empty()) return explain_loss();
  obtainable(things);
  Loss loss{{failed_start_ != nullptr ? Problem::cannot_obtain : Problem::no_goal, things.text,
             graph_.moves().height() > 1}};
  if (failed_start_ != nullptr)
    tell_limit_of_reach(graph_, failed_start_->at, Inventory(graph_), loss);
  return loss;
}

Loss Prover::explain_unexplored() {
  if (graph_.starts().empty()) return explain_loss();
  Loss loss{{QuestFailure::Problem::cannot_explore, "", graph_.moves().height() > 1}};
  tell_unexplored(graph_, loss);
  return loss;
}

}  // namespace mapgen
