#include "layouts/maze/maze_cells.hpp"

namespace mapgen {
namespace {

constexpr Word each_byte = 0x0101010101010101;

// For eight cells, whether each has a passage in the direction: the lowest bit of a byte each.
Word passages(const std::uint8_t* cells, Direction direction) {
  const Word bytes = Word{cells[0]} | Word{cells[1]} << 8 | Word{cells[2]} << 16 |
                     Word{cells[3]} << 24 | Word{cells[4]} << 32 | Word{cells[5]} << 40 |
                     Word{cells[6]} << 48 | Word{cells[7]} << 56;
  return (bytes >> (4 + direction)) & each_byte;
}

// Moves bit 8n to bit 2n.
constexpr Word pack(Word bits) {
  bits = (bits | bits >> 6) & 0x000f000f000f000f;
  bits = (bits | bits >> 12) & 0x000000ff000000ff;
  return (bits | bits >> 24) & 0xffff;
}

}  // namespace

void MazeCells::reset(Size size, const BitGrid* lattice) {
  size_ = size;
  columns_ = (size.width - 1) / 2;
  rows_ = (size.height - 1) / 2;
  stride_ = (columns_ + 7) / 8 * 8 + 2;  // draw() reads eight at a time
  bytes_.assign(static_cast<std::size_t>(stride_) * (rows_ + 2), 0);
  for (int row = 0; row < rows_; ++row) {
    std::uint8_t* cells = &bytes_[index(0, row)];
    if (lattice == nullptr) {
      const unsigned blocked = (row == 0 ? 1 << north : 0) | (row == rows_ - 1 ? 1 << south : 0);
      std::fill_n(cells, columns_, all_ways & ~blocked);
      cells[0] &= ~(1 << west);
      cells[columns_ - 1] &= ~(1 << east);
      continue;
    }
    for (int column = 0; column < columns_; ++column) {
      const Point cell = {2 * column + 1, 2 * row + 1};
      unsigned ways = 0;
      for (int way = 0; way < 4; ++way) ways |= unsigned{lattice->test(cell + steps[way])} << way;
      cells[column] = ways;
    }
  }
}

void MazeCells::draw(BitGrid& floor) const {
  floor.reset(size_);
  const int columns = columns_;
  const int stride = stride_;
  for (int row = 0; row < rows_; ++row) {
    Word* above = floor.row(2 * row);
    Word* level = floor.row(2 * row + 1);
    const std::uint8_t* cells = &bytes_[index(0, row)];
    for (int column = 0; column < columns; column += 8, cells += 8) {
      const Word up = pack(passages(cells, north) | passages(cells - stride, south));
      const Word left = pack(passages(cells, west) | passages(cells - 1, east));
      const Word centres = 0xaaaa & low_bits(2 * (columns - column));
      const int shift = 2 * column & 63;
      above[column >> 5] |= up << (shift + 1);
      level[column >> 5] |= (left | centres) << shift;
    }
  }
}

}  // namespace mapgen
