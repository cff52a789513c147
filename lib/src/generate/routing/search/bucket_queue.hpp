// A BucketQueue gives back items in the order of their integer keys, the lowest first, and of equal
// keys the latest first. That order is total, so a search that uses it is the same everywhere.
//
// Each key of a window has a list of its own, and a bitmap says which lists hold anything, so that
// push and pop take constant time. Keys may come in any order, as they do from a search that
// guesses high. The few outside the window wait in a heap, and when the lists run empty the window
// moves to the lowest of those.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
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

  static constexpr int buckets = 1 << 17;

  // Must come before the first push.
  void clear() {
    if (heads_.empty()) {
      heads_.resize(buckets, none);
      filled_.resize(buckets / 64);
    }
    for (std::size_t word = lowest_word_; listed_ > 0 && word <= key_bits_ / 64; ++word) {
      for (Word& bits = filled_[word]; bits != 0; bits &= bits - 1)
        heads_[word * 64 + std::countr_zero(bits)] = none;
    }
    lowest_word_ = buckets / 64;
    key_bits_ = 0;
    listed_ = 0;
    nodes_.clear();
    free_nodes_.clear();
    large_.clear();
    large_pushes_ = 0;
    base_ = 0;
  }
  bool empty() const { return listed_ == 0 && large_.empty(); }

  // The key is not negative.
  [[gnu::always_inline]] void push(std::int64_t key, Item item) {
    if (static_cast<std::uint64_t>(key - base_) >= buckets) {
      push_large(key, item);
      return;
    }
    reserve(1);
    push_in_window(key - base_, item);
  }

  // A fast path for a search's inner loop, which any call would make spill its registers: while
  // the window has not moved, and after reserve(), a key below `buckets` needs no test.
  bool has_moved() const { return base_ != 0; }
  [[gnu::always_inline]] void reserve(int count) {
    if (nodes_.size() - listed_ < count) [[unlikely]]
      add_free_nodes();
  }
  [[gnu::always_inline]] void push_in_window(std::size_t key, Item item) {
    expect_from(key);
    push_expected(key, item);
  }
  // The same in two parts, for many keys that are no lower than one. The last popped is expected.
  void expect_from(std::size_t key) { lowest_word_ = std::min(lowest_word_, key / 64); }
  [[gnu::always_inline]] void push_expected(std::size_t key, Item item) {
    const int index = free_nodes_[listed_++];
    nodes_[index] = {item, std::exchange(heads_[key], index)};
    filled_[key / 64] |= Word{1} << key % 64;
    key_bits_ |= key;
  }

  [[gnu::always_inline]] Keyed pop() {
    if (listed_ == 0) move_window();
    if (base_ > 0 && !large_.empty() && large_.front().keyed.key < base_) return pop_large();
    while (filled_[lowest_word_] == 0) ++lowest_word_;
    Word& filled = filled_[lowest_word_];
    const std::size_t key = lowest_word_ * 64 + std::countr_zero(filled);
    const int index = heads_[key];
    const Node& node = nodes_[index];
    heads_[key] = node.next;
    filled &= filled - Word{node.next == none};
    free_nodes_[--listed_] = index;
    return {base_ + static_cast<std::int64_t>(key), node.item};
  }

 private:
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
    constexpr int added = 64;
    const auto first = static_cast<int>(nodes_.size());
    nodes_.extend(added);
    int* const free_nodes = free_nodes_.extend(added);
    std::iota(free_nodes, free_nodes + added, first);
  }
  [[gnu::noinline]] void push_large(std::int64_t key, Item item) {
    large_.push_back({{key, item}, large_pushes_++});
    std::push_heap(large_.begin(), large_.end());
  }
  [[gnu::noinline]] void move_window() {
    base_ = std::max<std::int64_t>(large_.front().keyed.key - buckets / 4, 0);
    lowest_word_ = buckets / 64;
    while (!large_.empty() && large_.front().keyed.key - base_ < buckets)
      moved_.push_back(pop_large());
    // Backwards, so that of equal keys the latest is pushed last.
    for (; !moved_.empty(); moved_.pop_back()) push(moved_.back().key, moved_.back().item);
  }
  [[gnu::noinline]] Keyed pop_large() {
    std::pop_heap(large_.begin(), large_.end());
    const Keyed lowest = large_.back().keyed;
    large_.pop_back();
    return lowest;
  }

  std::vector<int> heads_;  // for each key
  std::vector<Word> filled_;
  std::size_t lowest_word_ = 0;
  std::size_t key_bits_ = 0;  // of all keys that were listed, so that none is higher
  std::ptrdiff_t listed_ = 0;
  PodVector<Node> nodes_;
  PodVector<int> free_nodes_;  // from index `listed_` on
  std::vector<Large> large_;
  std::int64_t large_pushes_ = 0;
  std::int64_t base_ = 0;  // the window's lowest key
  std::vector<Keyed> moved_;
};

}  // namespace mapgen
