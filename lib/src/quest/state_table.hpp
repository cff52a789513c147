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
  // Its number, or -1.
  int find(std::int64_t place, std::span<const std::uint32_t> row) const {
    return slots_[slot_of(place, row)];
  }
  int size() const { return static_cast<int>(places_.size()); }
  std::int64_t place(int state) const { return places_[state]; }
  std::span<const std::uint32_t> row(int state) const {
    return std::span(rows_).subspan(state * row_length_, row_length_);
  }
  std::int64_t words_kept() const { return std::ssize(rows_); }

 private:
  // The slot that holds that state, or the empty one where it belongs.
  std::size_t slot_of(std::int64_t place, std::span<const std::uint32_t> row) const;

  std::size_t row_length_ = 0;
  std::vector<std::int64_t> places_;
  std::vector<std::uint32_t> rows_;
  std::vector<int> slots_;  // open addressing: a power of two, at most half full
};

}  // namespace mapgen
