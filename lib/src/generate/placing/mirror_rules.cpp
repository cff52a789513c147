#include "generate/placing/mirror_rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace mapgen {

bool MirrorRules::meets(Rule rule, Box box, Box image) const {
  const Point shift = image.corner() - box.corner();
  const std::int64_t across = std::max(0, std::abs(shift.x) - box.width + 1);
  const std::int64_t down = std::max(0, std::abs(shift.y) - box.height + 1);
  const bool is_clear = std::max(across, down) > gap_ &&
                        across * across + down * down >= std::int64_t{apart_} * apart_;
  const bool overlaps = across == 0 && down == 0;
  switch (rule) {
    case Rule::precedes:
      return is_clear && reads_before(box.corner(), image.corner());
    case Rule::is_clear:
      return is_clear;
    case Rule::is_centred:
      return overlaps && std::abs(shift.x) <= 1 && std::abs(shift.y) <= 1;
    case Rule::overlaps:
      return overlaps;
    default:
      return true;
  }
}

bool MirrorRules::admit(Box box) const {
  for (std::size_t index = 0; index < rules_.size(); ++index) {
    if (!meets(rules_[index], box, mirrors_.flips()[index].of(box))) return false;
  }
  return true;
}

Box MirrorRules::merged(Box box) const {
  for (const Flip flip : mirrors_.flips()) {
    if (!box.clipped(flip.of(box)).empty()) box = box.joined(flip.of(box));
  }
  return box;
}

bool MirrorRules::is_clear_of_images(const Mirrors& mirrors, Box box, int gap) {
  return std::ranges::all_of(mirrors.flips(), [&](Flip flip) {
    return flip.of(box) == box || box.grown(gap).clipped(flip.of(box)).empty();
  });
}

}  // namespace mapgen
