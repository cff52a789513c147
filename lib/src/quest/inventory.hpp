// What a walker holds, which keys it has taken, which doors it has opened and which switches are
// on, and the rules that change these. It is a short row of words, so that a search can hash and
// store it: a count for each kind of key, and then a bit for each door and each key that is
// counted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "quest/play_graph.hpp"

namespace mapgen {

class Inventory {
 public:
  Inventory() = default;
  explicit Inventory(const PlayGraph& graph) { reset(graph); }

  // Empties it. The graph must last while it is used.
  void reset(const PlayGraph& graph) {
    graph_ = &graph;
    first_bit_word_ = graph.keys().size();
    words_.assign(first_bit_word_ + (graph.bit_count() + 31) / 32, 0);
  }
  std::span<const std::uint32_t> words() const { return words_; }
  void assign(std::span<const std::uint32_t> words) { std::ranges::copy(words, words_.begin()); }

  int held(int key) const { return static_cast<int>(words_[key]); }
  // Of all kinds that fit.
  int held(const Requirement& requirement) const {
    int count = 0;
    for (const int key : graph_->table().keys_for(requirement)) count += held(key);
    return count;
  }
  // The first of a lock's requirements that keeps the walker out, or null.
  const Requirement* first_unmet(const PlayNode& lock) const {
    for (const Requirement& requirement : graph_->table().requirements(lock.lock)) {
      const Condition& condition = *requirement.condition;
      const bool has_enough = held(requirement) >= condition.count;
      if (has_enough == condition.is_negated && !requirement.is_waived) return &requirement;
    }
    return nullptr;
  }
  // Calls visit(key) for each kind with which the walker could pay for a door that is shut.
  template <typename Visit>
  void for_each_payment(const PlayNode& door, Visit visit) const {
    if (door.opened_bit < 0) return;
    const Requirement& price = graph_->table().requirements(door.lock).front();
    for (const int key : graph_->table().keys_for(price)) {
      if (held(key) >= price.condition->count) visit(key);
    }
  }

  // Whether a node can be entered without spending a key; whether it can be entered at all.
  bool is_open(const PlayNode& node) const {
    if (node.lock < 0) return true;
    if (node.opened_bit >= 0) return is_set(node.opened_bit);
    const KeyTest test = graph_->table().only_test_of(node.lock);
    return test.key >= 0 ? (held(test.key) >= test.count) != test.is_negated
                         : first_unmet(node) == nullptr;
  }
  bool can_enter(const PlayNode& node) const { return is_open(node) || can_pay_for(node); }
  bool can_pay_for(const PlayNode& door) const {
    bool can = false;
    for_each_payment(door, [&](int) { can = true; });
    return can;
  }
  // Whether entering a node would add a key.
  bool would_gain(const PlayNode& node) const {
    return node.key >= 0 && (node.taken_bit >= 0 ? !is_set(node.taken_bit) : held(node.key) == 0);
  }

  // `spent` is the kind of key that opens it, or -1 if it is open.
  void enter(const PlayNode& node, int spent) {
    if (spent >= 0) {
      words_[spent] -= node.tile->conditions.front().count;
      set(node.opened_bit);
    }
    if (!would_gain(node)) return;
    const KeyKind& key = graph_->keys()[node.key];
    words_[key.counted_as] += key.tile->worth;
    if (node.taken_bit >= 0) set(node.taken_bit);
  }
  void flip(const PlayNode& toggle) { words_[toggle.toggle] ^= 1; }

 private:
  bool is_set(int number) const {
    return ((words_[first_bit_word_ + number / 32] >> (number % 32)) & 1) != 0;
  }
  void set(int number) {
    words_[first_bit_word_ + number / 32] |= std::uint32_t{1} << (number % 32);
  }

  const PlayGraph* graph_ = nullptr;
  std::size_t first_bit_word_ = 0;
  std::vector<std::uint32_t> words_;
};

}  // namespace mapgen
