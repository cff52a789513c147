#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mapgen {

// A hash table that numbers pairs of words from 0, in the order in which they first come. Unlike
// std::unordered_map it keeps its memory when cleared.
class PairIndex {
 public:
  void clear() {
    pairs_.clear();
    slots_.assign(256, -1);
  }
  int size() const { return static_cast<int>(pairs_.size()); }

  // -1 if the pair has no number.
  int find(std::uint64_t first, std::uint64_t second) const {
    return slots_[slot_of({first, second})];
  }
  // The pair's number, and whether it is new.
  std::pair<int, bool> insert(std::uint64_t first, std::uint64_t second) {
    int& slot = slots_[slot_of({first, second})];
    if (slot >= 0) return {slot, false};
    slot = size();
    pairs_.emplace_back(first, second);
    if (2 * pairs_.size() > slots_.size()) {
      slots_.assign(4 * slots_.size(), -1);
      for (int number = 0; number < size(); ++number) slots_[slot_of(pairs_[number])] = number;
    }
    return {size() - 1, true};
  }

 private:
  using Pair = std::pair<std::uint64_t, std::uint64_t>;

  std::size_t slot_of(Pair pair) const {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
    const std::uint64_t mixed = pair.first * odd;
    const std::size_t mask = slots_.size() - 1;
    auto slot =
        static_cast<std::size_t>(((mixed ^ (mixed >> 32) ^ pair.second) * odd) >> 32) & mask;
    while (slots_[slot] >= 0 && pairs_[slots_[slot]] != pair) slot = (slot + 1) & mask;
    return slot;
  }

  std::vector<Pair> pairs_;
  std::vector<int> slots_ = std::vector<int>(256, -1);
};

}  // namespace mapgen
