#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "drawing/drawing.hpp"
#include "generate/marks.hpp"

namespace mapgen {

// The boxes that each structure's children have claimed. Claims are only listed until a sibling
// looks for a place, and are drawn into a bit grid then.
class Occupancy {
 public:
  struct Taken {
    Marks boxes;
    Marks gaps;  // the boxes that asked for a gap, grown by it

    bool is_clear(Box box, int gap) const { return !boxes.any(box.grown(gap)) && !gaps.any(box); }
  };

  explicit Occupancy(const Drawing& drawing) : drawing_(drawing) {}

  void claim(InstanceId holder, const Box& box, int gap) {
    while (holder >= holders_.size()) holders_.emplace_back();
    const int previous = std::exchange(holders_[holder].last_claim, claim_count());
    claims_.push_back({box, gap, holder, previous});
  }
  // Null if nothing is taken. Adds the words that it marked to `work`.
  const Taken* taken_in(InstanceId holder, std::int64_t& work);

  int claim_count() const { return static_cast<int>(claims_.size()); }
  void take_back(int claims_kept, int instances_kept);

 private:
  struct Claim {
    Box box;
    int gap = 0;
    InstanceId holder = root_instance;
    int previous = -1;  // of the same holder
  };
  struct Holder {
    int last_claim = -1;
    int last_marked = -1;
    Taken* taken = nullptr;
  };

  const Drawing& drawing_;
  PodVector<Claim> claims_;
  PodVector<Holder> holders_;  // for each instance, as far as the last with a claim
  std::vector<std::unique_ptr<Taken>> grids_;
  std::vector<Taken*> spare_grids_;
};

}  // namespace mapgen
