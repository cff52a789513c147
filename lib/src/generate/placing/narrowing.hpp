#pragma once

#include "generate/placing/cell_tests.hpp"
#include "generate/placing/step_counts.hpp"

namespace mapgen {

// The keys that narrow one relation's places, and what its earlier runs have taken.
class Narrowing {
 public:
  Narrowing(Workspace& workspace, const Relation& relation)
      : workspace_(workspace), relation_(relation) {}

  void start(InstanceId parent) {
    parent_ = parent;
    taken_.clear(workspace_.drawing.instances[parent].shape.box, workspace_.drawing.size);
  }

  CellTests tests() const { return {relation_.filter, &taken_, workspace_.layers}; }
  // Keeps later runs off the shape.
  void take(const Shape& shape) { workspace_.spend(taken_.mark(shape)); }
  bool is_taken(const Shape& shape) const { return taken_.meets(shape); }

  // False if nothing shows that `farthest` could measure from.
  bool measure_farthest(StepCounts& counts) {
    const bool looks_at_map =
        relation_.has(Flag::world) || (relation_.in && relation_.in->from_root);
    const Box area =
        looks_at_map ? workspace_.map_box() : workspace_.drawing.instances[parent_].shape.box;
    return counts.measure(workspace_, workspace_.find(farthest_, *relation_.farthest, parent_),
                          area);
  }

 private:
  Workspace& workspace_;
  const Relation& relation_;
  InstanceId parent_ = root_instance;
  Marks taken_;
  TrackedMatches farthest_;
};

}  // namespace mapgen
