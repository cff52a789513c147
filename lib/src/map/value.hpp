// A Value is a number as a definition writes it: one number, a range, or a set of those.
//
// It is drawn anew for each use. Its ends may be params that differ from map to map, so drawing
// takes the current Variables as well as a random stream.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/random.hpp"

namespace mapgen {

// The numbers that differ from map to map: ranged params, and what is computed from them.
using Variables = std::span<const std::int64_t>;

enum class Unit : std::uint8_t { cells, relative, percent };

struct Term {
  std::int64_t amount = 0;
  int variable = -1;  // gives the amount instead
  Unit unit = Unit::cells;

  friend bool operator==(const Term&, const Term&) = default;
  std::int64_t in(Variables variables) const { return variable < 0 ? amount : variables[variable]; }
};

// A range, or with equal ends a single number.
struct Span {
  Term low;
  Term high;
  Term step{1};
};

// Evenly spaced numbers.
struct Stretch {
  std::int64_t first = 0;
  std::int64_t count = 0;
  std::int64_t step = 1;

  // The members of low, low + step, ... high that lie from `least` to `most`.
  static Stretch narrowed(std::int64_t low, std::int64_t high, std::int64_t step,
                          std::int64_t least, std::int64_t most) {
    high = std::min(high, most);
    if (step == 1) {
      low = std::max(low, least);
      return {low, std::max<std::int64_t>(high - low + 1, 0), 1};
    }
    if (low < least) low += (least - low + step - 1) / step * step;
    return {low, low > high ? 0 : (high - low) / step + 1, step};
  }
};

// A number from 0 to count - 1. Where there is no choice, the stream is left alone.
inline std::int64_t draw_rank(std::int64_t count, Random& random) {
  if (count == 1) return 0;
  const auto total = static_cast<std::uint64_t>(count);
  return static_cast<std::int64_t>(total >> 32 == 0 ? random.below_wide(total)
                                                    : random.next() % total);
}

// A number, a range or a set, as written. Empty where the definition gives none.
struct Value {
  std::vector<Span> spans;

  static Value of(std::int64_t number) { return {{{{number}, {number}}}}; }

  bool empty() const { return spans.empty(); }
  // Whether it is just this many cells.
  bool is(std::int64_t cells) const {
    return spans.size() == 1 && spans.front().low == Term{cells} &&
           spans.front().high == Term{cells};
  }
  bool has_variables() const;
  bool has_unit(Unit unit) const;
  // These two need a value without variables.
  std::int64_t lowest() const;
  std::int64_t highest() const;

  // Uniform over its members, whatever their unit; `otherwise` if it is empty.
  std::int64_t draw(Random& random, Variables variables, std::int64_t otherwise = 0) const {
    return spans.empty() ? otherwise : draw_member(random, variables);
  }

 private:
  std::int64_t draw_member(Random& random, Variables variables) const;
};

}  // namespace mapgen
