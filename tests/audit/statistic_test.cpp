#include "audit/report/statistic.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>

#include "grid/random.hpp"

namespace mapgen::test {
namespace {

using Values = std::vector<std::int64_t>;

Statistic statistic_of(const Values& values, std::size_t first, std::size_t end) {
  Statistic stat;
  for (std::size_t index = first; index < end; ++index) {
    stat.add(values[index], [&] { return MapLabel{std::to_string(index)}; });
  }
  return stat;
}

void check_against_plain(const Statistic& stat, const Values& values) {
  const auto min = std::ranges::min_element(values);
  const auto max = std::ranges::max_element(values);
  REQUIRE(stat.min().value == *min);
  REQUIRE(stat.max().value == *max);
  REQUIRE(stat.min().map.seed == std::to_string(min - values.begin()));
  REQUIRE(stat.max().map.seed == std::to_string(max - values.begin()));

  const std::vector<Statistic::Bin> bins = stat.bins();
  const auto width = static_cast<std::uint64_t>(bins[0].to - bins[0].from) + 1;
  REQUIRE(std::has_single_bit(width));
  REQUIRE(bins.size() <= 64);
  REQUIRE((width == 1 || bins.size() > 32));
  std::size_t binned = 0;
  for (const Statistic::Bin& bin : bins) {
    const auto is_inside = [&](std::int64_t value) { return value >= bin.from && value <= bin.to; };
    REQUIRE(static_cast<std::uint64_t>(bin.from) % width == 0);
    REQUIRE(bin.count == std::ranges::count_if(values, is_inside));
    binned += bin.count;
  }
  REQUIRE(binned == values.size());
}

}  // namespace

TEST_CASE("a statistic is the same whole, in parts, or read back") {
  Random random(6);
  for (int round = 0; round < 256; ++round) {
    Values values(random.between(1, 80));
    for (std::int64_t& value : values)
      value = static_cast<std::int64_t>(random.next()) >> (round % 64);
    if (round == 0) values.insert(values.end(), {INT64_MIN, INT64_MAX});
    const Statistic whole = statistic_of(values, 0, values.size());
    check_against_plain(whole, values);

    const std::size_t cut = random.below(int(values.size()) + 1);
    Statistic joined = statistic_of(values, 0, cut);
    joined.append(statistic_of(values, cut, values.size()));
    const Statistic read(joined.min(), joined.max(), *WideSum::parse(joined.sum().text()),
                         joined.bins());
    check_against_plain(read, values);
    REQUIRE(read.bins() == whole.bins());
    REQUIRE(read.sum().text() == whole.sum().text());
  }
}

TEST_CASE("a sum may be past 64 bits") {
  CHECK(statistic_of({INT64_MAX, INT64_MAX, 3}, 0, 3).sum().text() == "18446744073709551617");
  CHECK(statistic_of({INT64_MIN, INT64_MIN}, 0, 2).sum().text() == "-18446744073709551616");
  CHECK(WideSum().text() == "0");
  for (const std::string text : {"-1", "4294967296", "-98765432109876543210987654321098"}) {
    CHECK(WideSum::parse(text)->text() == text);
    CHECK(WideSum::parse(text)->as_double() == doctest::Approx(std::stod(text)));
  }
}

}  // namespace mapgen::test
