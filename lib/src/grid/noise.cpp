#include "grid/noise.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "grid/fast_instructions.hpp"
#include "grid/random.hpp"

namespace mapgen {
namespace {

// Lengths on a lattice are in 256ths of a cell.
constexpr int fine = 256;
// The four weights of a spline add up to 2^15, less rounding.
constexpr int weight_bits = 15;
// The first octave's knots lie within this of 0, and its heights stray from 0 by about `spread`.
constexpr int knot_reach = 8000;
constexpr int spread = 2200;

// The high half of a product, which processors do for many numbers at once.
std::int16_t high_half(std::int16_t a, std::int16_t b) {
  return static_cast<std::int16_t>((a * b) >> 16);
}

// The weight of the knot that is `u` from the far end of a cell's span, and of the one next to it.
// `u` runs to 2^15.
std::uint32_t outer_weight(std::uint32_t u) {
  return static_cast<std::uint32_t>((std::uint64_t{u * u} * u) >> (2 * weight_bits + 1)) / 3;
}
std::uint32_t inner_weight(std::uint32_t u) {
  return (2 << weight_bits) / 3 - ((u * u) >> weight_bits) + 3 * outer_weight(u);
}

// To whole vectors, so that a loop takes no slow turns at its end.
int padded(int count) { return (count + 15) / 16 * 16; }

// The square of a cell's distance from the middle, where 4096 is the edge.
int squared_offset(int position, int length) {
  const std::int64_t offset = 2 * position + 1 - length;
  return static_cast<int>(4096 * offset * offset / (std::int64_t{length} * length));
}

}  // namespace

// `period` is the number of knots after which they repeat, or one that is never reached.
void Noise::lay_taps(int length, int spacing, bool wraps, std::uint64_t stream, Taps& taps,
                     int& period) {
  const std::int64_t extent = std::int64_t{length} * fine;
  const int knots = static_cast<int>(std::max<std::int64_t>(3, (extent + spacing / 2) / spacing));
  period = wraps ? knots : knots + 8;
  // Each cell moves on by a fraction, which is kept as a whole part and a remainder.
  const std::uint64_t numerator = std::uint64_t(wraps ? knots : fine) << weight_bits;
  const std::uint64_t denominator = wraps ? length : spacing;
  const std::uint64_t whole = numerator / denominator;
  std::uint64_t position = scramble(stream) >> (64 - weight_bits);
  std::uint64_t remainder = 0;
  const int count = padded(length);
  taps.firsts.resize(count);
  taps.weights.resize(4 * count);
  int* const firsts = taps.firsts.data();
  std::int16_t* const weights = taps.weights.data();
  for (int cell = 0; cell < count; ++cell) {
    firsts[cell] = static_cast<int>(position >> weight_bits);
    weights[cell] = static_cast<std::int16_t>(position % (1 << weight_bits));
    remainder += numerator - whole * denominator;
    const bool carries = remainder >= denominator;
    position += whole + std::uint64_t{carries};
    remainder -= carries ? denominator : 0;
  }
  for (int cell = 0; cell < count; ++cell) {
    const auto past = static_cast<std::uint32_t>(weights[cell]);
    const std::uint32_t before = (1 << weight_bits) - past;
    weights[cell] = static_cast<std::int16_t>(outer_weight(before));
    weights[count + cell] = static_cast<std::int16_t>(inner_weight(past));
    weights[2 * count + cell] = static_cast<std::int16_t>(inner_weight(before));
    weights[3 * count + cell] = static_cast<std::int16_t>(outer_weight(past));
  }
}

// Draws one row of knots, and gives each column its height on the spline through them.
void Noise::spread_row(std::uint64_t stream, int period, int reach, std::int16_t* __restrict line) {
  const auto width = static_cast<int>(across_.firsts.size());
  const int count = across_.firsts.back() + 4;
  knots_.resize(padded(count));
  std::int16_t* const knots = knots_.data();
  for (int knot = 0, drawn = padded(std::min(period, count)); knot < drawn; ++knot) {
    const auto bits = static_cast<int>(derive(stream, knot) >> 48);
    knots[knot] = static_cast<std::int16_t>(((bits - 32768) * reach) >> 15);
  }
  for (int knot = period; knot < count; ++knot) knots[knot] = knots[knot - period];

  // Each cell's knots are gathered first, so that the sums can be taken many at a time.
  Four* const felt = felt_.data();
  const int* const firsts = across_.firsts.data();
#pragma GCC unroll 8
  for (int x = 0; x < width; ++x) std::memcpy(&felt[x], knots + firsts[x], sizeof(Four));
  const std::int16_t* const weights = across_.weights.data();
  for (int x = 0; x < width; ++x) {
    int sum = 0;
    for (int tap = 0; tap < 4; ++tap) sum += felt[x][tap] * weights[tap * width + x];
    // Doubled, since the high half of a product with a weight halves it.
    line[x] = static_cast<std::int16_t>(sum >> (weight_bits - 1));
  }
}

void Noise::add_octave(int octave, const NoiseSettings& settings) {
  // A hill of the spline is about two knots across.
  const int spacing = std::max(fine / 2, (settings.scale * fine / 2) >> octave);
  int reach = knot_reach;
  for (int finer = 0; finer < octave; ++finer) reach = reach * 9 / 16;
  const std::uint64_t stream = derive(settings.stream, octave);
  Size period;
  lay_taps(size_.width, spacing, settings.topology.wrap_x, derive(stream, 0), across_,
           period.width);
  lay_taps(size_.height, spacing, settings.topology.wrap_y, derive(stream, 1), down_,
           period.height);

  const std::size_t pitch = across_.firsts.size();
  felt_.resize(pitch);
  lines_.resize(4 * pitch);
  const auto line_of = [&](unsigned row) { return &lines_[row % 4 * pitch]; };

  // Folding turns the lines where an octave is 0 into crests.
  const auto fold = static_cast<std::int16_t>(settings.ridges * 16383 / 100);
  const int crest = reach * spread / knot_reach;
  int rows_spread = 0;
  for (int y = 0; y < size_.height; ++y) {
    const int first = down_.firsts[y];
    const auto weight = [&](int tap) { return down_.weights[tap * down_.firsts.size() + y]; };
    const Four weights = {weight(0), weight(1), weight(2), weight(3)};
    for (rows_spread = std::max(rows_spread, first); rows_spread < first + 4; ++rows_spread) {
      spread_row(derive(stream, 2 + rows_spread % period.height), period.width, reach,
                 line_of(rows_spread));
    }
    const std::array<const std::int16_t*, 4> lines = {line_of(first), line_of(first + 1),
                                                      line_of(first + 2), line_of(first + 3)};
    std::int16_t* __restrict const heights = &heights_[y * size_.width];
    for (int x = 0, width = size_.width; x < width; ++x) {
      const auto height = static_cast<std::int16_t>(
          high_half(lines[0][x], weights[0]) + high_half(lines[1][x], weights[1]) +
          high_half(lines[2][x], weights[2]) + high_half(lines[3][x], weights[3]));
      const auto depth = std::max(height, static_cast<std::int16_t>(-height));
      const auto change = static_cast<std::int16_t>(crest - depth - depth / 2 - height);
      heights[x] = static_cast<std::int16_t>(heights[x] + height + 4 * high_half(change, fold));
    }
  }
}

void Noise::sink_edges(int island) {
  column_rises_.resize(size_.width);
  for (int x = 0; x < size_.width; ++x) column_rises_[x] = squared_offset(x, size_.width);
  for (int y = 0; y < size_.height; ++y) {
    const int row_rise = squared_offset(y, size_.height);
    std::int16_t* heights = &heights_[y * size_.width];
    for (int x = 0; x < size_.width; ++x) {
      // A dome that is nearly flat inland, so that the noise and not an oval shapes the coast.
      const int round = column_rises_[x] + row_rise - column_rises_[x] * row_rise / 8192;
      const int cubed = round * round / 4096 * round / 4096;
      const int sunk = (heights[x] - island * (round + 3 * cubed) / 72) / 4;
      heights[x] = static_cast<std::int16_t>(sunk);
    }
  }
}

// A counting sort. Cells of one height are ranked in reading order, and too few to show it.
void Noise::rank(std::vector<std::uint8_t>& cells) {
  std::int16_t lowest = heights_.front();
  std::int16_t highest = lowest;
  for (const std::int16_t height : heights_) {
    lowest = std::min(lowest, height);
    highest = std::max(highest, height);
  }
  const std::int64_t total = size_.area();
  int shift = 0;
  while ((highest - lowest) >> shift > std::max<std::int64_t>(total / 2, 64)) ++shift;
  buckets_.resize(total);
  std::ranges::transform(heights_, buckets_.begin(), [=](std::int16_t height) {
    return static_cast<std::uint16_t>((height - lowest) >> shift);
  });

  // A position in the order is counted in these, so that its top bits are exactly
  // position * ranks / total, for up to 2^28 cells.
  constexpr int point = 56;
  const std::uint64_t unit = (std::uint64_t{ranks} << point) / total + 1;
  positions_.assign(((highest - lowest) >> shift) + 1, 0);
  std::uint64_t* const positions = positions_.data();
  const std::uint16_t* const buckets = buckets_.data();
#pragma GCC unroll 4
  for (std::int64_t cell = 0; cell < total; ++cell) positions[buckets[cell]] += unit;
  std::exclusive_scan(positions_.begin(), positions_.end(), positions, std::uint64_t{0});
  cells.resize(total);
  std::uint8_t* const ranked = cells.data();
#pragma GCC unroll 4
  for (std::int64_t cell = 0; cell < total; ++cell) {
    std::uint64_t& position = positions[buckets[cell]];
    ranked[cell] = static_cast<std::uint8_t>(std::exchange(position, position + unit) >> point);
  }
}

void Noise::draw(Size size, const NoiseSettings& settings, std::vector<std::uint8_t>& cells) {
  size_ = size;
  heights_.assign(size.area(), 0);
  with_wide_vectors([&] {
    for (int octave = 0; octave < settings.octaves; ++octave) add_octave(octave, settings);
    if (settings.island > 0) sink_edges(settings.island);
    rank(cells);
  });
}

}  // namespace mapgen
