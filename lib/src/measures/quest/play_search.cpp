#include "measures/quest/play_search.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"

namespace mapgen {

void Allowance::reset(const PlayGraph& graph) {
  steps_ = 0;
  is_used_up_ = false;
  // A few sweeps are always affordable, however large the map.
  most_steps_ = limits::quest_steps + std::int64_t{16} * (graph.size() + graph.edge_count());
}

void PlaySearch::reset(const PlayGraph& graph, Gathering gathering, Allowance& allowance,
                       Order order) {
  graph_ = &graph;
  allowance_ = &allowance;
  gathering_ = gathering;
  order_ = order;
  links_ = nullptr;
  first_inventory_.reset(graph);
  inventory_.reset(graph);
  table_.reset(inventory_.words().size());
  arrivals_.clear();
  pending_.clear();
  next_pending_ = 0;
  uneventful_.clear();
  has_left_an_area_ = false;
  if (std::ssize(stamps_) < graph.size()) stamps_.resize(graph.size());
}

void PlaySearch::begin_at(int node, const Inventory& inventory) {
  first_inventory_.assign(inventory.words());
  begin_at(node);
}

bool PlaySearch::take_pending(Move& move) {
  std::vector<Move>& moves = uneventful_.empty() ? pending_ : uneventful_;
  if (&moves == &pending_ && order_ == Order::fewest_events_first) {
    if (next_pending_ == pending_.size()) return false;
    move = pending_[next_pending_++];
    return true;
  }
  if (moves.empty()) return false;
  move = moves.back();
  moves.pop_back();
  return true;
}

bool PlaySearch::next() {
  Move move;
  while (!allowance_->is_spent() && take_pending(move)) {
    make(move, nullptr);
    if (allowance_->is_spent()) return false;
    has_left_an_area_ = has_left_an_area_ || (move.from >= 0 && stamps_[move.from] != in_area_);
    // Hubs are numbered last, so the lowest node is one that the walker can stand in.
    const auto [state, is_new] = table_.add(*std::ranges::min_element(area_), inventory_.words());
    if (links_ != nullptr && move.state >= 0) links_->push_back({move.state, state});
    if (!is_new) continue;
    const std::int64_t words = table_.words_kept() + 4 * std::ssize(pending_) +
                               (links_ == nullptr ? 0 : 2 * std::ssize(*links_));
    if (table_.size() > limits::quest_states || words > limits::quest_words) {
      allowance_->use_up();
      return false;
    }
    arrivals_.push_back(move);
    add_moves();
    return true;
  }
  return false;
}

bool PlaySearch::is_gathered(const PlayNode& node) const {
  return gathering_ == Gathering::all || (gathering_ == Gathering::spendable && node.pickup >= 0);
}

// Whether the walker can go through it without making a move.
bool PlaySearch::is_free(const PlayNode& node) const {
  return !node.is_goal && inventory_.is_open(node) &&
         (!inventory_.would_gain(node) || is_gathered(node));
}

void PlaySearch::make(const Move& move, std::vector<int>* gathered) {
  const PlayGraph& graph = *graph_;
  inventory_.assign(move.state < 0 ? first_inventory_.words() : table_.row(move.state));
  inventory_.enter(graph[move.to], move.spent);
  // Storing and finding a state costs about as much as some steps of a flood.
  allowance_->spend(16 + std::ssize(inventory_.words()));
  for (bool opens_more = true; opens_more && (gathered != nullptr || !allowance_->is_spent());) {
    find_area(move.to);
    opens_more = false;
    if (gathering_ == Gathering::none) break;
    for (const int node : area_) {
      const PlayNode& own = graph[node];
      if (!inventory_.would_gain(own)) continue;
      opens_more = opens_more || (graph.keys()[own.key].is_needed && inventory_.held(own.key) == 0);
      inventory_.enter(own, -1);
      if (gathered != nullptr) gathered->push_back(node);
    }
  }
}

// Floods forwards, and then backwards through what that reached.
void PlaySearch::find_area(int node) {
  const PlayGraph& graph = *graph_;
  std::int64_t looked_at = 0;
  const auto flood = [&](auto neighbours, auto may_enter) {
    stamps_[node] = ++in_area_;
    area_.assign(1, node);
    for (std::size_t index = 0; index < area_.size(); ++index) {
      const std::span<const int> others = (graph.*neighbours)(area_[index]);
      looked_at += 1 + std::ssize(others);
      for (const int other : others) {
        if (stamps_[other] == in_area_ || !may_enter(other)) continue;
        stamps_[other] = in_area_;
        area_.push_back(other);
      }
    }
  };
  flood(&PlayGraph::after, [&](int other) { return is_free(graph[other]); });
  if (!graph.is_two_way()) {
    flood(&PlayGraph::before, [&](int other) { return stamps_[other] == in_area_ - 1; });
  }
  allowance_->spend(looked_at);
}

void PlaySearch::add_moves() {
  const PlayGraph& graph = *graph_;
  goals_.clear();
  has_moves_ = false;
  const std::int64_t looked_at = in_area_ + 1;
  const auto is_new = [&](int node) {
    if (stamps_[node] >= in_area_) return false;
    stamps_[node] = looked_at;
    return true;
  };
  for (const int from : area_) {
    // Nobody stands in a hub: the walker goes through it, or stays.
    if (graph[from].is_hub) continue;
    for (const int to : graph.after(from)) {
      if (!graph[to].is_hub) {
        if (is_new(to)) add_moves_into(from, to);
        continue;
      }
      if (std::exchange(stamps_[to], looked_at) == looked_at) continue;
      allowance_->spend(std::ssize(graph.after(to)));
      for (const int beyond : graph.after(to)) {
        if (is_new(beyond)) add_moves_into(from, beyond);
      }
    }
  }
  in_area_ = looked_at;
}

void PlaySearch::add_moves_into(int from, int to) {
  const PlayGraph& graph = *graph_;
  const PlayNode& node = graph[to];
  if (!inventory_.can_enter(node)) return;
  if (node.is_goal) {
    goals_.push_back(to);
    return;
  }
  // Keys that lie loose in one region are all alike, so they are taken in one order only.
  if (node.twin >= 0 && inventory_.would_gain(graph[node.twin])) return;
  has_moves_ = true;
  if (!inventory_.is_open(node)) {
    for (const int key : graph.keys_for(node.lock)) {
      if (inventory_.held(key) > 0) pending_.push_back({state(), from, to, key});
    }
    return;
  }
  const bool is_landing = graph[from].is_ledge() && !inventory_.would_gain(node);
  (is_landing ? uneventful_ : pending_).push_back({state(), from, to});
}

std::vector<PlaySearch::Move> PlaySearch::moves_to(int state) const {
  std::vector<Move> moves;
  for (; state >= 0; state = arrivals_[state].state) moves.push_back(arrivals_[state]);
  std::ranges::reverse(moves);
  return moves;
}

void PlaySearch::retrace(const Move& move, std::vector<int>& gathered) { make(move, &gathered); }

}  // namespace mapgen
