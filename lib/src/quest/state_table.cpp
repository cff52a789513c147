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

int& StateTable::slot_of(std::int64_t place, std::span<const std::uint32_t> row) {
  auto hash = static_cast<std::uint64_t>(place);
  for (const std::uint32_t word : row) hash = std::rotl(hash * golden_gamma, 29) ^ word;
  for (std::uint64_t index = scramble(hash);; ++index) {
    int& slot = slots_[index & (slots_.size() - 1)];
    if (slot < 0 || (places_[slot] == place && std::ranges::equal(this->row(slot), row)))
      return slot;
  }
}

std::pair<int, bool> StateTable::add(std::int64_t place, std::span<const std::uint32_t> row) {
  if (2 * places_.size() >= slots_.size()) {
    slots_.assign(2 * slots_.size(), -1);
    for (int state = 0; state < size(); ++state) slot_of(places_[state], this->row(state)) = state;
  }
  int& slot = slot_of(place, row);
  if (slot >= 0) return {slot, false};
  slot = size();
  places_.push_back(place);
  rows_.insert(rows_.end(), row.begin(), row.end());
  return {slot, true};
}

}  // namespace mapgen
