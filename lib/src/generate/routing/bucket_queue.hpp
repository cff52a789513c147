// A BucketQueue gives back items in the order of their integer keys, the lowest first, and of equal
// keys the latest first. That order is total, so a search that uses it is the same everywhere.
//
// Each small key has a list of its own, and a bitmap says which lists hold anything, so that push
// and pop take constant time. Keys may come in any order, as they do from a search that guesses
// high. The few that are too large for a list wait in a heap until the lists are empty.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "base/pod_vector.hpp"
#include "grid/bit_grid.hpp"

namespace mapgen {

template <typename Item>
class BucketQueue {
 public:
  struct Keyed {
    std::int64_t key;
    Item item;
  };

  // Must come before the first push.
  void clear() {
    if (heads_ == nullptr) {
      heads_ = std::make_unique_for_overwrite<int[]>(buckets + 1);
      heads_[buckets] = none;
      filled_.resize(buckets / 64);
    }
    if (listed_ > 0) std::fill(&filled_[lowest_word_], &filled_[highest_word_] + 1, 0);
    lowest_word_ = buckets / 64;
    highest_word_ = 0;
    listed_ = 0;
    nodes_.clear();
    free_node_ = none;
    large_.clear();
    large_pushes_ = 0;
  }
  bool empty() const { return listed_ == 0 && large_.empty(); }

  // The key is not negative.
  void push(std::int64_t key, Item item) {
    if (key >= buckets) {
      push_large(key, item);
      return;
    }
    const auto word = static_cast<int>(key >> 6);
    const Word bit = Word{1} << (key & 63);
    if (free_node_ == none) add_free_nodes();
    const int index = std::exchange(free_node_, nodes_[free_node_].next);
    // An empty list reads a spare head that is always `none`, which avoids an unpredictable branch.
    nodes_[index] = {item, heads_[(filled_[word] & bit) != 0 ? key : buckets]};
    heads_[key] = index;
    filled_[word] |= bit;
    lowest_word_ = std::min(lowest_word_, word);
    highest_word_ = std::max(highest_word_, word);
    ++listed_;
  }

  Keyed pop() {
    if (listed_ == 0) return pop_large();
    while (filled_[lowest_word_] == 0) ++lowest_word_;
    Word& filled = filled_[lowest_word_];
    const int key = lowest_word_ * 64 + std::countr_zero(filled);
    const int index = heads_[key];
    Node& node = nodes_[index];
    heads_[key] = node.next;
    filled &= filled - Word{node.next == none};
    node.next = std::exchange(free_node_, index);
    --listed_;
    return {key, node.item};
  }

 private:
  static constexpr int buckets = 1 << 17;
  static constexpr int none = -1;

  struct Node {
    Item item;
    int next;
  };
  struct Large {
    Keyed keyed;
    std::int64_t order;

    friend bool operator<(const Large& a, const Large& b) {
      return a.keyed.key != b.keyed.key ? a.keyed.key > b.keyed.key : a.order < b.order;
    }
  };

  [[gnu::noinline]] void add_free_nodes() {
    for (int added = 0; added < 32; ++added) {
      nodes_.push_back({{}, std::exchange(free_node_, static_cast<int>(nodes_.size()))});
    }
  }
  [[gnu::noinline]] void push_large(std::int64_t key, Item item) {
    large_.push_back({{key, item}, large_pushes_++});
    std::push_heap(large_.begin(), large_.end());
  }
  [[gnu::noinline]] Keyed pop_large() {
    std::pop_heap(large_.begin(), large_.end());
    const Keyed lowest = large_.back().keyed;
    large_.pop_back();
    return lowest;
  }

  std::unique_ptr<int[]> heads_;  // for each key; read only where `filled_` has its bit
  std::vector<Word> filled_;
  int lowest_word_ = 0;
  int highest_word_ = 0;
  int listed_ = 0;
  PodVector<Node> nodes_;
  int free_node_ = none;
  std::vector<Large> large_;
  std::int64_t large_pushes_ = 0;
};

}  // namespace mapgen
