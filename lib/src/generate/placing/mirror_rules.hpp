#pragma once

#include <vector>

#include "generate/mirrors.hpp"

namespace mapgen {

// Where a box may lie with regard to its own mirrors. Each flip has a rule: the first of these that
// the box's size and position leave room for.
class MirrorRules {
 public:
  enum class Rule : std::uint8_t {
    precedes,  // it is clear of its twin, and to the left or above
    is_clear,
    is_centred,  // on the axis, as nearly as whole cells allow
    overlaps,
    none,
  };

  explicit MirrorRules(const Mirrors& mirrors) : mirrors_(mirrors) {}

  // has_place() looks for a place by size and position alone, under these rules as they then stand.
  template <typename HasPlace>
  void choose(int gap, int apart, HasPlace has_place) {
    gap_ = gap;
    apart_ = apart;
    rules_.assign(mirrors_.flips().size(), Rule::none);
    for (Rule& rule : rules_) {
      for (rule = Rule::precedes; rule != Rule::overlaps && !has_place();)
        rule = Rule(static_cast<int>(rule) + 1);
    }
  }
  bool admit(Box box) const;
  // A box that overlaps a twin is one with it.
  Box merged(Box box) const;

  // Whether each twin is the box itself, or at least `gap` cells off.
  static bool is_clear_of_images(const Mirrors& mirrors, Box box, int gap);

 private:
  bool meets(Rule rule, Box box, Box image) const;

  const Mirrors& mirrors_;
  std::vector<Rule> rules_;
  int gap_ = 0;
  int apart_ = 0;
};

}  // namespace mapgen
