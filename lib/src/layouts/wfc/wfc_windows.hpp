// The squares that a sample shows, and which of them can lie side by side.
//
// A set of windows is `words()` words, with a bit for each. The collapse asks one question over and
// over: given the windows still possible here, which are possible one step away? With a few hundred
// windows, the answer is tabled for every value of each byte of a set. That costs the square of
// their number, so with more it is worked out from the windows that were lost since the last
// asking. All tables are made once, at load, and shared between threads.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "layouts/bit_sets.hpp"
#include "map/pattern.hpp"

namespace mapgen {

class SampleWindows {
 public:
  static constexpr int most = 4096;
  static constexpr int most_tabled_words = 5;

  // The sample's opposite edges are joined, and a square with a blank in it is no window. Gives
  // nothing if there are more than `most`.
  static std::optional<SampleWindows> of(const Pattern& sample, Orientations orientations,
                                         int side);

  int side() const { return side_; }
  int count() const { return static_cast<int>(weights_.size()); }
  int words() const { return (count() + 63) / 64; }
  int symbol_count() const { return symbol_count_; }
  bool is_tabled() const { return words() <= most_tabled_words; }

  // How often the sample shows it, and any window.
  int weight(int window) const { return weights_[window]; }
  std::int64_t total_weight() const { return total_weight_; }
  int symbol(int window, Point cell) const {
    return symbols_[(window * side_ + cell.y) * side_ + cell.x];
  }
  // The set of windows that have this symbol in this cell.
  const Word* showing(int symbol, Point cell) const { return &showing_[showing_at(symbol, cell)]; }

  // Writes four sets, one for each Direction: the windows that can lie one step that way from some
  // member of `set`. Needs a member, is_tabled(), and words() as `Words`. Gives the words that it
  // read.
  template <int Words>
  int find_neighbours(const Word* set, Word* __restrict neighbours) const {
    constexpr int length = 4 * Words;
    // A bit for each byte of the set that has a member, so that one loop visits them all.
    Word filled = 0;
    for (int word = 0; word < Words; ++word) {
      constexpr Word lower = 0x7f7f'7f7f'7f7f'7f7f;
      constexpr Word top_bits_together = 0x0002'0408'1020'4081;
      const Word tops = (((set[word] & lower) + lower) | set[word]) & ~lower;
      filled |= (tops * top_bits_together) >> 56 << 8 * word;
    }
    const int read = std::popcount(filled) * length;
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(set);
    const auto first_row = [&] {
      const auto place = static_cast<std::size_t>(std::countr_zero(filled));
      const std::size_t byte =
          bytes[std::endian::native == std::endian::little ? place : place ^ 7];
      return &neighbours_[(place * 256 + byte) * length];
    };
    std::array<Word, length> all;
    const Word* row = first_row();
    for (int index = 0; index < length; ++index) all[index] = row[index];
    for (filled &= filled - 1; filled != 0; filled &= filled - 1) {
      row = first_row();
      for (int index = 0; index < length; ++index) all[index] |= row[index];
    }
    for (int index = 0; index < length; ++index) neighbours[index] = all[index];
    return read;
  }
  // The same for any number of words, except that windows which could not lie beside a member of
  // `before` may be left in. Gives about the time that it took, in words read.
  int find_neighbours_since(const Word* before, const Word* set, Word* neighbours) const;

 private:
  // The windows that show the same cells where they would overlap a neighbour one step some way,
  // and those neighbours.
  struct Overlap {
    std::vector<int> windows;
    std::vector<int> neighbours;
  };

  int showing_at(int symbol, Point cell) const {
    return ((symbol * side_ + cell.y) * side_ + cell.x) * words();
  }
  void list_showing();
  void list_overlaps(Direction way);
  void table_neighbours();

  int side_ = 0;
  int symbol_count_ = 0;
  std::int64_t total_weight_ = 0;
  std::vector<int> weights_;
  std::vector<int> symbols_;
  std::vector<Word> showing_;
  std::vector<Overlap> overlaps_;
  std::vector<std::array<int, 4>> overlaps_of_;  // for each window and Direction
  std::vector<Word> any_neighbours_;
  std::vector<Word> neighbours_;
};

}  // namespace mapgen
