// Seeds, as users type them and as sweeps divide them.
//
// A range may hold nearly 2^64 seeds, so it is kept as spans and never as a list. Sweeps and shards
// address it by position, which makes a list with gaps as easy to cut into parts as one span.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace mapgen {

struct ParsedSeed {
  std::uint64_t number = 0;
  bool hashed = false;  // it was text, so the user should be told the number
};

// A decimal number, or other text to hash. Throws an Error for a number that is no seed.
ParsedSeed parse_seed(std::string_view text);

// One of `count` nearly equal, unbroken parts of a range.
struct Shard {
  int number = 1;  // from 1
  int count = 1;

  // From "I/N". Throws an Error.
  static Shard parse(std::string_view text);
  std::string text() const;
  friend bool operator==(Shard, Shard) = default;
};

// A set of fewer than 2^64 seeds, in rising order.
class SeedRange {
 public:
  struct Span {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    friend bool operator==(Span, Span) = default;
  };
  using HashNotice = std::function<void(std::string_view text, std::uint64_t seed)>;

  SeedRange() = default;
  SeedRange(std::uint64_t first, std::uint64_t last) : SeedRange({Span{first, last}}) {}
  // Sorts and merges them.
  explicit SeedRange(std::vector<Span> spans);

  // These throw an Error, also if there is no seed at all.
  // From "7", "0..9", "0-9" or a comma list of those.
  static SeedRange parse(std::string_view text);
  // Each line is such a list, or one seed as text, of which `notice` is told.
  static SeedRange read(std::istream& stream, const std::string& name,
                        const HashNotice& notice = {});

  std::uint64_t size() const { return ends_.empty() ? 0 : ends_.back(); }
  bool empty() const { return ends_.empty(); }
  const std::vector<Span>& spans() const { return spans_; }
  // The seeds from the one at `position`, counting from 0, to the end of its span.
  Span span_from(std::uint64_t position) const;
  // At most `count` seeds from `position` on.
  SeedRange slice(std::uint64_t position, std::uint64_t count = UINT64_MAX) const;
  bool contains(std::uint64_t seed) const;
  SeedRange part(Shard shard) const;
  // As parse() takes it: "0..9,15".
  std::string text() const;

  friend bool operator==(const SeedRange&, const SeedRange&) = default;

 private:
  std::vector<Span> spans_;
  std::vector<std::uint64_t> ends_;  // how many seeds there are up to the end of each span
};

}  // namespace mapgen
