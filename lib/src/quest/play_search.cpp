#include "quest/play_search.hpp"

#include <algorithm>
#include <utility>

namespace mapgen {

void SearchBudget::reset(const PlayGraph& graph, std::int64_t most_steps) {
  steps_ = 0;
  is_used_up_ = graph.is_past_limits();
  // A few sweeps are always affordable, however large the map.
  most_steps_ = most_steps + std::int64_t{16} * (graph.size() + graph.edge_count());
}

void PlaySearch::reset(const PlayGraph& graph, Gathering gathering, SearchBudget& budget,
                       Order order) {
  graph_ = &graph;
  budget_ = &budget;
  gathering_ = gathering;
  order_ = order;
  first_inventory_.reset(graph);
  inventory_.reset(graph);
  table_.reset(inventory_.words().size());
  keeps_known_areas_ = graph.has_events() && graph.size() <= KnownAreas::most_nodes;
  if (keeps_known_areas_) known_areas_.reset(inventory_.words().size());
  arrivals_.clear();
  pending_.clear();
  next_pending_ = 0;
  uneventful_.clear();
  pending_flips_.clear();
  has_left_an_area_ = false;
  ignores_goal_ = false;
  records_moves_ = false;
  recorded_.clear();
  flips_.clear();
  left_keys_ = {};
  move_count_ = 0;
  if (std::ssize(stamps_) < graph.size()) stamps_.resize(graph.size());
}

void PlaySearch::begin_at(int node, const Inventory& inventory) {
  first_inventory_.assign(inventory.words());
  begin_at(node);
}

void PlaySearch::begin_at_every_start() {
  for (const PlayGraph::Start& start : graph_->starts()) {
    if (!is_goal((*graph_)[start.node])) begin_at(start.node);
  }
}

bool PlaySearch::take_pending(Move& move) {
  std::vector<Move>& moves = !pending_flips_.empty() ? pending_flips_
                             : uneventful_.empty()   ? pending_
                                                     : uneventful_;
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

// The number of the state that was just flooded from `entry`, and whether it is new.
std::pair<int, bool> PlaySearch::number_state(int entry) {
  // Hubs are numbered last, so the lowest node is one that the walker can stand in.
  if (!keeps_known_areas_) return table_.add(lowest_node_, inventory_.words());
  const int known = has_gathered_ ? known_areas_.find(inventory_.words(), entry) : -1;
  return {known >= 0 ? known : table_.append(lowest_node_, inventory_.words()), known < 0};
}

bool PlaySearch::next() {
  // Where nothing can be lost, a state's only move just adds to its area. So a row of n locks
  // costs n, and not n floods.
  bool keeps_area = move_count_ == 1 && order_ == Order::deepest_first && graph_->only_opens_up();
  for (Move move; !budget_->is_spent() && take_pending(move); keeps_area = false) {
    if (!move.is_flip()) group_ = {table_.size(), pending_.size(), uneventful_.size()};
    make(move);
    const int known = keeps_known_areas_ ? known_areas_.find(inventory_.words(), move.to) : -1;
    if (known >= 0) {
      arrive(move, known, move.from < 0 || known_areas_.has(known, move.from));
      continue;
    }
    find_area(move.to, keeps_area, nullptr);
    if (budget_->is_spent()) return false;
    const auto [state, is_new] = number_state(move.to);
    arrive(move, state, move.from < 0 || is_in_area(move.from));
    if (!is_new) continue;
    const std::int64_t words = table_.words_kept() + 4 * std::ssize(pending_) +
                               2 * std::ssize(recorded_) + 2 * std::ssize(flips_);
    if (table_.size() > limits::quest_states || words > limits::quest_words) {
      budget_->use_up();
      return false;
    }
    arrivals_.push_back(move);
    // The flip back is not tried, since it is known where that leads.
    if (records_moves_ && move.is_flip() && !has_gathered_)
      recorded_.push_back({state, move.state});
    if (keeps_known_areas_) known_areas_.add(inventory_.words(), area_);
    add_moves(move.to);
    return true;
  }
  return false;
}

bool PlaySearch::gathers(int node) const {
  const KeyKind& key = graph_->keys()[(*graph_)[node].key];
  if (gathering_ == Gathering::all) return !key.is_harmful;
  return gathering_ == Gathering::spendable && key.is_only_spent() &&
         (left_keys_.empty() || left_keys_[node] == 0);
}

// Whether the walker can go through it without making a move.
inline bool PlaySearch::is_free(int node) const {
  const PlayNode& own = (*graph_)[node];
  return !is_goal(own) && inventory_.is_open(own) && (!inventory_.would_gain(own) || gathers(node));
}

inline void PlaySearch::make(const Move& move) {
  inventory_.assign(move.state < 0 ? first_inventory_.words() : table_.row(move.state));
  has_gathered_ = false;
  inventory_.enter((*graph_)[move.to], move.spent);
  if (move.is_flip()) inventory_.flip((*graph_)[move.to]);
  // Storing and finding a state costs about as much as some steps of a flood.
  budget_->spend(16 + std::ssize(inventory_.words()));
}

void PlaySearch::retrace(const Move& move, std::vector<int>& gathered) {
  make(move);
  find_area(move.to, false, &gathered);
}

inline void PlaySearch::arrive(const Move& move, int state, bool can_go_back) {
  has_left_an_area_ = has_left_an_area_ || !can_go_back;
  // An earlier group that a flip leads to was itself dropped for a key.
  if (move.is_flip() && tries_flips_first() && (has_gathered_ || state < group_.state)) {
    pending_flips_.clear();
    pending_.resize(group_.pending);
    uneventful_.resize(group_.uneventful);
    group_.state = state;
  }
  if (!records_moves_ || move.state < 0) return;
  recorded_.push_back({move.state, state});
  if (move.is_flip()) flips_.push_back(recorded_.back());
}

// Finds the area around a node, and gathers its keys.
void PlaySearch::find_area(int entry, bool keeps_area, std::vector<int>* gathered) {
  const PlayGraph& graph = *graph_;
  if (!keeps_area) clear_area();
  is_area_pieced_ = keeps_area;
  first_new_ = area_.size();
  add_to_area(entry);
  // A walker in a lock that has just shut can leave it, but not come back.
  if (!inventory_.is_open(graph[entry])) return;
  bool opens_more = keeps_area;
  for (std::size_t first = first_new_;; opens_more = false) {
    budget_->spend(flood_area(first));
    opens_more = gather(first, gathered) || opens_more;
    if (!opens_more || (gathered == nullptr && budget_->is_spent())) return;
    if (graph.is_two_way()) {
      find_exits();
      budget_->spend(std::ssize(exits_));
      first = area_.size();
      is_area_pieced_ = true;
      for (const Edge exit : exits_) {
        if (is_free(exit.to)) add_to_area(exit.to);
      }
    } else {
      clear_area();
      add_to_area(entry);
    }
  }
}

void PlaySearch::clear_area() {
  ++stamp_;
  area_.clear();
  exits_.clear();
  nodes_with_exits_ = 0;
  lowest_node_ = graph_->size();
}

inline void PlaySearch::add_to_area(int node) {
  stamps_[node].area = stamp_;
  area_.push_back(node);
  lowest_node_ = std::min(lowest_node_, node);
}

// Floods forwards from the area's nodes at `first` and after. Where steps can be one way, it then
// floods backwards through what that reached. Gives the steps taken.
std::int64_t PlaySearch::flood_area(std::size_t first) {
  const PlayGraph& graph = *graph_;
  std::int64_t steps_taken = 0;
  const auto flood = [&](auto neighbours, auto may_enter) {
    for (std::size_t index = first; index < area_.size(); ++index) {
      const int node = area_[index];
      const std::span<const int> others = neighbours(node);
      steps_taken += 1 + std::ssize(others);
      for (const int other : others) {
        if (!is_in_area(other) && may_enter(node, other)) add_to_area(other);
      }
    }
  };
  // Where the flood is the whole area and no hub stands between, what stops it is the exits.
  const bool finds_exits = graph.is_two_way() && !graph.has_hubs() && nodes_with_exits_ == first;
  flood([&](int node) { return graph.after(node); },
        [&](int node, int other) {
          if (is_free(other)) return true;
          if (finds_exits && std::exchange(stamps_[other].exit, stamp_) != stamp_)
            exits_.push_back({node, other});
          return false;
        });
  if (finds_exits) nodes_with_exits_ = area_.size();
  if (!graph.is_two_way()) {
    const int entry = area_.front();
    clear_area();
    add_to_area(entry);
    flood([&](int node) { return graph.before(node); },
          [&](int, int other) { return stamps_[other].area == stamp_ - 1; });
  }
  return steps_taken;
}

// Picks up the keys in the area's nodes at `first` and after. True if that may open a lock.
bool PlaySearch::gather(std::size_t first, std::vector<int>* gathered) {
  bool opens_more = false;
  for (const int node : area().subspan(gathering_ == Gathering::none ? area_.size() : first)) {
    const PlayNode& own = (*graph_)[node];
    if (!inventory_.would_gain(own)) continue;
    opens_more = opens_more || inventory_.held(own.key) < graph_->keys()[own.key].most_needed;
    inventory_.enter(own, -1);
    has_gathered_ = true;
    if (gathered != nullptr) gathered->push_back(node);
  }
  return opens_more;
}

// Brings `exits_` up to date with the area.
void PlaySearch::find_exits() {
  const PlayGraph& graph = *graph_;
  std::erase_if(exits_, [&](Edge exit) { return is_in_area(exit.to); });
  const auto is_first_seen = [&](int node) {
    return std::exchange(stamps_[node].exit, stamp_) != stamp_;
  };
  const auto add = [&](int from, int to) {
    if (!is_in_area(to) && is_first_seen(to)) exits_.push_back({from, to});
  };
  for (const int from : area().subspan(std::exchange(nodes_with_exits_, area_.size()))) {
    // Nobody stands in a hub: the walker goes through it, or stays.
    if (graph[from].is_hub) continue;
    for (const int to : graph.after(from)) {
      if (!graph[to].is_hub) {
        add(from, to);
      } else if (is_first_seen(to)) {
        if (!is_in_area(to)) budget_->spend(std::ssize(graph.after(to)));
        for (const int beyond : graph.after(to)) add(from, beyond);
      }
    }
  }
}

void PlaySearch::add_moves(int entry) {
  const std::size_t earlier = pending_.size();
  goals_.clear();
  move_count_ = 0;
  find_exits();
  for (const Edge exit : exits_) add_moves_through(exit);
  for (const int node : graph_->switches()) {
    if (!is_in_area(node)) continue;
    ++move_count_;
    if (node == entry && arrivals_.back().is_flip() && !has_gathered_) continue;
    (tries_flips_first() ? pending_flips_ : pending_).push_back({state(), node, node});
  }
  if (!is_area_pieced_ || move_count_ < 2 || graph_->has_switches()) return;
  // Several moves must come in the frozen order, which is that of a single flood.
  pending_.resize(earlier);
  is_area_pieced_ = false;
  first_new_ = 0;
  clear_area();
  add_to_area(entry);
  flood_area(0);
  add_moves(entry);
}

void PlaySearch::add_moves_through(Edge exit) {
  const PlayGraph& graph = *graph_;
  const PlayNode& node = graph[exit.to];
  const bool is_open = inventory_.is_open(node);
  if (!is_open && !inventory_.can_pay_for(node)) return;
  if (is_goal(node)) {
    goals_.push_back(exit.to);
    return;
  }
  // Keys that lie freely in one region are all alike, so they are taken in one order only.
  if (node.earlier_copy >= 0 && inventory_.would_gain(graph[node.earlier_copy])) return;
  const auto add = [&](std::vector<Move>& moves, int spent) {
    moves.push_back({state(), exit.from, exit.to, spent});
    ++move_count_;
  };
  if (is_open) {
    const bool must_leave = graph[exit.from].is_ledge() || !inventory_.is_open(graph[exit.from]);
    add(must_leave && !inventory_.would_gain(node) ? uneventful_ : pending_, -1);
  } else {
    inventory_.for_each_payment(node, [&](int key) { add(pending_, key); });
  }
}

void PlaySearch::search_backwards(std::vector<std::uint8_t>& marks) {
  earlier_states_.assign(table_.size(), recorded_, true);
  queue_.clear();
  for (int state = 0; state < std::ssize(marks); ++state) {
    if (marks[state] != 0) queue_.push_back(state);
  }
  while (!queue_.empty()) {
    const int state = queue_.back();
    queue_.pop_back();
    for (const int earlier : earlier_states_.of(state)) {
      if (std::exchange(marks[earlier], 1) == 0) queue_.push_back(earlier);
    }
  }
}

std::vector<PlaySearch::Move> PlaySearch::moves_to(int state) const {
  std::vector<Move> moves;
  for (; state >= 0; state = arrivals_[state].state) moves.push_back(arrivals_[state]);
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace mapgen
