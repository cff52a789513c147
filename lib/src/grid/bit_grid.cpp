#include "grid/bit_grid.hpp"

namespace mapgen {
namespace {

// Replaces each word of `grid` by combine(word, the bits of `other` that lie under it).
template <typename Combine>
void combine_with(BitGrid& grid, const BitGrid& other, Point corner, Combine combine) {
  if (corner == Point{} && other.size() == grid.size()) {
    const std::span<Word> words = grid.words();
    std::transform(words.begin(), words.end(), other.words().begin(), words.begin(), combine);
    return;
  }
  for (int y = 0; y < grid.height(); ++y) {
    Word* words = grid.row(y);
    for (int index = 0; index < grid.stride(); ++index) {
      words[index] = combine(words[index], other.bits_at(corner + Point{index * 64, y}));
    }
  }
}

}  // namespace

void BitGrid::reset(Size size, bool value) {
  size_ = size;
  stride_ = (size.width + 63) / 64;
  words_.resize(static_cast<std::size_t>(stride_) * size.height);
  if (value) {
    std::fill(words_.begin(), words_.end(), all_bits);
    trim();
  } else {
    std::fill(words_.begin(), words_.end(), 0);
  }
}

void BitGrid::fill(Box area, bool value) {
  if (area.empty()) return;
  const Word ink = value ? all_bits : 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    Word* words = row(y);
    for_each_word(area.x, area.right(),
                  [&](int index, Word mask) { words[index] ^= (words[index] ^ ink) & mask; });
  }
}

void BitGrid::fill(const BitGrid& mask, Point corner, bool value) {
  const Word ink = value ? all_bits : 0;
  if (mask.size() == size_) {
    combine_with(*this, mask, {},
                 [ink](Word word, Word bits) { return word ^ ((word ^ ink) & bits); });
    return;
  }
  const int last = (corner.x + mask.width() - 1) >> 6;
  for (int y = 0; y < mask.height(); ++y) {
    Word* words = row(corner.y + y);
    for (int index = corner.x >> 6; index <= last; ++index) {
      words[index] ^= (words[index] ^ ink) & mask.bits_at({index * 64 - corner.x, y});
    }
  }
}

void BitGrid::crop(const BitGrid& source, Box area) {
  reset(area.size(), true);
  keep(source, area.corner());
}

void BitGrid::keep(const BitGrid& other, Point corner) {
  combine_with(*this, other, corner, [](Word word, Word bits) { return word & bits; });
}

void BitGrid::remove(const BitGrid& other, Point corner) {
  combine_with(*this, other, corner, [](Word word, Word bits) { return word & ~bits; });
}

void BitGrid::trim() {
  if (width() % 64 == 0) return;
  const Word inside = low_bits(width() % 64);
  for (int y = 0; y < height(); ++y) row(y)[stride_ - 1] &= inside;
}

bool BitGrid::any() const {
  return std::any_of(words_.begin(), words_.end(), [](Word word) { return word != 0; });
}

std::int64_t BitGrid::count() const {
  std::int64_t total = 0;
  for (const Word word : words_) total += std::popcount(word);
  return total;
}

}  // namespace mapgen
