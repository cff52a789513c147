#include "grid/grid_operations.hpp"

#include <algorithm>
#include <utility>

namespace mapgen {
namespace {

// Keeps each cell for which the one that many columns to its right is set too.
void keep_if_set_to_right(BitGrid& cells, int columns) {
  const std::span<Word> words = cells.words();
  const int stride = cells.stride();
  const int skipped = columns / 64;
  const int shift = columns % 64;
  if (stride == 1 && skipped == 0) {
    for (Word& word : words) word &= word >> shift;
    return;
  }
  for (Word* row = words.data(); row != words.data() + words.size(); row += stride) {
    const auto word_at = [&](int index) { return index < stride ? row[index] : 0; };
    for (int index = 0; index < stride; ++index) {
      row[index] &= (word_at(index + skipped) >> shift) |
                    ((word_at(index + skipped + 1) << 1) << (63 - shift));
    }
  }
}

void keep_if_set_below(BitGrid& cells, int rows) {
  const std::span<Word> words = cells.words();
  const std::size_t ahead = std::min(words.size(), std::size_t(rows) * cells.stride());
  for (std::size_t index = 0; index + ahead < words.size(); ++index)
    words[index] &= words[index + ahead];
  std::ranges::fill(words.last(ahead), 0);
}

// For grids of one size. `words` is one column of their words, and `flip` inverts the test.
void keep_near_in_column(BitGrid& cells, const BitGrid& grid, Box words, Word flip) {
  const std::ptrdiff_t stride = grid.stride();
  // At either end of a row, the word that is missing is masked out.
  const int left = words.x > 0 ? 1 : 0;
  const int right = words.x + 1 < stride ? 1 : 0;
  const auto beside = [&](const Word* word) {
    return *word << 1 | *word >> 1 | ((word[-left] >> 63) & left) | (word[right] & right) << 63;
  };
  const Word* own = grid.row(words.y) + words.x;
  Word* const kept = cells.row(words.y) + words.x;
  Word above = words.y > 0 ? own[-stride] | beside(own - stride) : 0;
  Word level = beside(own);
  const int rows_with_one_below = std::min(words.height, grid.height() - 1 - words.y);
  for (int row = 0; row < rows_with_one_below; ++row, own += stride) {
    const Word below = beside(own + stride);
    kept[row * stride] &= (above | level | below | own[stride]) ^ flip;
    above = *own | std::exchange(level, below);
  }
  if (rows_with_one_below < words.height)
    kept[rows_with_one_below * stride] &= (above | level) ^ flip;
}

constexpr Word reversed(Word bits) {
  Word mask = all_bits;
  for (int width = 32; width > 0; width /= 2) {
    mask ^= mask << width;
    bits = ((bits >> width) & mask) | ((bits & mask) << width);
  }
  return bits;
}

}  // namespace

Word neighbours_at(const BitGrid& grid, Point first) {
  Word near = 0;
  for (int down = -1; down <= 1; ++down) {
    const Word left = grid.bits_at(first + Point{-1, down});
    const Word right = grid.bits_at(first + Point{1, down});
    near |= left | right | (down != 0 ? left >> 1 | right << 1 : 0);
  }
  return near;
}

void keep_near(BitGrid& cells, const BitGrid& grid, Point corner, bool is_wanted) {
  const Word flip = is_wanted ? 0 : all_bits;
  if (corner == Point{} && cells.size() == grid.size()) {
    // In bands, so that a column's rows are still in the cache for the next column.
    constexpr int band = 64;
    for (int top = 0; top < grid.height(); top += band) {
      for (int index = 0; index < grid.stride(); ++index)
        keep_near_in_column(cells, grid, {index, top, 1, std::min(band, grid.height() - top)},
                            flip);
    }
    return;
  }
  for (int y = 0; y < cells.height(); ++y) {
    for (int index = 0; index < cells.stride(); ++index) {
      Word& word = cells.row(y)[index];
      if (word != 0) word &= neighbours_at(grid, corner + Point{index * 64, y}) ^ flip;
    }
  }
}

void keep_corners(BitGrid& cells, Size size) {
  for (int done = 1; done < size.width; done *= 2) {
    keep_if_set_to_right(cells, std::min(done, size.width - done));
  }
  for (int done = 1; done < size.height; done *= 2) {
    keep_if_set_below(cells, std::min(done, size.height - done));
  }
}

void draw_flipped(BitGrid& image, const BitGrid& cells, bool across, bool down) {
  image.reset(cells.size());
  for (int y = 0; y < cells.height(); ++y) {
    const int row = down ? cells.height() - 1 - y : y;
    for (int index = 0; index < cells.stride(); ++index) {
      image.row(y)[index] = across
                                ? reversed(cells.bits_at({cells.width() - 64 * (index + 1), row}))
                                : cells.row(row)[index];
    }
  }
}

Box bounds_of(const BitGrid& cells) {
  Box bounds;
  for (int y = 0; y < cells.height(); ++y) {
    for (int index = 0; index < cells.stride(); ++index) {
      const Word bits = cells.row(y)[index];
      if (bits == 0) continue;
      const Box word = Box::between({index * 64 + std::countr_zero(bits), y},
                                    {index * 64 + 63 - std::countl_zero(bits), y});
      bounds = bounds.empty() ? word : bounds.joined(word);
    }
  }
  return bounds;
}

Point nth_cell(const BitGrid& cells, std::int64_t rank) {
  int index = 0;
  while (rank >= std::popcount(cells.words()[index])) rank -= std::popcount(cells.words()[index++]);
  Word bits = cells.words()[index];
  for (; rank > 0; --rank) bits &= bits - 1;
  return {index % cells.stride() * 64 + std::countr_zero(bits), index / cells.stride()};
}

}  // namespace mapgen
