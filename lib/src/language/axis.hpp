// What sizes and positions mean along one axis: cells, percentages of a frame, or offsets from the
// parent. The checker and the generator share this, so they agree on what fits.
#pragma once

#include <vector>

#include "map/value.hpp"

namespace mapgen {

struct Axis {
  int frame_start = 0;
  int frame_length = 0;
  int parent_start = 0;
  int parent_length = 0;
  int map_length = 0;
  bool may_leave = false;  // any size may be larger than the frame, as with EXTEND
};

// The members of a range or set that fit in a frame, kept as stretches so that none is listed.
class FittingValues {
 public:
  void clear() {
    count_ = 0;
    others_.clear();
  }
  void add(Stretch stretch) {
    if (stretch.count == 0) return;
    if (count_ == 0) {
      first_ = stretch;
    } else {
      others_.push_back(stretch);
    }
    count_ += stretch.count;
  }

  std::int64_t count() const { return count_; }
  // These need count() > 0.
  int at(std::int64_t rank) const {
    const Stretch* stretch = &first_;
    for (const Stretch* next = others_.data(); rank >= stretch->count; stretch = next++) {
      rank -= stretch->count;
    }
    return static_cast<int>(stretch->first + rank * stretch->step);
  }
  int draw(Random& random) const { return at(draw_rank(count_, random)); }
  int lowest() const;
  int highest() const;
  // The next size to try when `size` has no place: the highest member up to half way between the
  // lowest and `size`.
  int smaller_than(int size) const;

  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::size_t index = 0; count_ > 0 && index <= others_.size(); ++index) {
      const Stretch& stretch = index == 0 ? first_ : others_[index - 1];
      for (std::int64_t rank = 0; rank < stretch.count; ++rank) {
        visit(static_cast<int>(stretch.first + rank * stretch.step));
      }
    }
  }

 private:
  Stretch first_;
  std::vector<Stretch> others_;
  std::int64_t count_ = 0;
};

inline std::int64_t size_of(const Term& term, const Axis& axis, Variables variables) {
  const std::int64_t amount = term.in(variables);
  if (term.unit == Unit::cells) return amount;
  return term.unit == Unit::relative ? axis.parent_length + amount
                                     : axis.frame_length * amount / 100;
}

// Lists the sizes that fit at one of the positions, or anywhere if `position` is null.
void list_sizes(const Value& size, const Value* position, const Axis& axis, Variables variables,
                FittingValues& sizes);
// Lists the coordinates on the map at which a box of this length can start.
void list_positions(const Value* position, int length, const Axis& axis, Variables variables,
                    FittingValues& positions);

// The least that a size can be, before it is narrowed to what fits.
std::int64_t least_size(const Value& size, const Axis& axis, Variables variables);

}  // namespace mapgen
