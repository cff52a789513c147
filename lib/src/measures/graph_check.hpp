#pragma once

#include <optional>
#include <span>

#include "drawing/drawing.hpp"
#include "grid/regions.hpp"

namespace mapgen {

// Judges `graph_kept`: in each room and corridor of a graph, the doors reach each other, and no
// other step leads in or out. Locks count as open and ledges as floor, and portals do not count.
// Reuse one, and it allocates nothing.
class GraphCheck {
 public:
  enum class Fault : std::uint8_t { none, barrier, shortcut };

  // Of the rooms and corridors that were made in `scope`. Adds its steps to `work`.
  Fault find_fault(const Drawing& drawing, const BitGrid& walkable, InstanceId scope,
                   std::int64_t& work);
  // Makes `cells` those of the map that are to blame for the last fault.
  void mark_fault(BitGrid& cells) const;

 private:
  bool has_barrier(std::span<const Box> doors);
  bool has_shortcut(std::span<const Box> doors, bool is_room);

  const Drawing* drawing_ = nullptr;
  const BitGrid* walkable_ = nullptr;
  Box box_;        // of the room or corridor
  BitGrid shape_;  // its cells, doors included
  BitGrid open_;   // those that are walkable
  BitGrid outline_;
  Regions regions_;
  std::optional<Point> opening_;  // of a shortcut
  std::span<const Box> doors_;    // that a barrier parts
};

}  // namespace mapgen
