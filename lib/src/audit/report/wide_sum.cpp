#include "audit/report/wide_sum.hpp"

namespace mapgen {

WideSum WideSum::negated() const {
  WideSum result;
  result.high_ = ~high_;
  result.low_ = ~low_;
  return result += 1;
}

int WideSum::take_digit() {
  const std::uint64_t upper = ((high_ % 10) << 32) | (low_ >> 32);
  const std::uint64_t lower = ((upper % 10) << 32) | (low_ & 0xffffffff);
  high_ /= 10;
  low_ = ((upper / 10) << 32) | (lower / 10);
  return static_cast<int>(lower % 10);
}

double WideSum::as_double() const {
  const WideSum size = is_negative() ? negated() : *this;
  const double value = static_cast<double>(size.high_) * 0x1p64 + static_cast<double>(size.low_);
  return is_negative() ? -value : value;
}

std::string WideSum::text() const {
  std::string reversed;
  WideSum rest = is_negative() ? negated() : *this;
  while (rest != 0 || reversed.empty()) reversed += static_cast<char>('0' + rest.take_digit());
  if (is_negative()) reversed += '-';
  return {reversed.rbegin(), reversed.rend()};
}

std::optional<WideSum> WideSum::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  // Enough for any sweep that can end, and too few to overflow when shards are added.
  constexpr std::size_t most_digits = 32;
  if (text.empty() || text.size() > most_digits) return std::nullopt;
  WideSum sum;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    WideSum next = digit - '0';
    for (int times = 0; times < 10; ++times) next += sum;
    sum = next;
  }
  return negative ? sum.negated() : sum;
}

}  // namespace mapgen
