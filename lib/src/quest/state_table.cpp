#include "quest/state_table.hpp"

#include <algorithm>
#include <bit>

#include "grid/random.hpp"

namespace mapgen {

void StateTable::reset(std::size_t row_length) {
  row_length_ = row_length;
  places_.clear();
  rows_.clear();
  slots_.assign(64, -1);
}

std::size_t StateTable::slot_of(std::int64_t place, std::span<const std::uint32_t> row) const {
  auto hash = static_cast<std::uint64_t>(place);
  for (const std::uint32_t word : row) hash = std::rotl(hash * golden_gamma, 29) ^ word;
  for (std::uint64_t index = scramble(hash);; ++index) {
    const auto slot = static_cast<std::size_t>(index & (slots_.size() - 1));
    const int state = slots_[slot];
    if (state < 0 || (places_[state] == place && std::ranges::equal(this->row(state), row)))
      return slot;
  }
}

std::pair<int, bool> StateTable::add(std::int64_t place, std::span<const std::uint32_t> row) {
  if (2 * places_.size() >= slots_.size()) {
    slots_.assign(2 * slots_.size(), -1);
    for (int state = 0; state < size(); ++state)
      slots_[slot_of(places_[state], this->row(state))] = state;
  }
  int& slot = slots_[slot_of(place, row)];
  if (slot >= 0) return {slot, false};
  slot = size();
  places_.push_back(place);
  rows_.insert(rows_.end(), row.begin(), row.end());
  return {slot, true};
}

}  // namespace mapgen
