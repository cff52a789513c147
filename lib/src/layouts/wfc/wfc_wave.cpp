#include "layouts/wfc/wfc_wave.hpp"

#include <algorithm>
#include <tuple>

#include "grid/fast_instructions.hpp"

namespace mapgen {

void Wave::reset(const SampleWindows& windows, const BitGrid& corners) {
  windows_ = &windows;
  corners_ = &corners;
  words_ = windows.words();
  stride_ = corners.width() + 1;
  flags_.assign(std::size_t(stride_) * (corners.height() + 2), 0);
  sets_.assign(flags_.size() * words_, 0);
  propagated_.resize(windows.is_tabled() ? 0 : sets_.size());
  scratch_.resize(words_);
  beside_.resize(4 * std::size_t(words_));
  queue_.clear();
  changed_.clear();
  sets_before_.clear();
  meets_requirements_ = true;
  words_read_ = 0;
  corners.for_each([&](Point corner) {
    fill_members(set_at(place_at(corner)), windows.count());
    enqueue_afresh(place_at(corner));
  });

  ties_.clear();
  for (int y = 0; y < corners.height(); ++y) {
    for (int x = 0; x < corners.width(); ++x) tie_windows_at({x, y});
  }
  std::ranges::sort(ties_, {}, [](const Tie& tie) {
    return std::tuple(tie.place, tie.other, tie.cell.y, tie.cell.x);
  });
}

// Of the windows that hold a cell, each agrees on it with the one above it and the one to its left.
// So it is enough to tie together those that have neither.
void Wave::tie_windows_at(Point cell) {
  const int side = windows_->side();
  int first = -1;
  Word above = 0;
  for (int y = cell.y - side + 1; y <= cell.y; ++y) {
    const Word row = corners_->bits_at({cell.x - side + 1, y}) & low_bits(side);
    for (Word heads = row & ~above & ~(row << 1); heads != 0; heads &= heads - 1) {
      const int place = place_at({cell.x - side + 1 + std::countr_zero(heads), y});
      if (first < 0) {
        first = place;
        continue;
      }
      ties_.push_back({first, place, cell});
      ties_.push_back({place, first, cell});
      flags_[first] |= tied;
      flags_[place] |= tied;
    }
    above = row;
  }
}

void Wave::require(Point cell, std::span<const int> symbols) {
  const int side = windows_->side();
  for (int index = 0; index < side * side && meets_requirements_; ++index) {
    const Point inside{index % side, index / side};
    if (!corners_->has(cell - inside)) continue;
    std::fill_n(scratch_.begin(), words_, 0);
    for (const int symbol : symbols) {
      add_members(scratch_.data(), windows_->showing(symbol, inside), words_);
    }
    words_read_ += words_ * std::ssize(symbols);
    meets_requirements_ = narrow<0>(std::array{place_at(cell - inside)}, scratch_.data());
  }
}

bool Wave::propagate_requirements() {
  if (!meets_requirements_ || !propagate()) return false;
  initial_ = sets_;
  return true;
}

bool Wave::choose(int place, int window) {
  begin();
  std::fill_n(scratch_.begin(), words_, 0);
  add_member(scratch_.data(), window);
  return narrow<0>(std::array{place}, scratch_.data()) && propagate();
}

bool Wave::forbid(int place, int window) {
  begin();
  std::fill_n(scratch_.begin(), words_, all_bits);
  remove_member(scratch_.data(), window);
  return narrow<0>(std::array{place}, scratch_.data()) && propagate();
}

// The block's old contents fitted its surroundings, so propagating from a superset of them cannot
// fail.
void Wave::clear(Box block) {
  begin();
  const Box reach = block.grown(windows_->side()).clipped(corners_->box());
  for (int y = reach.y; y < reach.bottom(); ++y) {
    for (int x = reach.x; x < reach.right(); ++x) {
      if (!corners_->test({x, y})) continue;
      const int place = place_at({x, y});
      enqueue_afresh(place);
      if (!block.contains(Point{x, y})) continue;
      flags_[place] |= saved;
      changed_.push_back(place);
      std::copy_n(&initial_[std::size_t(place) * words_], words_, set_at(place));
    }
  }
  propagate();
}

void Wave::begin() {
  for (const int place : changed_) flags_[place] &= ~saved;
  changed_.clear();
  sets_before_.clear();
}

void Wave::enqueue_afresh(int place) {
  queue_.push_back(place);
  flags_[place] |= queued;
  if (!propagated_.empty())
    fill_members(&propagated_[std::size_t(place) * words_], windows_->count());
}

// Whether a place loses a window cannot be predicted, so it is written to the end of each list
// either way, and the list is made longer only if it did. With few windows, most places lose none,
// and a branch is quicker.
template <int Words, std::size_t Count>
[[gnu::always_inline]] inline bool Wave::narrow(std::array<int, Count> places,
                                                const Word* allowed) {
  const int words = Words > 0 ? Words : words_;
  Word* const sets = sets_.data();
  std::uint8_t* const flags = flags_.data();
  int* next_queued = queue_.extend(Count);
  int* next_changed = changed_.extend(Count);
  Word* next_before = sets_before_.extend(Count * words);
  bool holds = true;
#pragma GCC unroll 4
  for (const int place : places) {
    Word* const set = sets + std::ptrdiff_t{place} * words;
    if (Words == 1 && (*set & ~*allowed) == 0) {
      ++allowed;
      continue;
    }
    Word lost = 0;
    Word left = 0;
    for (int word = 0; word < words; ++word) {
      const Word before = set[word];
      const Word kept = before & *allowed++;
      next_before[word] = before;
      lost |= before ^ kept;
      left |= kept;
    }
    if ((left == 0) & (lost != 0)) [[unlikely]] {
      holds = false;
      break;
    }
    for (int word = 0; word < words; ++word) set[word] &= allowed[word - words];
    const unsigned added = -unsigned{lost != 0} & ~flags[place] & (queued | saved);
    flags[place] |= added;
    *next_queued = *next_changed = place;
    next_queued += added & queued;
    next_changed += added / saved;
    next_before += added / saved * words;
  }
  queue_.truncate(next_queued - queue_.begin());
  changed_.truncate(next_changed - changed_.begin());
  sets_before_.truncate(next_before - sets_before_.begin());
  return holds;
}

bool Wave::narrow_tied(int place) {
  for (const Tie& tie : std::ranges::equal_range(ties_, place, {}, &Tie::place)) {
    std::fill_n(scratch_.begin(), words_, 0);
    for (int symbol = 0; symbol < windows_->symbol_count(); ++symbol) {
      const Word* here = windows_->showing(symbol, tie.cell - corner_of(place));
      if (!share_member(here, set_at(place), words_)) continue;
      add_members(scratch_.data(), windows_->showing(symbol, tie.cell - corner_of(tie.other)),
                  words_);
    }
    words_read_ += words_ * windows_->symbol_count();
    if (!narrow<0>(std::array{tie.other}, scratch_.data())) return false;
  }
  return true;
}

// Breadth first, so that a place has heard from all of its neighbours before it is looked at again.
template <int Words>
bool Wave::propagate_with() {
  const int words = Words > 0 ? Words : words_;
  const std::span beside(beside_);
  bool holds = true;
  // By index, since the queue grows meanwhile.
  for (std::ptrdiff_t next = 0; next < queue_.size();) {
    const int place = queue_[next++];
    flags_[place] &= ~queued;
    if (!holds) continue;
    if constexpr (Words > 0) {
      words_read_ +=
          words_in_step / 2 + windows_->find_neighbours<Words>(set_at(place), beside.data());
    } else {
      Word* before = &propagated_[std::size_t(place) * words];
      words_read_ += windows_->find_neighbours_since(before, set_at(place), beside.data());
      std::copy_n(set_at(place), words, before);
    }
    holds = narrow<Words>(std::array{place - stride_, place + 1, place + stride_, place - 1},
                          beside.data()) &&
            ((flags_[place] & tied) == 0 || narrow_tied(place));
  }
  queue_.clear();
  return holds;
}

template <int Words>
bool Wave::propagate_widely() {
  return with_wide_vectors([this] { return propagate_with<Words>(); });
}

bool Wave::propagate() {
  using Propagate = bool (Wave::*)();
  constexpr std::array<Propagate, SampleWindows::most_tabled_words + 1> for_words = {
      &Wave::propagate_widely<0>, &Wave::propagate_widely<1>, &Wave::propagate_widely<2>,
      &Wave::propagate_widely<3>, &Wave::propagate_widely<4>, &Wave::propagate_widely<5>};
  if ((this->*for_words[windows_->is_tabled() ? words_ : 0])()) return true;
  for (std::ptrdiff_t index = 0; index < changed_.size(); ++index) {
    std::copy_n(&sets_before_[index * words_], words_, set_at(changed_[index]));
    if (propagated_.empty()) continue;
    std::copy_n(&sets_before_[index * words_], words_,
                &propagated_[std::size_t(changed_[index]) * words_]);
  }
  return false;
}

}  // namespace mapgen
