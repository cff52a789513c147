#pragma once

#include <span>
#include <vector>

#include "drawing/drawing.hpp"
#include "map/reference.hpp"

namespace mapgen {

// The instances that one reference names within a scope, oldest first, painted over or not. Asked
// again about the same scope, it looks only at what was drawn in between.
class Matches {
 public:
  // Adds the number of instances that it looked at to `work`.
  std::span<const int> find(const Drawing& drawing, const Reference& reference, int scope,
                            std::int64_t& work);
  // Must follow Drawing::take_back(), and a change of reference (with 0).
  void take_back(int instances_kept);

 private:
  std::vector<int> found_;
  std::vector<int> pending_;
  int scope_ = -1;
  int instances_seen_ = 0;
};

}  // namespace mapgen
