// The parts of a graph, and its corridors.
#include "generate/graph/graph_builder.hpp"

#include <algorithm>

#include "drawing/layer_painter.hpp"

namespace mapgen {

void GraphBuilder::choose_door_tiles(int index, std::uint64_t stream) {
  const EdgeStyle& style = *drawn_.styles[index];
  Random random(stream);
  Edge& edge = edges_[index] = {placer_.corridor(index), {}, random.next()};
  edge.corridor.move(corner_);
  const std::array<DoorWall, 2>& doors = edge.corridor.doors;
  const bool is_shared = edge.corridor.length == 0;
  if (drawn_.graph.edge(index).has_gate && style.gate) {
    const auto points_out = [this, out = doors[0].out](const Subject& choice) {
      return has_side(sides_for_gate(choice, workspace_.plan), out);
    };
    edge.tiles[0] =
        workspace_.decks.pick(*style.gate, random, workspace_.variables(), points_out).choice;
    // All ledges that point this way may have the weight 0.
    style.gate->for_each_choice([&](const Subject& choice) {
      if (edge.tiles[0] == nullptr && points_out(choice)) edge.tiles[0] = &choice;
    });
  } else if (!doors[0].is_drawn && !(is_shared && doors[1].is_drawn)) {
    edge.tiles[0] = &workspace_.pick(style.door, random);
  }
  if (is_shared) {
    edge.tiles[1] = edge.tiles[0];
  } else if (!doors[1].is_drawn) {
    edge.tiles[1] = &workspace_.pick(style.door, random);
  }
}

// Covers those of the cells that show a member of the set of tiles.
bool GraphBuilder::seal(const Shape& cells, int set, const GraphPlan& plan, const Copy& copy) {
  const BitGrid& shown = workspace_.layers.cells_of(set);
  workspace_.spend(cells.words());
  if (!cells.meets(shown)) return true;
  if (cells.mask != &cells_) cells.copy_to(cells_, cells.box);
  cells_.keep(shown, cells.box.corner());
  if (workspace_.kept != nullptr) workspace_.kept->open.remove_from(cells_, cells.box.corner());
  if (!cells_.any()) return true;
  return maker_.build_in(plan.seal, copy.instance, workspace_.keep(cells_, cells.box.corner()),
                         derive(~copy.stream, workspace_.drawing.instances.size() - copy.instance),
                         plan.origin, copy.replaces);
}

void GraphBuilder::paint_corridor(int index, const GraphPlan& plan, const Copy& holder) {
  const Corridor& corridor = edges_[index].corridor;
  const EdgeStyle& style = *drawn_.styles[index];
  Box bounds = corridor.leg_boxes[0];
  for (const Box leg : corridor.legs()) bounds = bounds.joined(leg);

  const Box around = bounds.grown(1);
  if (workspace_.layers.cells_of(walkable_set).any(around)) {
    const Point inwards = Point{} - around.corner();
    cells_.reset(around.size());
    for (const Box leg : corridor.legs()) cells_.fill(leg.grown(1).moved(inwards));
    for (const Box leg : corridor.legs()) cells_.fill(leg.moved(inwards), false);
    for (const DoorWall& door : corridor.doors) cells_.fill(door.cells.moved(inwards), false);
    seal({around, &cells_}, walkable_set, plan, holder);
  }

  Random random(~edges_[index].stream);
  const Subject& path = workspace_.pick(style.path, random);
  const InstanceId instance = workspace_.add_instance(path, holder.instance, bounds, random.next());
  workspace_.drawing.instances[instance].is_route = true;
  for (const Box leg : corridor.legs()) {
    workspace_.paint(instance, leg, style.origin,
                     holder.replaces || path.placement.flags.has(Flag::replace));
    workspace_.seals.add(leg.grown(1));
  }
}

void GraphBuilder::record_edge(int index, InstanceId holder) {
  const Corridor& corridor = edges_[index].corridor;
  const RoomEdge& edge = drawn_.graph.edge(index);
  std::array<Point, 4> points = corridor.points();
  const auto count = std::unique(points.begin(), points.end()) - points.begin();
  workspace_.add_route(drawn_.styles[index]->path.type, instances_[edge.from], instances_[edge.to],
                       std::span(points).first(count));
  if (corridor.length == 0) return;
  workspace_.drawing.begin_enclosure(holder);
  for (const DoorWall& door : corridor.doors) workspace_.drawing.add_enclosure_door(door.cells);
  for (const Box leg : corridor.legs()) workspace_.drawing.add_enclosure_leg(leg);
}

bool GraphBuilder::build_sub_graph(int index, const Copy& holder) {
  const ExpandedGraph::Part& part = drawn_.parts[index];
  const auto for_each_piece = [&](auto visit) {
    for (int room = part.first_room; room < part.end_room; ++room) visit(shape_of(room));
    for (int edge = part.first_edge; edge < part.end_edge; ++edge) {
      for (const Box leg : edges_[edge].corridor.legs()) visit(Shape{leg});
    }
  };
  Box bounds = shape_of(part.first_room).box;
  for_each_piece([&](const Shape& piece) { bounds = bounds.joined(piece.box); });
  cells_.reset(bounds.size());
  for_each_piece([&](Shape piece) {
    piece.box = piece.box.moved(Point{} - bounds.corner());
    paint_shape(cells_, piece, true);
  });
  const Shape shape = workspace_.keep(cells_, bounds.corner());

  const Prelude build_rooms = [this, index](const Copy& copy) { return build_part(index, copy); };
  return with_attempts(workspace_, *part.choice, ~part.stream, part.node->origin, holder.replaces,
                       [&](Copy& copy) {
                         copy.relation = part.node;
                         copy.prelude = &build_rooms;
                         return maker_.build(copy, holder.instance, shape, {});
                       }) == Outcome::done;
}

bool GraphBuilder::build_part(int index, const Copy& copy) {
  const ExpandedGraph::Part& part = drawn_.parts[index];
  for (int edge = part.first_edge; edge < part.end_edge; ++edge) {
    // An earlier attempt at this part may have built them.
    edges_[edge].first_built = -1;
    for (const Box leg : edges_[edge].corridor.legs()) {
      workspace_.claim(copy.instance, leg.grown(1), 0);
    }
    if (edge >= part.first_own_edge && edges_[edge].corridor.length > 0) {
      paint_corridor(edge, *part.plan, copy);
    }
  }
  for (int room = part.first_room; room < part.end_room; ++room) {
    workspace_.claim(copy.instance, shape_of(room).box, 0);
  }
  for (int room = part.first_room; room < part.end_room;) {
    int inner = drawn_.rooms[room].part;
    if (inner == index) {
      if (!build_room(room++, copy)) return false;
      continue;
    }
    while (drawn_.parts[inner].parent != index) inner = drawn_.parts[inner].parent;
    if (!build_sub_graph(inner, copy)) return false;
    room = drawn_.parts[inner].end_room;
  }
  for (int edge = part.first_own_edge; edge < part.end_edge; ++edge)
    record_edge(edge, copy.instance);
  return true;
}

bool GraphBuilder::build(const Copy& owner) {
  constexpr std::uint64_t edges_label = fnv1a("edges");
  corner_ = workspace_.drawing.instances[owner.instance].shape.box.corner();
  instances_.resize(drawn_.rooms.size());
  edges_.resize(drawn_.styles.size());
  for (int edge = 0; edge < std::ssize(edges_); ++edge) {
    choose_door_tiles(edge, derive(derive(owner.stream, edges_label), edge));
  }
  return build_part(0, owner);
}

}  // namespace mapgen
