// The corridor that closes a cycle. Both of its rooms are placed already, so it may have to bend.
#include <algorithm>
#include <bit>

#include "layouts/graph/room_placer.hpp"

namespace mapgen {
namespace {

bool allows_length(const RoomEdge& edge, int detour, const Corridor& corridor) {
  const bool is_usual = corridor.leg_count <= 1 && corridor.length <= RoomEdge::longest_length &&
                        ((edge.lengths >> corridor.length) & 1) != 0;
  return is_usual ||
         (corridor.length <= detour && corridor.length >= std::countr_zero(edge.lengths));
}

// The door in a wall that is nearest to `wanted`, but a cell from its ends if there is space.
DoorWall door_near(DoorWall wall, int wanted, int width) {
  if (wall.is_drawn) return wall;
  const int margin = wall.length() >= width + 2 ? 1 : 0;
  wall.cells =
      wall.part(std::clamp(wanted, wall.start() + margin, wall.end() - margin - width), width);
  return wall;
}

}  // namespace

void RoomPlacer::list_closings(const RoomEdge& edge, const DoorWall& first, const DoorWall& second,
                               Random& random) {
  const int width = door_width_between(edge, first, second);
  // A long way round is taken only once nearer places have failed.
  const int detour = detour_of(edge) * std::min(3 + patience_, 8) / 8;
  const auto offer = [&](const DoorWall& door, const DoorWall& other, int stub, int cost) {
    const std::optional<Corridor> corridor = corridor_between(door, other, stub, edge.headroom);
    if (!corridor || !allows_length(edge, detour, *corridor) || !allows_doors(edge, door, other))
      return;
    closings_.push_back({cost + corridor->length + 4 * corridor->leg_count, *corridor});
  };
  const bool do_face = second.out == opposite(first.out);
  const int start = std::max(first.start(), second.start());
  const int spare = std::min(first.end(), second.end()) - start - width;
  if (do_face && width > 0 && spare >= 0) {
    for (const int at : {spare / 2, random.below(spare + 1)}) {
      DoorWall door = first;
      DoorWall other = second;
      door.cells = first.part(start + at, width);
      other.cells = second.part(start + at, width);
      offer(door, other, 0, at == spare / 2 ? 0 : 1);
    }
    return;
  }
  if (edge.detour == 0) return;
  // The two ends of a bent corridor need not be equally wide.
  const bool are_alike = width > 0 && is_sideways(first.out) == is_sideways(second.out);
  const auto door_towards = [&](const DoorWall& wall, const DoorWall& other) {
    const int own_width = are_alike ? width : door_width_between(edge, wall, wall);
    const Point aim = other.cells.centre() + steps[other.out] * 2;
    return own_width == 0
               ? std::nullopt
               : std::optional(door_near(wall, is_sideways(wall.out) ? aim.y : aim.x, own_width));
  };
  const std::optional<DoorWall> door = door_towards(first, second);
  const std::optional<DoorWall> other = door_towards(second, first);
  if (!door || !other) return;
  if (do_face) {
    offer(*door, *other, std::max(distance_in_front(first, second) - 1 - door->length(), 0) / 2, 0);
  } else {
    offer(*door, *other, 0, first.out == second.out ? 8 : 0);
  }
  // A deep U, which is preferred to all others, makes space for the rooms that it will ring in.
  if (first.out == second.out && detour > edge.detour && random.percent(50)) {
    offer(*door, *other, random.below(detour / 2), -detour);
  }
}

bool RoomPlacer::close_cycle(int index, Random& random) {
  const RoomEdge& edge = request_->graph.edge(index);
  const Room& from = rooms_[edge.from];
  const Room& to = rooms_[edge.to];
  const int reach = std::max(detour_of(edge), static_cast<int>(std::bit_width(edge.lengths))) + 1;
  closings_.clear();
  for (const DoorWall& own : from.form->walls) {
    const DoorWall first = own.moved(from.corner);
    const Box near = first.cells.grown(reach);
    if (near.clipped(to.box()).empty()) continue;
    charge(8 * std::ssize(to.form->walls));
    for (const DoorWall& other : to.form->walls) {
      const DoorWall second = other.moved(to.corner);
      if (!near.clipped(second.cells).empty()) list_closings(edge, first, second, random);
    }
  }
  const Closing* best = nullptr;
  for (const Closing& closing : closings_) {
    if ((best == nullptr || closing.cost < best->cost) && suits(closing.corridor)) {
      best = &closing;
    }
  }
  if (best == nullptr) return false;
  plan_.lay(best->corridor);
  corridors_[index] = best->corridor;
  return true;
}

}  // namespace mapgen
