#include "generate/placing/twin_rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace mapgen {

bool TwinRules::meets(Rule rule, Box box, Box image) const {
  const Point shift = image.corner() - box.corner();
  const std::int64_t across = std::max(0, std::abs(shift.x) - box.width + 1);
  const std::int64_t down = std::max(0, std::abs(shift.y) - box.height + 1);
  const bool is_clear = std::max(across, down) > gap_ &&
                        across * across + down * down >= std::int64_t{apart_} * apart_;
  const bool overlaps = across == 0 && down == 0;
  switch (rule) {
    case Rule::leads:
      return is_clear && comes_before(box.corner(), image.corner());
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

bool TwinRules::admit(Box box) const {
  for (std::size_t index = 0; index < rules_.size(); ++index) {
    if (!meets(rules_[index], box, twins_.flips()[index].of(box))) return false;
  }
  return true;
}

Box TwinRules::merged(Box box) const {
  for (const Flip flip : twins_.flips()) {
    if (!box.clipped(flip.of(box)).empty()) box = box.joined(flip.of(box));
  }
  return box;
}

bool TwinRules::is_apart_or_own_twin(const Twins& twins, Box box, int gap) {
  return std::ranges::all_of(twins.flips(), [&](Flip flip) {
    return flip.of(box) == box || box.grown(gap).clipped(flip.of(box)).empty();
  });
}

}  // namespace mapgen
