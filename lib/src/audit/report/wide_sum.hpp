#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mapgen {

// A signed integer of 128 bits, which holds the sum of any number of values that a sweep can reach.
// MSVC and 32-bit compilers have no such type of their own.
class WideSum {
 public:
  WideSum() = default;
  WideSum(std::int64_t value)
      : high_(value < 0 ? ~std::uint64_t{0} : 0), low_(static_cast<std::uint64_t>(value)) {}

  WideSum& operator+=(WideSum other) {
    low_ += other.low_;
    high_ += other.high_ + (low_ < other.low_ ? 1 : 0);
    return *this;
  }
  friend bool operator==(WideSum, WideSum) = default;

  double as_double() const;
  // In decimal.
  std::string text() const;
  static std::optional<WideSum> parse(std::string_view text);

 private:
  bool is_negative() const { return (high_ >> 63) != 0; }
  WideSum negated() const;
  // Divides a number that is not negative by ten, and gives the remainder.
  int take_digit();

  // In two's complement.
  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

}  // namespace mapgen
