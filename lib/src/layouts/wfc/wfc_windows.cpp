#include "layouts/wfc/wfc_windows.hpp"

#include <algorithm>
#include <map>

namespace mapgen {

std::optional<SampleWindows> SampleWindows::of(const Pattern& sample, Orientations orientations,
                                               int side) {
  std::map<std::vector<int>, int> counts;
  Pattern window({side, side});
  for (int rank = 0; rank < orientations.count(); ++rank) {
    const Pattern form = sample.turned(orientations[rank]);
    form.for_each([&](Point corner, int) {
      window.for_each([&](Point cell, int) {
        const Point from = corner + cell;
        window.at(cell) = form.at({from.x % form.size.width, from.y % form.size.height});
      });
      if (std::ssize(counts) <= most && std::ranges::count(window.symbols, Pattern::blank) == 0) {
        ++counts[window.symbols];
      }
    });
  }
  if (std::ssize(counts) > most) return std::nullopt;

  SampleWindows windows;
  windows.side_ = side;
  windows.symbol_count_ = std::ranges::max(sample.symbols) + 1;
  for (const auto& [symbols, count] : counts) {
    windows.symbols_.insert(windows.symbols_.end(), symbols.begin(), symbols.end());
    windows.weights_.push_back(count);
    windows.total_weight_ += count;
  }
  windows.list_showing();
  for (const Direction way : {north, east, south, west}) windows.list_overlaps(way);
  if (windows.is_tabled()) windows.table_neighbours();
  return windows;
}

void SampleWindows::list_showing() {
  showing_.assign(showing_at(symbol_count_, {}), 0);
  for (int window = 0; window < count(); ++window) {
    for (int index = 0; index < side_ * side_; ++index) {
      const Point cell{index % side_, index / side_};
      add_member(&showing_[showing_at(symbol(window, cell), cell)], window);
    }
  }
}

void SampleWindows::list_overlaps(Direction way) {
  const auto cells_towards = [&](int window, Direction side) {
    std::vector<int> cells;
    for (int index = 0; index < side_ * side_; ++index) {
      const Point cell{index % side_, index / side_};
      if (Box::of({side_, side_}).contains(cell - steps[side]))
        cells.push_back(symbol(window, cell));
    }
    return cells;
  };
  overlaps_of_.resize(count());
  any_neighbours_.resize(4 * std::size_t(words()));
  std::map<std::vector<int>, int> known;
  for (int window = 0; window < count(); ++window) {
    const auto [entry, is_new] = known.try_emplace(cells_towards(window, way), overlaps_.size());
    if (is_new) overlaps_.emplace_back();
    overlaps_[entry->second].windows.push_back(window);
    overlaps_of_[window][way] = entry->second;
  }
  for (int window = 0; window < count(); ++window) {
    const auto entry = known.find(cells_towards(window, opposite(way)));
    if (entry == known.end()) continue;
    overlaps_[entry->second].neighbours.push_back(window);
    add_member(&any_neighbours_[way * words()], window);
  }
}

void SampleWindows::table_neighbours() {
  const int length = 4 * words();
  neighbours_.assign(std::size_t(words()) * 8 * 256 * length, 0);
  std::vector<Word> own(length);
  for (int window = 0; window < count(); ++window) {
    std::ranges::fill(own, 0);
    for (int way = 0; way < 4; ++way) {
      for (const int neighbour : overlaps_[overlaps_of_[window][way]].neighbours) {
        add_member(&own[way * words()], neighbour);
      }
    }
    // The row for a byte whose highest set bit is this window's is the row for that byte without
    // the bit, plus this window's neighbours.
    Word* rows = &neighbours_[window / 8 * 256 * length];
    const int lower = length << (window % 8);
    for (int index = 0; index < lower; ++index) {
      rows[lower + index] = rows[index] | own[index % length];
    }
  }
}

int SampleWindows::find_neighbours_since(const Word* before, const Word* set,
                                         Word* neighbours) const {
  const int length = words();
  std::ranges::copy(any_neighbours_, neighbours);
  int looks = 0;
  const auto is_left = [&](int window) {
    ++looks;
    return has_member(set, window);
  };
  for (int word = 0; word < length; ++word) {
    for (Word lost = before[word] & ~set[word]; lost != 0; lost &= lost - 1) {
      for (int way = 0; way < 4; ++way) {
        const Overlap& overlap = overlaps_[overlaps_of_[word * 64 + std::countr_zero(lost)][way]];
        if (std::ranges::any_of(overlap.windows, is_left)) continue;
        for (const int window : overlap.neighbours)
          remove_member(neighbours + way * length, window);
        looks += static_cast<int>(overlap.neighbours.size());
      }
    }
  }
  return 12 * length + 2 * looks;
}

}  // namespace mapgen
