#include "grid/straight_distances.hpp"

#include <algorithm>
#include <cmath>

#include "grid/fast_instructions.hpp"

namespace mapgen {
namespace {

// Farther than any two cells are apart.
constexpr std::uint16_t no_source = 60'000;
// How far scan_row() looks to each side, and how many cells it takes at a time.
constexpr int scan_reach = 64;
constexpr int scan_width = 32;

constexpr auto roots = [] {
  std::array<std::uint8_t, (scan_reach + 1) * (scan_reach + 1) + 1> table{};
  for (int square = 0, root = 0; square < std::ssize(table); ++square) {
    if ((root + 1) * (root + 1) == square) ++root;
    table[square] = static_cast<std::uint8_t>(root);
  }
  return table;
}();

}  // namespace

void StraightDistances::envelop_row(const Down* downs, int width, Box part, int* distances) {
  const auto squared = [&](int x, int column) {
    return std::int64_t{x - column} * (x - column) + std::int64_t{downs[column]} * downs[column];
  };
  int count = 0;
  for (int column = 0; column < width; ++column) {
    if (downs[column] >= no_source) continue;
    // A source between two others is the nearest only to itself.
    if (column > 0 && column + 1 < width &&
        (downs[column - 1] | downs[column] | downs[column + 1]) == 0)
      continue;
    while (count > 0 &&
           squared(starts_[count - 1], columns_[count - 1]) > squared(starts_[count - 1], column))
      --count;
    std::int64_t start = 0;
    if (count > 0) {
      const int last = columns_[count - 1];
      start = 1 + (squared(0, column) - squared(0, last)) / (std::int64_t{2} * (column - last));
    }
    if (start >= width) continue;
    columns_[count] = column;
    starts_[count++] = static_cast<int>(start);
  }
  // The root of a whole number this small rounds down to the same on every machine.
  for (int x = part.right() - 1; x >= part.x; --count) {
    const int column = columns_[count - 1];
    for (const int first = std::max(starts_[count - 1], part.x); x >= first; --x) {
      const auto root = static_cast<int>(std::sqrt(static_cast<double>(squared(x, column))));
      distances[x - part.x] = std::min<int>(root, downs[x]);
    }
  }
}

// False if some wanted cell has no source within reach.
bool StraightDistances::scan_row(const Down* downs, int width, Box part, const Word* wanted,
                                 int* distances) {
  Lane* const squares = &squares_[scan_reach];
  for (int x = 0; x < width; ++x) {
    const Down down = std::min<Down>(downs[x], scan_reach + 1);
    squares[x] = static_cast<Lane>(down * down);
  }
  Lanes mask{};
  for (int left = 0; left < part.width; left += scan_width) {
    const int count = std::min(scan_width, part.width - left);
    const Word bits = wanted != nullptr ? wanted[left / 64] : low_bits(part.width - left / 64 * 64);
    if (left % 64 == 0 && bits != 0) mask = lanes_of(bits);
    if (((bits >> (left % 64)) & low_bits(scan_width)) == 0) continue;
    const Lane* const own = squares + part.x + left;
    std::array<Lane, scan_width> least;
    for (int x = 0; x < scan_width; ++x) least[x] = static_cast<Lane>(own[x] & mask[left % 64 + x]);
    for (int aside = 1;;) {
      Lane greatest = 0;
      for (int x = 0; x < scan_width; ++x) greatest = std::max(greatest, least[x]);
      // A source in a column that is still to be tried is at least `aside` away.
      if (greatest < aside * aside) break;
      if (aside > scan_reach) return false;
      for (const int end = aside + 4; aside < end; ++aside) {
        const auto across = static_cast<Lane>(aside * aside);
        for (int x = 0; x < scan_width; ++x) {
          least[x] = std::min(least[x],
                              static_cast<Lane>(std::min(own[x - aside], own[x + aside]) + across));
        }
      }
    }
    for (int x = 0; x < count; ++x) distances[left + x] = roots[least[x]];
  }
  return true;
}

// Rows above `first_row` get only the distances to sources that are no lower.
void StraightDistances::measure_columns(const BitGrid& sources, int first_row) {
  const int pitch = sources.stride() * lane_count;
  column_distances_.resize(static_cast<std::size_t>(pitch) * sources.height());
  for (int index = 0; index < sources.stride(); ++index) {
    const auto lanes_at = [&](int y) { return &column_distances_[y * pitch + index * lane_count]; };
    std::array<Down, lane_count> run;
    run.fill(no_source);
    for (int y = 0; y < sources.height(); ++y) {
      for (Down& lane : run) lane = std::min(static_cast<Down>(lane + 1), no_source);
      if (const Word bits = sources.row(y)[index]; bits != 0) {
        const Lanes is_source = lanes_of(bits);
        for (int x = 0; x < lane_count; ++x) run[x] = static_cast<Down>(run[x] & ~is_source[x]);
      }
      std::ranges::copy(run, lanes_at(y));
    }
    for (int y = sources.height() - 2; y >= first_row; --y) {
      Down* const lanes = lanes_at(y);
      for (int x = 0; x < lane_count; ++x)
        lanes[x] = run[x] = std::min(lanes[x], static_cast<Down>(run[x] + 1));
    }
  }
}

void StraightDistances::measure(const BitGrid& sources, Box part, std::vector<int>& distances,
                                const BitGrid* wanted) {
  const int width = sources.width();
  with_wide_vectors([&] { measure_columns(sources, part.y); });
  squares_.assign(width + 2 * scan_reach + scan_width, (scan_reach + 1) * (scan_reach + 1));
  columns_.resize(width);
  starts_.resize(width);
  distances.resize(part.area());
  // A row whose sources are far is likely to be followed by more such, so those skip the scan.
  int rows_to_envelop = 0;
  for (int y = 0; y < part.height; ++y) {
    if (wanted != nullptr && !wanted->any({0, y, part.width, 1})) continue;
    const Down* const downs = &column_distances_[(part.y + y) * sources.stride() * lane_count];
    int* const row = &distances[y * part.width];
    if (rows_to_envelop == 0) {
      const Word* const bits = wanted != nullptr ? wanted->row(y) : nullptr;
      if (with_wide_vectors([&] { return scan_row(downs, width, part, bits, row); })) continue;
      rows_to_envelop = 8;
    }
    --rows_to_envelop;
    envelop_row(downs, width, part, row);
  }
}

// A disc is rows of different widths. The widest is laid first, and all are widened together.
void find_cells_within(const BitGrid& sources, int radius, BitGrid& near) {
  near = sources;
  const std::span<const Word> from = sources.words();
  const std::span<Word> to = near.words();
  const int stride = sources.stride();
  int down = 1;
  for (int aside = radius;; --aside) {
    for (; down < sources.height() && aside * aside + down * down < (radius + 1) * (radius + 1);
         ++down) {
      const std::size_t offset = std::size_t(down) * stride;
      for (std::size_t index = offset; index < to.size(); ++index)
        to[index] |= from[index - offset];
      for (std::size_t index = offset; index < to.size(); ++index)
        to[index - offset] |= from[index];
    }
    if (aside == 0) break;
    for (Word* row = to.data(); row != to.data() + to.size(); row += stride) {
      Word before = 0;
      for (int index = 0; index < stride; ++index) {
        const Word own = row[index];
        const Word after = index + 1 < stride ? row[index + 1] : 0;
        row[index] = own | own << 1 | own >> 1 | before >> 63 | after << 63;
        before = own;
      }
    }
  }
  near.trim();
}

}  // namespace mapgen
