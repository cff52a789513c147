#include "measures/reachability.hpp"

#include <algorithm>

namespace mapgen {

// Erodes along each axis in doubling strides, so that the cost hardly grows with the width.
void Reachability::find_squares(Topology topology) {
  squares_ = ground_.open();
  const Size size = squares_.size();
  for (const bool across : {true, false}) {
    const Point unit = across ? Point{1, 0} : Point{0, 1};
    const int side = across ? size.width : size.height;
    const bool wraps = across ? topology.wrap_x : topology.wrap_y;
    for (int done = 1; done < width_; done += std::min(done, width_ - done)) {
      const Point by = unit * std::min(done, width_ - done);
      shifted_.reset(size);
      for (int y = 0; y < size.height; ++y) {
        for (int index = 0; index < shifted_.stride(); ++index) {
          const Point first = Point{index * 64, y} + by;
          shifted_.row(y)[index] =
              squares_.bits_at(first) | (wraps ? squares_.bits_at(first - unit * side) : 0);
        }
      }
      squares_.keep(shifted_);
    }
  }
}

void Reachability::widen(Targets& footings, Topology topology) {
  const Size size = squares_.size();
  BitGrid& listed = shifted_;
  listed.reset(size);
  widened_.clear();
  for (std::size_t index = 0; index < footings.group_count(); ++index) {
    const std::size_t first = widened_.cells.size();
    // Upwards from each cell, and then leftwards from each of those. A line stops where an earlier
    // one began, since that one covers the rest.
    for (const Point cell : footings.group(index)) {
      if (!listed.test(cell)) widened_.cells.push_back(cell);
      listed.set(cell);
    }
    for (const int direction : {north, west}) {
      for (std::size_t at = first, end = widened_.cells.size(); at < end; ++at) {
        Point cell = widened_.cells[at];
        for (int left = width_ - 1; left > 0; --left) {
          if (!topology.step(cell, direction, size) || listed.test(cell)) break;
          listed.set(cell);
          widened_.cells.push_back(cell);
        }
      }
    }
    const auto group = std::span(widened_.cells).subspan(first);
    for (const Point cell : group) listed.clear(cell);
    const auto unfit = std::ranges::remove_if(group, [&](Point at) { return !squares_.test(at); });
    widened_.cells.resize(widened_.cells.size() - unfit.size());
    widened_.group_ends.push_back(widened_.cells.size());
  }
  footings = widened_;
}

bool Reachability::find_ends(MapView& view, const MeasureCall& call) {
  ground_.reset(view, call.options.without);
  const Size size = ground_.open().size();
  if (call.options.width < 1 || call.options.width > std::min(size.width, size.height))
    return false;
  width_ = static_cast<int>(call.options.width);
  ground_.find_footings(call.arguments[0], starts_);
  ground_.find_footings(call.arguments[1], ends_);
  if (width_ > 1) {
    find_squares(view.topology());
    widen(starts_, view.topology());
    widen(ends_, view.topology());
  }
  return !starts_.cells.empty() && !ends_.cells.empty();
}

void Reachability::spread(Topology topology) {
  if (width_ > 1) {
    distances_.spread(squares_, topology, starts_.cells);
  } else {
    distances_.spread(ground_.open(), topology, starts_.cells, ground_.jumps());
  }
}

bool Reachability::reachable(MapView& view, const MeasureCall& call, bool connected) {
  if (!find_ends(view, call)) return false;
  connected = connected && width_ == 1 && call.options.without.empty();
  if (!connected) spread(view.topology());
  const auto reached = [&](Point cell) {
    return connected || distances_.at(cell) != Distances::unreached;
  };
  for (std::size_t index = 0; index < ends_.group_count(); ++index) {
    if (std::ranges::none_of(ends_.group(index), reached)) return false;
  }
  return true;
}

Quantity Reachability::distance(MapView& view, const MeasureCall& call) {
  if (!find_ends(view, call)) return std::nullopt;
  spread(view.topology());
  Quantity nearest;
  for (const Point cell : ends_.cells) {
    const int length = distances_.at(cell);
    if (length != Distances::unreached && (!nearest || length < *nearest)) nearest = length;
  }
  return nearest;
}

}  // namespace mapgen
