#include "quest/state_table.hpp"

#include <algorithm>
#include <bit>

#include "grid/random.hpp"

namespace mapgen {

void StateTable::reset(std::size_t row_length) {
  row_length_ = row_length;
  places_.clear();
  rows_.clear();
  slots_.assign(64, {});
}

std::uint32_t StateTable::hash_of(std::int64_t place, std::span<const std::uint32_t> row) {
  // Two words at a time, since each product must wait for the last.
  auto hash = static_cast<std::uint64_t>(place) +
              (row.size() % 2 == 0 ? 0 : std::uint64_t{row.back()} << 32);
  for (std::size_t index = 1; index < row.size(); index += 2)
    hash = std::rotl(hash * golden_gamma, 29) ^ (row[index - 1] | std::uint64_t{row[index]} << 32);
  return static_cast<std::uint32_t>(scramble(hash));
}

std::size_t StateTable::slot_of(std::uint32_t hash, std::int64_t place,
                                std::span<const std::uint32_t> row) const {
  for (std::size_t index = hash;; ++index) {
    const Slot slot = slots_[index & (slots_.size() - 1)];
    if (slot.state < 0 || (slot.hash == hash && places_[slot.state] == place &&
                           std::ranges::equal(this->row(slot.state), row))) {
      return index & (slots_.size() - 1);
    }
  }
}

std::pair<int, bool> StateTable::add(std::int64_t place, std::span<const std::uint32_t> row) {
  if (2 * places_.size() >= slots_.size()) {
    old_slots_ = slots_;
    slots_.assign(2 * slots_.size(), {});
    for (const Slot slot : old_slots_) {
      if (slot.state < 0) continue;
      std::size_t index = slot.hash;
      while (slots_[index & (slots_.size() - 1)].state >= 0) ++index;
      slots_[index & (slots_.size() - 1)] = slot;
    }
  }
  const std::uint32_t hash = hash_of(place, row);
  Slot& slot = slots_[slot_of(hash, place, row)];
  if (slot.state >= 0) return {slot.state, false};
  slot = {append(place, row), hash};
  return {slot.state, true};
}

}  // namespace mapgen
