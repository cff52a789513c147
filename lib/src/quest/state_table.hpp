#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace mapgen {

// Numbers the states of a search as it meets them. A state is a place and a row of words, and all
// rows have one length. Reuse one, and it allocates nothing.
class StateTable {
 public:
  void reset(std::size_t row_length);

  // The state's number, and whether it is new.
  std::pair<int, bool> add(std::int64_t place, std::span<const std::uint32_t> row);
  // For a state that is known to be new, and will never be looked for here.
  int append(std::int64_t place, std::span<const std::uint32_t> row) {
    places_.push_back(place);
    rows_.insert(rows_.end(), row.begin(), row.end());
    return size() - 1;
  }
  // Its number, or -1.
  int find(std::int64_t place, std::span<const std::uint32_t> row) const {
    return slots_[slot_of(hash_of(place, row), place, row)].state;
  }
  int size() const { return static_cast<int>(places_.size()); }
  std::span<const std::uint32_t> row(int state) const {
    return std::span(rows_).subspan(state * row_length_, row_length_);
  }
  std::int64_t words_kept() const { return std::ssize(rows_); }

 private:
  // It keeps the hash, so that a probe seldom reads a row that is far away in memory.
  struct Slot {
    int state = -1;
    std::uint32_t hash = 0;
  };

  static std::uint32_t hash_of(std::int64_t place, std::span<const std::uint32_t> row);
  // The slot that holds that state, or the empty one where it belongs.
  std::size_t slot_of(std::uint32_t hash, std::int64_t place,
                      std::span<const std::uint32_t> row) const;

  std::size_t row_length_ = 0;
  std::vector<std::int64_t> places_;
  std::vector<std::uint32_t> rows_;
  std::vector<Slot> old_slots_;
  std::vector<Slot> slots_;  // open addressing: a power of two, at most half full
};

}  // namespace mapgen
