#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "quest/play_graph.hpp"

namespace mapgen {

// What a walker holds, which keys it has taken and which doors it has opened, and the rules that
// change these. It is a short row of words, so that a search can hash and store it: a count for
// each kind of key, and then a bit for each door and each key that can be spent. Of a key that is
// never spent, one is as good as many.
class Inventory {
 public:
  // Empties it. The graph must last while it is used.
  void reset(const PlayGraph& graph) {
    graph_ = &graph;
    first_bit_word_ = graph.keys().size();
    words_.assign(first_bit_word_ + (graph.bit_count() + 31) / 32, 0);
  }
  std::span<const std::uint32_t> words() const { return words_; }
  void assign(std::span<const std::uint32_t> words) { std::ranges::copy(words, words_.begin()); }

  int held(int key) const { return static_cast<int>(words_[key]); }
  // The first kind of key that it holds for a lock, or -1.
  int key_for(const PlayNode& lock) const {
    for (const int key : graph_->keys_for(lock.lock)) {
      if (held(key) > 0) return key;
    }
    return -1;
  }

  // Whether a node can be entered without spending a key; whether it can be entered at all.
  bool is_open(const PlayNode& node) const {
    return node.lock < 0 || (node.opened_bit >= 0 ? is_set(node.opened_bit) : key_for(node) >= 0);
  }
  bool can_enter(const PlayNode& node) const { return is_open(node) || key_for(node) >= 0; }
  // Whether entering a node would add a key.
  bool would_gain(const PlayNode& node) const {
    return node.key >= 0 && (node.taken_bit >= 0 ? !is_set(node.taken_bit) : held(node.key) == 0);
  }

  // `spent` is the kind of key that opens it, or -1 if it is open.
  void enter(const PlayNode& node, int spent) {
    if (spent >= 0) {
      --words_[spent];
      set(node.opened_bit);
    }
    if (!would_gain(node)) return;
    ++words_[node.key];
    if (node.taken_bit >= 0) set(node.taken_bit);
  }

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
