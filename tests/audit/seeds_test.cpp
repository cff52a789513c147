#include "audit/seeds.hpp"

#include <doctest/doctest.h>

#include <sstream>

#include "base/error.hpp"
#include "grid/random.hpp"

namespace mapgen::test {

TEST_CASE("a seed is a decimal number, or text to hash") {
  CHECK(parse_seed("010").number == 10);
  CHECK(parse_seed("18446744073709551615").number == UINT64_MAX);
  CHECK_FALSE(parse_seed(" 7\r").hashed);
  CHECK(parse_seed("a").number == 0xaf63dc4c8601ec8c);
  CHECK(parse_seed("2026-12-25").hashed);
  for (const char* text : {"-1", "1.5", "18446744073709551616", ""}) {
    CHECK_THROWS_AS(parse_seed(text), Error);
  }
}

TEST_CASE("ranges are sorted and merged") {
  CHECK(SeedRange::parse("20-30, 7,0..6,25..40,50").text() == "0..7,20..40,50");
  CHECK(SeedRange::parse("1..18446744073709551615").size() == UINT64_MAX);
  for (const char* text : {"", ",", "9..1", "1..", "..1", "-1..5", "1...5", "a..b", "1 2",
                           "0..18446744073709551615"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(SeedRange::parse(text), Error);
  }
}

TEST_CASE("a list of seeds may be saved on Windows, and may hold text") {
  std::istringstream list(
      "\xef\xbb\xbf"
      "5\r\n\r\n 1..2 \r3\r\n2026-12-25\r\n4");
  std::string told;
  const SeedRange seeds =
      SeedRange::read(list, "list", [&](std::string_view text, std::uint64_t) { told = text; });
  CHECK(seeds.text() == "1..5," + std::to_string(fnv1a("2026-12-25")));
  CHECK(told == "2026-12-25");

  std::istringstream bad("1\n-2\n");
  CHECK_THROWS_WITH(SeedRange::read(bad, "list"), doctest::Contains("list:2: '-2' is not a seed"));
}

TEST_CASE("shards divide a range evenly and in order") {
  for (const char* text : {"3", "0..9", "1,5,10..20,99", "1..18446744073709551615"}) {
    const SeedRange whole = SeedRange::parse(text);
    for (const int count : {1, 2, 7}) {
      std::uint64_t position = 0;
      for (int number = 1; number <= count; ++number) {
        const SeedRange part = whole.part({number, count});
        CHECK(part == whole.slice(position, part.size()));
        CHECK(part.size() - whole.size() / count <= 1);
        position += part.size();
      }
      CHECK(position == whole.size());
    }
  }
  for (const char* text : {"0/3", "4/3", "3", "1/0", "a/b"})
    CHECK_THROWS_AS(Shard::parse(text), Error);
}

}  // namespace mapgen::test
