#include "audit/report/statistic.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace mapgen {
namespace {

int narrowest_shift(std::int64_t min, std::int64_t max, int most_bins) {
  int shift = 0;
  // As unsigned, since the difference may not fit the signed type.
  const auto bin = [&](std::int64_t value) { return static_cast<std::uint64_t>(value >> shift); };
  while (min < max && bin(max) - bin(min) >= static_cast<std::uint64_t>(most_bins)) ++shift;
  return shift;
}

}  // namespace

Statistic::Statistic(Extreme min, Extreme max, WideSum sum, const std::vector<Bin>& listed)
    : sum_(sum), min_(std::move(min)), max_(std::move(max)) {
  shift_ = narrowest_shift(min_.value, max_.value, most_bins);
  for (const Bin& bin : listed) {
    bin_of(bin.from) += bin.count;
    count_ += bin.count;
  }
  if (min_.value > max_.value || count_ == 0 || bins() != listed) {
    throw Error("a histogram does not fit its minimum and maximum");
  }
}

void Statistic::widen_to(const Extreme& extreme) {
  if (count_ == 0) {
    min_ = max_ = extreme;
    return;
  }
  const int shift = narrowest_shift(std::min(min_.value, extreme.value),
                                    std::max(max_.value, extreme.value), most_bins);
  if (shift != shift_) {
    const std::vector<Bin> narrow = bins();
    shift_ = shift;
    counts_ = {};
    for (const Bin& bin : narrow) bin_of(bin.from) += bin.count;
  }
  if (extreme.value < min_.value) min_ = extreme;
  if (extreme.value > max_.value) max_ = extreme;
}

void Statistic::append(const Statistic& later) {
  if (later.count_ == 0) return;
  if (count_ == 0) {
    *this = later;
    return;
  }
  widen_to(later.min_);
  widen_to(later.max_);
  for (const Bin& bin : later.bins()) bin_of(bin.from) += bin.count;
  count_ += later.count_;
  sum_ += later.sum_;
}

std::vector<Statistic::Bin> Statistic::bins(int most) const {
  std::vector<Bin> bins;
  if (count_ == 0) return bins;
  const std::int64_t last_offset =
      ~(std::int64_t{-1} << narrowest_shift(min_.value, max_.value, most));
  for (std::int64_t kept = min_.value >> shift_;; ++kept) {
    const std::int64_t from = (kept << shift_) & ~last_offset;
    if (bins.empty() || bins.back().from != from) bins.push_back({from, from + last_offset, 0});
    bins.back().count += counts_[kept & (most_bins - 1)];
    if (kept == max_.value >> shift_) return bins;
  }
}

}  // namespace mapgen
