#include "measures/reachability.hpp"

#include <algorithm>

namespace mapgen {

Moves* Reachability::find_ends(MapView& view, const MeasureCall& call) {
  if (view.gravity() != nullptr && !side_view_) side_view_ = std::make_unique<side::SideMoves>();
  Moves& moves = view.gravity() != nullptr ? static_cast<Moves&>(*side_view_) : top_down_;
  moves.reset(view, call.options);
  moves.find_footings(call.arguments[0], starts_);
  moves.find_footings(call.arguments[1], ends_);
  return starts_.cells.empty() || ends_.cells.empty() ? nullptr : &moves;
}

bool Reachability::reachable(MapView& view, const MeasureCall& call, bool is_connected) {
  Moves* const moves = find_ends(view, call);
  if (moves == nullptr) return false;
  const bool reaches_all = is_connected && moves->is_unhindered();
  if (!reaches_all) moves->spread(starts_.cells);
  const auto is_reached = [&](Point cell) { return reaches_all || moves->steps_to(cell) >= 0; };
  for (std::size_t index = 0; index < ends_.group_count(); ++index) {
    if (std::ranges::none_of(ends_.group(index), is_reached)) return false;
  }
  return true;
}

Quantity Reachability::distance(MapView& view, const MeasureCall& call) {
  Moves* const moves = find_ends(view, call);
  if (moves == nullptr) return std::nullopt;
  moves->spread(starts_.cells);
  Quantity nearest;
  for (const Point cell : ends_.cells) {
    const int length = moves->steps_to(cell);
    if (length >= 0 && (!nearest || length < *nearest)) nearest = length;
  }
  return nearest;
}

}  // namespace mapgen
