// The minimum, mean, maximum and histogram behind --stat.
//
// The range of the values is not known beforehand, and threads and shards must join exactly. So the
// sum is a wide integer, and bins are a power of two wide and aligned to that: when the range
// grows, neighbours merge in pairs, and the result owes nothing to the order in which values came.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "audit/report/wide_sum.hpp"

namespace mapgen {

// Which map a result is about: a seed, or a place in a file, which may also have named a seed.
struct MapLabel {
  std::optional<std::string> seed;
  std::string file;
  std::int64_t line = 0;
  std::string title;  // what the file calls it, if anything
  int level = 0;      // from 1, for a value that one level of a stack has
};

// The values of one expression over many maps, in fixed memory. Parts that are joined in order give
// exactly what the whole would.
class Statistic {
 public:
  static constexpr int most_bins = 64;

  struct Extreme {
    std::int64_t value = 0;
    MapLabel map;  // the first that has the value
  };
  struct Bin {
    std::int64_t from = 0;
    std::int64_t to = 0;  // inclusive
    std::uint64_t count = 0;

    friend bool operator==(Bin, Bin) = default;
  };

  Statistic() = default;
  // Rebuilds one from a report. Throws an Error if the bins do not fit `min` and `max`.
  Statistic(Extreme min, Extreme max, WideSum sum, const std::vector<Bin>& listed);

  // label() gives the MapLabel, and is called only for a new extreme.
  template <typename Label>
  void add(std::int64_t value, Label label) {
    if (count_ == 0 || value < min_.value || value > max_.value) widen_to({value, label()});
    ++count_;
    sum_ += value;
    ++bin_of(value);
  }
  void append(const Statistic& later);

  std::uint64_t count() const { return count_; }
  WideSum sum() const { return sum_; }
  // These need count() > 0.
  double mean() const { return sum_.as_double() / static_cast<double>(count_); }
  const Extreme& min() const { return min_; }
  const Extreme& max() const { return max_; }
  // The narrowest bins, of a power-of-two width and aligned to it, that number at most `most`.
  std::vector<Bin> bins(int most = most_bins) const;

 private:
  std::uint64_t& bin_of(std::int64_t value) { return counts_[(value >> shift_) & (most_bins - 1)]; }
  // Widens the extremes, and the bins with them, to take in one more.
  void widen_to(const Extreme& extreme);

  std::uint64_t count_ = 0;
  WideSum sum_ = 0;
  Extreme min_;
  Extreme max_;
  int shift_ = 0;
  std::array<std::uint64_t, most_bins> counts_{};  // a ring, so that a new minimum moves nothing
};

}  // namespace mapgen
