#pragma once

#include <vector>

#include "generate/mirrors.hpp"

namespace mapgen {

// Where a box may lie with regard to its own mirror images. Each flip gets the first of these rules
// that the box's size and position leave room for.
class MirrorRules {
 public:
  enum class Rule : std::uint8_t {
    precedes,  // it is clear of its image, and to the left of it or above
    is_clear,
    is_centred,  // on the axis, as nearly as whole cells allow
    overlaps,
    none,
  };

  explicit MirrorRules(const Mirrors& mirrors) : mirrors_(mirrors) {}

  // Chooses each flip's rule. has_place() says if the size and position alone have a place under
  // the rules so far.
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
  // The box, grown to take in each image that it overlaps.
  Box merged(Box box) const;

  // Whether each image is the box itself, or at least `gap` cells off.
  static bool is_clear_of_images(const Mirrors& mirrors, Box box, int gap);

 private:
  bool meets(Rule rule, Box box, Box image) const;

  const Mirrors& mirrors_;
  std::vector<Rule> rules_;
  int gap_ = 0;
  int apart_ = 0;
};

}  // namespace mapgen
