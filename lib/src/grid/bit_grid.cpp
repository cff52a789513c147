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
  // Every row takes the same words of `other`, shifted alike.
  const int shift = corner.x & 63;
  const int first = corner.x >> 6;
  const int stride = grid.stride();
  const auto words_there = static_cast<unsigned>(other.stride());
  const auto rows_there = static_cast<unsigned>(other.height());
  Word* words = grid.words().data();
  for (int y = corner.y, bottom = y + grid.height(); y < bottom; ++y, words += stride) {
    const unsigned count = static_cast<unsigned>(y) < rows_there ? words_there : 0;
    const auto word_at = [&](int index) {
      return static_cast<unsigned>(index) < count ? other.row(y)[index] : 0;
    };
    Word low = word_at(first);
    for (int index = 0; index < stride; ++index) {
      const Word high = word_at(first + index + 1);
      words[index] = combine(words[index], (low >> shift) | ((high << 1) << (63 - shift)));
      low = high;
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
  if (const int shift = area.x & 63; shift + area.width <= 64) {
    const Word bits = low_bits(area.width) << shift;
    Word* const first = row(area.y) + (area.x >> 6);
    for (std::ptrdiff_t y = 0, stride = stride_; y < area.height; ++y)
      first[y * stride] ^= (first[y * stride] ^ ink) & bits;
    return;
  }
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
  // Most masks lie in one word of each row.
  if (const int shift = corner.x & 63; mask.stride() == 1 && shift + mask.width() <= 64) {
    std::ptrdiff_t index = corner.y * stride_ + (corner.x >> 6);
    for (const Word bits : mask.words()) {
      words_[index] ^= (words_[index] ^ ink) & (bits << shift);
      index += stride_;
    }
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
