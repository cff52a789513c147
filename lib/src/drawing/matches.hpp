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
  std::span<const InstanceId> find(const Drawing& drawing, const Reference& reference,
                                   InstanceId scope, std::int64_t& work);
  // Call it after Drawing::take_back(). Before asking about another reference, call it with 0.
  void take_back(int instances_kept);

  // Whether instances with `is_hidden` count too. Change it only with the reference.
  bool sees_hidden = false;

 private:
  std::int64_t renamings_seen_ = 0;
  std::vector<InstanceId> found_;
  std::vector<InstanceId> pending_;
  InstanceId scope_ = no_instance;
  int instances_seen_ = 0;
};

}  // namespace mapgen
