// A cellular automaton, run on 64 cells at a time: each word holds one binary digit of 64 sums.
#include <vector>

#include "layouts/algorithms.hpp"
#include "layouts/shapes.hpp"

namespace mapgen::cave_layout {
namespace {

// In a rule, bit n makes a wall of a floor with n walls around it, and bit 9 + n keeps a wall.
constexpr int survival = 9;
constexpr std::int64_t majority_rule = 0b111110000'111100000;  // B5678/S45678

// "B5678/S45678": each half once, in either order and any letter case.
std::optional<std::int64_t> parse_rule(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  std::int64_t rule = 0;
  int earlier_half = -1;
  for (const std::string_view half : {text.substr(0, slash), text.substr(slash + 1)}) {
    if (half.find_first_of("BbSs") != 0) return std::nullopt;
    const int first_bit = half[0] == 'B' || half[0] == 'b' ? 0 : survival;
    if (std::exchange(earlier_half, first_bit) == first_bit) return std::nullopt;
    for (const char digit : half.substr(1)) {
      if (digit < '0' || digit > '8') return std::nullopt;
      rule |= std::int64_t{1} << (first_bit + digit - '0');
    }
  }
  return rule;
}

enum Setting : std::uint8_t { fill, step_count, rule };
constexpr std::array<SettingInfo, 3> settings = {{
    {"fill", SettingInfo::Form::percent, 45, 0, 100, "how much starts as wall"},
    {"steps", SettingInfo::Form::number, 4, 0, 1000, "times that the rule is applied"},
    {.name = "rule",
     .form = SettingInfo::Form::text,
     .standard = majority_rule,
     .most = (1 << (2 * survival)) - 1,
     .summary = "B and the counts of neighbouring walls (0 to 8) that make a wall, then /S and "
                "those that keep one, such as \"B5678/S45678\"",
     .parse = parse_rule},
}};

enum Role : std::uint8_t { wall, floor };
constexpr std::array<std::string_view, 2> roles = {"wall", "floor"};

// 64 sums from 0 to 3.
struct Sum {
  Word ones;
  Word twos;
};

constexpr Sum add(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | ((a ^ b) & c)}; }
constexpr Word choose(Word which, Word if_set, Word if_clear) {
  return if_clear ^ (which & (if_set ^ if_clear));
}

// The floor in a 3x3 block is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos. Each rule
// gives the block's middle cell from that count and the cell as it was.
struct Majority {
  Word operator()(Word /*self*/, Sum low, Sum high) const {
    return choose(high.twos, low.ones | low.twos | high.ones, low.ones & low.twos & high.ones);
  }
};

class AnyRule {
 public:
  explicit AnyRule(std::int64_t bits) {
    for (int walls = 0; walls <= 8; ++walls) {
      floor_stays_[9 - walls] = ((bits >> walls) & 1) != 0 ? 0 : all_bits;
      wall_opens_[8 - walls] = ((bits >> (survival + walls)) & 1) != 0 ? 0 : all_bits;
    }
  }

  Word operator()(Word self, Sum low, Sum high) const {
    const Word twos = low.twos ^ high.ones;
    const Word carry = low.twos & high.ones;
    const auto at = [&](int n) { return choose(self, floor_stays_[n], wall_opens_[n]); };
    const auto two_from = [&](int n) { return choose(low.ones, at(n + 1), at(n)); };
    const auto four_from = [&](int n) { return choose(twos, two_from(n + 2), two_from(n)); };
    return choose(carry & high.twos, two_from(8),
                  choose(carry ^ high.twos, four_from(4), four_from(0)));
  }

 private:
  // By the count of floor in the block.
  std::array<Word, 10> floor_stays_{};
  std::array<Word, 10> wall_opens_{};
};

class Cave : public Layout {
 public:
  std::string run(const LayoutInput& input, Canvas& canvas) override {
    find_interior(input, interior_);
    scatter(input);
    for (int step = 0; step < input.settings[step_count]; ++step) {
      if (!canvas.spend(std::ssize(floor_.words()))) return "";
      sum_rows();
      if (input.settings[rule] == majority_rule) {
        apply(Majority{});
      } else {
        apply(AnyRule(input.settings[rule]));
      }
    }
    find_rest(input, floor_, walls_);
    canvas.fill(wall, walls_);
    canvas.fill(floor, floor_);
    return "";
  }

 private:
  // Draws 64 biased bits from fair ones: for each binary digit of the chance, lowest first, OR with
  // a random word if the digit is 1, and AND if it is 0.
  void scatter(const LayoutInput& input) {
    constexpr int digits = 8;
    const auto chance = static_cast<unsigned>(((input.settings[fill] << digits) + 50) / 100);
    Random random(input.stream);
    floor_ = interior_;
    for (Word& word : floor_.words()) {
      Word walls = (chance >> digits) != 0 ? all_bits : 0;
      for (int digit = std::countr_zero(chance); digit < digits; ++digit) {
        const Word coin = random.next();
        walls = ((chance >> digit) & 1) != 0 ? walls | coin : walls & coin;
      }
      word &= ~walls;
    }
  }

  // Adds each cell to its left and right neighbours. The first and last rows and columns are never
  // floor, so all the rows can be treated as one.
  void sum_rows() {
    const std::span<const Word> cells = floor_.words();
    ones_.assign(cells.size(), 0);
    twos_.assign(cells.size(), 0);
    for (std::size_t at = 1; at + 1 < cells.size(); ++at) {
      const Sum sum = add((cells[at] << 1) | (cells[at - 1] >> 63), cells[at],
                          (cells[at] >> 1) | (cells[at + 1] << 63));
      ones_[at] = sum.ones;
      twos_[at] = sum.twos;
    }
  }

  template <typename Rule>
  void apply(Rule next) {
    const std::span<Word> cells = floor_.words();
    const std::span<const Word> inside = interior_.words();
    const std::size_t row = floor_.stride();
    for (std::size_t at = row; at + row < cells.size(); ++at) {
      cells[at] = inside[at] & next(cells[at], add(ones_[at - row], ones_[at], ones_[at + row]),
                                    add(twos_[at - row], twos_[at], twos_[at + row]));
    }
  }

  BitGrid interior_;
  BitGrid floor_;
  BitGrid walls_;
  std::vector<Word> ones_;
  std::vector<Word> twos_;
};

}  // namespace

LayoutInfo info() {
  return {.name = "cave",
          .summary = "noise, smoothed into caverns by a cellular automaton",
          .settings = settings,
          .roles = roles,
          .make = make_layout<Cave>,
          .may_be_cut = true};
}

}  // namespace mapgen::cave_layout
