// Builds a graph whose rooms and corridors have been placed.
//
// Each part paints its corridors, and then builds its rooms and sub-graphs in the order of `nodes`.
// While a room is built, the Workspace keeps its outline from being opened and its doors from being
// blocked, so a room can be anything: a cave, or a stamp with gaps in its walls.
#pragma once

#include <array>
#include <vector>

#include "generate/graph/expanded_graph.hpp"
#include "generate/maker.hpp"
#include "layouts/graph/room_placer.hpp"

namespace mapgen {

class GraphBuilder {
 public:
  GraphBuilder(Workspace& workspace, Maker& maker, const ExpandedGraph& drawn,
               const RoomPlacer& placer)
      : workspace_(workspace), maker_(maker), drawn_(drawn), placer_(placer) {}

  // False if something in a room finds no place.
  bool build(const Copy& owner);

 private:
  struct Edge {
    Corridor corridor;  // on the map
    // The tile of each door; null where a stamp's drawn door is kept.
    std::array<const Subject*, 2> tiles{};
    std::uint64_t stream = 0;
    int first_built = -1;  // of its two rooms
  };

  void choose_door_tiles(int index, std::uint64_t stream);
  bool build_part(int index, const Copy& copy);
  bool build_sub_graph(int index, const Copy& holder);
  void paint_corridor(int index, const GraphPlan& plan, const Copy& holder);
  void record_edge(int index, InstanceId holder);

  bool build_room(int room, const Copy& holder);
  bool open_room(int room, const Copy& copy);
  bool may_have_changed_since(int earlier, int room) const;
  bool paint_door(int index, int end, const Copy& copy, bool is_repeat);
  bool seal(const Shape& cells, int set, const GraphPlan& plan, const Copy& copy);
  void record_room(int room, InstanceId instance);

  Point corner_of(int room) const { return corner_ + placer_.room(room).corner; }
  Shape shape_of(int room) const { return placer_.room(room).form->shape_at(corner_of(room)); }
  int end_at(int edge, int room) const { return drawn_.graph.edge(edge).from == room ? 0 : 1; }
  const DoorWall& door_of(int edge, int room) const {
    return edges_[edge].corridor.doors[end_at(edge, room)];
  }

  Workspace& workspace_;
  Maker& maker_;
  const ExpandedGraph& drawn_;
  const RoomPlacer& placer_;
  Point corner_;  // of the graph's shape
  std::vector<Edge> edges_;
  std::vector<InstanceId> instances_;  // for each room
  KeptCells kept_;
  BitGrid cells_;
};

}  // namespace mapgen
