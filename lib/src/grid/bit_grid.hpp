// A BitGrid is a set of cells, one bit for each.
//
// Nearly all that the generator and the audit ask of a map is a question about such sets: is this
// box all floor, which cells touch a wall, how many regions are there. As bits they are answered 64
// cells at a time, and a whole level stays in the processor's nearest cache. A grid keeps its
// memory when it is reset, so those that are members of long-lived tools allocate nothing.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.hpp"

namespace mapgen {

using Word = std::uint64_t;
constexpr Word all_bits = ~Word{0};

// The lowest `count` bits, for a count from 1 up.
constexpr Word low_bits(int count) { return count >= 64 ? all_bits : all_bits >> (64 - count); }

// Calls visit(word index, mask) for each word that columns [left, right) touch. Needs left < right.
template <typename Visit>
constexpr void for_each_word(int left, int right, Visit visit) {
  const int last = (right - 1) >> 6;
  Word mask = all_bits << (left & 63);
  for (int index = left >> 6; index < last; ++index) {
    visit(index, mask);
    mask = all_bits;
  }
  visit(last, mask & (all_bits >> (-right & 63)));
}

// One bit for each cell. Column x is bit x % 64 of word x / 64 in its row. Bits past the width are
// always clear; whoever writes whole words calls trim() afterwards.
class BitGrid {
 public:
  BitGrid() = default;
  explicit BitGrid(Size size, bool value = false) { reset(size, value); }

  // Keeps its memory, so that a reused grid allocates nothing.
  void reset(Size size, bool value = false);

  int width() const { return size_.width; }
  int height() const { return size_.height; }
  Size size() const { return size_; }
  Box box() const { return Box::of(size_); }
  int stride() const { return stride_; }  // words in a row
  Word* row(int y) { return words_.data() + y * stride_; }
  const Word* row(int y) const { return words_.data() + y * stride_; }
  std::span<Word> words() { return words_; }
  std::span<const Word> words() const { return words_; }

  // These need a cell inside the grid.
  bool test(Point cell) const { return ((row(cell.y)[cell.x >> 6] >> (cell.x & 63)) & 1) != 0; }
  void set(Point cell) { row(cell.y)[cell.x >> 6] |= Word{1} << (cell.x & 63); }
  void clear(Point cell) { row(cell.y)[cell.x >> 6] &= ~(Word{1} << (cell.x & 63)); }

  // These take any cell, and read as clear outside the grid.
  bool has(Point cell) const { return box().contains(cell) && test(cell); }
  // The 64 cells from `first` rightwards.
  Word bits_at(Point first) const {
    if (first.y < 0 || first.y >= height() || first.x <= -64 || first.x >= width()) return 0;
    const Word* words = row(first.y);
    if (first.x < 0) return words[0] << -first.x;
    const int index = first.x >> 6;
    const int shift = first.x & 63;
    const Word next = index + 1 < stride_ ? words[index + 1] : 0;
    return (words[index] >> shift) | ((next << 1) << (63 - shift));
  }

  // These need a box inside the grid, or an empty one.
  void fill(Box area, bool value = true);
  bool any(Box area) const { return differs(area, 0); }
  bool all(Box area) const { return !differs(area, all_bits); }

  // Sets or clears the cells of `mask`, laid with its corner at `corner` wholly inside this grid.
  void fill(const BitGrid& mask, Point corner, bool value = true);
  // Becomes the part of `source` under `area`, which may reach outside it.
  void crop(const BitGrid& source, Box area);
  // Keeps, or removes, the cells that are set in `other` when this grid's corner is at `corner`.
  void keep(const BitGrid& other, Point corner = {});
  void remove(const BitGrid& other, Point corner = {});
  void trim();

  bool any() const;
  std::int64_t count() const;

  // Calls visit(Point) for each set cell, row by row.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int y = 0; y < height(); ++y) {
      for (int index = 0; index < stride_; ++index) {
        for (Word bits = row(y)[index]; bits != 0; bits &= bits - 1) {
          visit(Point{index * 64 + std::countr_zero(bits), y});
        }
      }
    }
  }

  friend bool operator==(const BitGrid&, const BitGrid&) = default;

 private:
  bool differs(Box area, Word expected) const {
    if (area.empty()) return false;
    Word difference = 0;
    const int left = area.x & 63;
    if (left + area.width <= 64) {
      const Word* word = row(area.y) + (area.x >> 6);
      for (int y = 0; y < area.height; ++y) difference |= word[y * stride_] ^ expected;
      return ((difference >> left) << (64 - area.width)) != 0;
    }
    for_each_word(area.x, area.right(), [&](int index, Word mask) {
      for (int y = area.y; y < area.bottom() && difference == 0; ++y) {
        difference = (row(y)[index] ^ expected) & mask;
      }
    });
    return difference != 0;
  }

  Size size_;
  int stride_ = 0;
  std::vector<Word> words_;
};

}  // namespace mapgen
