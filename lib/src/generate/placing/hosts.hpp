#pragma once

#include <span>
#include <vector>

#include "generate/workspace.hpp"

namespace mapgen {

// A structure that a subject is put in, and the cells that it offers.
struct Host {
  InstanceId instance = root_instance;
  Shape shape;
  std::int64_t area_so_far = 0;  // of this and all earlier ones
};

// The matches of a relation's `in`, as they were when it started, or else its parent.
class Hosts {
 public:
  // `cells` is scratch space.
  void list(Workspace& workspace, const Reference& in, InstanceId parent, BitGrid& cells);
  void list_only(InstanceId parent, const Shape& shape) {
    hosts_.clear();
    hosts_.push_back({parent, shape, shape.box.area()});
  }

  std::span<const Host> all() const { return hosts_; }
  // Draws a host, weighted by the area of its box. There must be one.
  const Host& draw(Random& random) const;

  // Calls ask(const Host&) in a random order, until it gives true.
  template <typename Ask>
  bool try_each(Workspace& workspace, Random& random, Ask ask) {
    return try_in_random_order(order_, random, [&](int index) {
      workspace.spend(1);
      return answer(ask(hosts_[index]));
    });
  }

 private:
  TrackedMatches tracked_;
  std::vector<Host> hosts_;
  std::vector<int> order_;
};

}  // namespace mapgen
