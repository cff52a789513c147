#include "grid/noise.hpp"

#include <algorithm>
#include <utility>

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

// For a position from 0 to 2^15 between two knots.
std::array<std::int16_t, 4> spline_weights(std::int64_t t) {
  constexpr std::int64_t one = 1 << weight_bits;
  const auto outer = [](std::int64_t u) { return u * u * u / (6 * one * one); };
  const auto inner = [&](std::int64_t u) { return 2 * one / 3 - u * u / one + 3 * outer(u); };
  return {static_cast<std::int16_t>(outer(one - t)), static_cast<std::int16_t>(inner(t)),
          static_cast<std::int16_t>(inner(one - t)), static_cast<std::int16_t>(outer(t))};
}

// The square of a cell's distance from the middle, where 4096 is the edge.
int squared_offset(int position, int length) {
  const std::int64_t offset = 2 * position + 1 - length;
  return static_cast<int>(4096 * offset * offset / (std::int64_t{length} * length));
}

}  // namespace

// `period` is the number of knots after which they repeat, or one that is never reached.
void Noise::lay_taps(int length, int spacing, bool wraps, std::uint64_t stream,
                     std::vector<Taps>& taps, int& period) {
  const std::int64_t extent = std::int64_t{length} * fine;
  const int knots = static_cast<int>(std::max<std::int64_t>(3, (extent + spacing / 2) / spacing));
  period = wraps ? knots : knots + 8;
  const auto shift = static_cast<std::int64_t>(scramble(stream) >> (64 - weight_bits));
  taps.resize(length);
  for (int cell = 0; cell < length; ++cell) {
    const std::int64_t along = std::int64_t{cell} << weight_bits;
    const std::int64_t position = shift + (wraps ? along * knots / length : along * fine / spacing);
    taps[cell] = {static_cast<int>(position >> weight_bits),
                  spline_weights(position % (1 << weight_bits))};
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

  knots_.resize(across_.back().first + 4);
  const auto spread_across = [&](int row) {
    const std::uint64_t row_stream = derive(stream, 2 + row % period.height);
    for (int knot = 0, column = 0; knot < std::ssize(knots_);
         ++knot, column = column + 1 == period.width ? 0 : column + 1) {
      const auto bits = static_cast<int>(derive(row_stream, column) >> 48);
      knots_[knot] = static_cast<std::int16_t>(((bits - 32768) * reach) >> 15);
    }
    std::vector<std::int16_t>& line = lines_[row % 4];
    line.resize(size_.width);
    for (int x = 0; x < size_.width; ++x) {
      const std::int16_t* knot = &knots_[across_[x].first];
      const std::array<std::int16_t, 4>& weights = across_[x].weights;
      // Doubled, since the high half of a product with a weight halves it.
      line[x] = static_cast<std::int16_t>((knot[0] * weights[0] + knot[1] * weights[1] +
                                           knot[2] * weights[2] + knot[3] * weights[3]) >>
                                          (weight_bits - 1));
    }
  };

  // Folding turns the lines where an octave is 0 into crests.
  const auto fold = static_cast<std::int16_t>(settings.ridges * 16383 / 100);
  const int crest = reach * spread / knot_reach;
  int rows_spread = 0;
  for (int y = 0; y < size_.height; ++y) {
    const Taps taps = down_[y];
    for (rows_spread = std::max(rows_spread, taps.first); rows_spread < taps.first + 4;
         ++rows_spread)
      spread_across(rows_spread);
    const auto line = [&](int tap) { return lines_[(taps.first + tap) % 4].data(); };
    const std::array<const std::int16_t*, 4> lines = {line(0), line(1), line(2), line(3)};
    std::int16_t* heights = &heights_[y * size_.width];
    for (int x = 0, width = size_.width; x < width; ++x) {
      const auto height = static_cast<std::int16_t>(
          high_half(lines[0][x], taps.weights[0]) + high_half(lines[1][x], taps.weights[1]) +
          high_half(lines[2][x], taps.weights[2]) + high_half(lines[3][x], taps.weights[3]));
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
  const auto bucket_of = [&](std::int16_t height) { return (height - lowest) >> shift; };
  positions_.assign(bucket_of(highest) + 1, 0);
  for (const std::int16_t height : heights_) ++positions_[bucket_of(height)];

  constexpr std::uint8_t straddles = 255;
  bucket_ranks_.resize(positions_.size());
  std::int64_t position = 0;
  int rank = 0;
  for (std::size_t bucket = 0; bucket < positions_.size(); ++bucket) {
    while (position * ranks >= (rank + 1) * total) ++rank;
    position += std::exchange(positions_[bucket], static_cast<int>(position));
    bucket_ranks_[bucket] =
        (position - 1) * ranks < (rank + 1) * total ? static_cast<std::uint8_t>(rank) : straddles;
  }

  cells.resize(total);
  std::uint8_t* cell = cells.data();
  const std::uint8_t* bucket_ranks = bucket_ranks_.data();
  for (const std::int16_t height : heights_) {
    const int bucket = bucket_of(height);
    *cell++ = bucket_ranks[bucket] != straddles
                  ? bucket_ranks[bucket]
                  : static_cast<std::uint8_t>(std::int64_t{positions_[bucket]++} * ranks / total);
  }
}

void Noise::draw(Size size, const NoiseSettings& settings, std::vector<std::uint8_t>& cells) {
  size_ = size;
  heights_.assign(size.area(), 0);
  for (int octave = 0; octave < settings.octaves; ++octave) add_octave(octave, settings);
  if (settings.island > 0) sink_edges(settings.island);
  rank(cells);
}

}  // namespace mapgen
