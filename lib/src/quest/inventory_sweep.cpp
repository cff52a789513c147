#include "quest/inventory_sweep.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace mapgen {
namespace {

// For each bit of a lane's number, the lanes that have it.
constexpr std::array<Word, 6> lanes_by_bit = {0xAAAA'AAAA'AAAA'AAAA, 0xCCCC'CCCC'CCCC'CCCC,
                                              0xF0F0'F0F0'F0F0'F0F0, 0xFF00'FF00'FF00'FF00,
                                              0xFFFF'0000'FFFF'0000, 0xFFFF'FFFF'0000'0000};

// Of nodes and edges, over all blocks. A sweep then takes a small part of a search's limits.
constexpr std::int64_t most_swept = std::int64_t{1} << 23;

}  // namespace

// Unless `known` has a bit, it gets the next one, which stands for that change to an inventory.
template <typename Change>
int InventorySweep::bit_for(int& known, Change change) {
  if (known >= 0) return known;
  known = bit_count_++;
  if (known >= most_bits) return known;
  changed_.reset(*graph_);
  change(changed_);
  for (const Requirement& requirement : graph_->table().requirements())
    sums_[requirement.number].of_bit[known] = changed_.held(requirement);
  return known;
}

bool InventorySweep::number_bits() {
  const PlayGraph& graph = *graph_;
  for (const int node : graph.switches()) {
    bits_[node].toggle = bit_for(bits_of_kinds_[graph[node].toggle],
                                 [&](Inventory& held) { held.flip(graph[node]); });
  }
  if (bit_count_ > lane_bits) return false;

  all_keys_.reset(graph);
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    if (own.key < 0) continue;
    all_keys_.enter(own, -1);
    int& known = own.taken_bit >= 0 ? bits_of_places_[own.taken_bit] : bits_of_kinds_[own.key];
    bits_[node].key = bit_for(known, [&](Inventory& held) { held.enter(own, -1); });
  }
  for (int node = 0; node < graph.size(); ++node) {
    PlayNode door = graph[node];
    if (door.opened_bit < 0) continue;
    door.key = -1;  // one that lies in the door has its own bit
    int payment = -1;
    bool has_choice = false;
    all_keys_.for_each_payment(door,
                               [&](int key) { has_choice = std::exchange(payment, key) >= 0; });
    if (has_choice) return false;
    bits_[node].door = bit_for(bits_of_places_[door.opened_bit],
                               [&](Inventory& held) { held.enter(door, payment); });
  }
  return bit_count_ <= most_bits;
}

bool InventorySweep::reset(const PlayGraph& graph) {
  graph_ = &graph;
  bit_count_ = 0;
  bits_.assign(graph.size(), {});
  bits_of_kinds_.assign(graph.keys().size(), -1);
  bits_of_places_.assign(graph.bit_count(), -1);
  sums_.assign(graph.table().requirement_count(), {});
  if (!number_bits()) return false;
  for (Sum& sum : sums_) {
    for (unsigned lane = 1; lane < sum.of_lane.size(); ++lane)
      sum.of_lane[lane] = sum.of_lane[lane & (lane - 1)] + sum.of_bit[std::countr_zero(lane)];
  }
  block_count_ = 1 << std::max(bit_count_ - lane_bits, 0);
  return std::int64_t{block_count_} * (graph.size() + graph.edge_count()) <= most_swept;
}

// In the present block. All lanes have bit -1, which stands for nothing to take or to open.
inline Word InventorySweep::lanes_with(int bit) const {
  if (bit < 0) return all_bits;
  if (bit < lane_bits) return lanes_by_bit[bit];
  return ((block_ >> (bit - lane_bits)) & 1) != 0 ? all_bits : 0;
}

inline InventorySweep::Inventories InventorySweep::with_bit(int bit, Inventories inventories) {
  const auto [block, lanes] = inventories;
  if (bit < 0) return inventories;
  if (bit >= lane_bits) return {block | 1 << (bit - lane_bits), lanes};
  return {block, (lanes & lanes_by_bit[bit]) | (lanes & ~lanes_by_bit[bit]) << (1 << bit)};
}

// Those lanes, and what they become if the node's switch is flipped.
inline Word InventorySweep::with_flips(int node, Word lanes) const {
  const int bit = bits_[node].toggle;
  if (bit < 0) return lanes;
  const Word on = with_bit(bit, {0, lanes}).lanes;
  return on | on >> (1 << bit);
}

inline void InventorySweep::enqueue(int node) {
  if (std::exchange(is_queued_[node], 1) == 0) queue_.push_back(node);
}

template <typename Visit>
void InventorySweep::empty_queue(Visit visit) {
  // By index, since the queue grows meanwhile.
  for (std::size_t next = 0; next < queue_.size();) {
    const int node = queue_[next++];
    is_queued_[node] = 0;
    visit(node);
  }
  queue_.clear();
}

void InventorySweep::test_locks() {
  met_.assign(graph_->table().lock_count(), all_bits);
  for (const Requirement& requirement : graph_->table().requirements()) {
    if (requirement.is_waived) continue;
    const Sum& sum = sums_[requirement.number];
    std::int64_t wanted = requirement.condition->count;
    for (auto bits = static_cast<unsigned>(block_); bits != 0; bits &= bits - 1)
      wanted -= sum.of_bit[lane_bits + std::countr_zero(bits)];
    Word enough = 0;
    for (std::size_t lane = 0; lane < sum.of_lane.size(); ++lane)
      enough |= Word{sum.of_lane[lane] >= wanted} << lane;
    met_[requirement.lock] &= requirement.condition->is_negated ? ~enough : enough;
    steps_ += 16;
  }
  for (int node = 0; node < graph_->size(); ++node) {
    const int lock = (*graph_)[node].lock;
    open_[node] = lock < 0 || bits_[node].door >= 0 ? lanes_with(bits_[node].door) : met_[lock];
  }
}

inline void InventorySweep::enter(int node, Inventories inventories) {
  const auto [block, lanes] = with_bit(bits_[node].key, inventories);
  Word& known = reached(block, node);
  if ((lanes & ~known) == 0) return;
  known |= with_flips(node, lanes);
  if (block == block_) enqueue(node);
}

// From the nodes in the queue. It marks in `onwards_` the states that get on by a single step.
void InventorySweep::flood_forwards() {
  const PlayGraph& graph = *graph_;
  std::ranges::fill(onwards_, 0);
  empty_queue([&](int node) {
    const Word lanes = reached(block_, node);
    steps_ += 1 + std::ssize(graph.after(node));
    for (const int next : graph.after(node)) {
      const NodeBits bits = bits_[next];
      const Word entering = lanes & open_[next];
      const Word paying = bits.door < 0 ? 0 : lanes & ~open_[next] & met_[graph[next].lock];
      if (graph[next].is_goal) {
        onwards_[node] |= entering | paying;
        continue;
      }
      onwards_[node] |= paying | (entering & ~lanes_with(bits.key));
      enter(next, {block_, entering});
      if (paying != 0) enter(next, with_bit(bits.door, {block_, paying}));
    }
  });
}

// Adds to `onwards_` the states from which walking and flipping lead to a marked one.
void InventorySweep::flood_backwards() {
  const PlayGraph& graph = *graph_;
  for (int node = 0; node < graph.size(); ++node) {
    if (onwards_[node] != 0) enqueue(node);
  }
  empty_queue([&](int node) {
    onwards_[node] = with_flips(node, onwards_[node]);
    const Word lanes = onwards_[node] & open_[node];
    steps_ += 1 + std::ssize(graph.before(node));
    for (const int previous : graph.before(node)) {
      const Word added = lanes & reached(block_, previous) & ~onwards_[previous];
      if (added == 0) continue;
      onwards_[previous] |= added;
      enqueue(previous);
    }
  });
}

Quantity InventorySweep::finds_trap(int start, SearchBudget& budget) {
  const PlayGraph& graph = *graph_;
  reached_.assign(std::size_t(block_count_) * graph.size(), 0);
  budget.spend(std::ssize(reached_));
  open_.resize(graph.size());
  onwards_.resize(graph.size());
  is_queued_.assign(graph.size(), 0);
  queue_.clear();
  block_ = 0;
  enter(start, {0, 1});
  for (; block_ < block_count_; ++block_) {
    if (budget.is_spent()) return std::nullopt;
    for (int node = 0; node < graph.size(); ++node) {
      if (reached(block_, node) != 0) enqueue(node);
    }
    if (queue_.empty()) continue;
    test_locks();
    flood_forwards();
    flood_backwards();
    budget.spend(std::exchange(steps_, 0));
    for (int node = 0; node < graph.size(); ++node) {
      // Nobody stands in a hub: the walker goes through it, or stays.
      if (!graph[node].is_hub && (reached(block_, node) & ~onwards_[node]) != 0) return 1;
    }
  }
  return 0;
}

}  // namespace mapgen
