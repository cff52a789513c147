#include "generate/placing/hosts.hpp"

#include <algorithm>

namespace mapgen {

void Hosts::list(Workspace& workspace, const Reference& in, InstanceId parent, BitGrid& cells) {
  const Drawing& drawing = workspace.drawing;
  hosts_.clear();
  order_.clear();
  std::int64_t area = 0;
  for (const InstanceId match : workspace.find(tracked_, in, parent)) {
    if (!workspace.still_matches(match) || !workspace.mirrors.is_original(match)) continue;
    Shape shape = drawing.instances[match].shape;
    if (drawing.is_tile(drawing.instances[match]) && !workspace.blueprint_of(match).has_contents) {
      cells.reset(shape.box.size());
      workspace.spend(shape.box.area());
      workspace.layers.for_each_shown(match,
                                      [&](Point cell) { cells.set(cell - shape.box.corner()); });
      shape = workspace.keep(cells, shape.box.corner());
    }
    order_.push_back(static_cast<int>(hosts_.size()));
    hosts_.push_back({match, shape, area += shape.box.area()});
  }
}

const Host& Hosts::draw(Random& random) const {
  const std::int64_t cell = draw_rank(hosts_.back().area_so_far, random);
  return *std::partition_point(hosts_.begin(), hosts_.end(),
                               [&](const Host& next) { return next.area_so_far <= cell; });
}

}  // namespace mapgen
