#include "audit/statistic.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace mapgen {
namespace {

int narrowest_shift(std::int64_t min, std::int64_t max, int most_bins) {
  int shift = 0;
  while (WideSum{max >> shift} - (min >> shift) >= most_bins) ++shift;
  return shift;
}

}  // namespace

std::string sum_text(WideSum sum) {
  std::string text;
  for (WideSum rest = sum; rest != 0 || text.empty(); rest /= 10) {
    text += static_cast<char>('0' + (sum < 0 ? -(rest % 10) : rest % 10));
  }
  if (sum < 0) text += '-';
  return {text.rbegin(), text.rend()};
}

std::optional<WideSum> parse_sum(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  // Enough for any sweep that can end, and too few to overflow when shards are added.
  constexpr std::size_t most_digits = 32;
  if (text.empty() || text.size() > most_digits) return std::nullopt;
  WideSum sum = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    sum = sum * 10 + (digit - '0');
  }
  return negative ? -sum : sum;
}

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

void Statistic::reach(const Extreme& extreme) {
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
  reach(later.min_);
  reach(later.max_);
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
