// One room of a graph: its doors first, then the room, and last the seal on its outline.
#include <algorithm>
#include <utility>

#include "generate/graph/graph_builder.hpp"

namespace mapgen {
namespace {

Box threshold_of(const DoorWall& door) { return door.cells.moved(steps[opposite(door.out)]); }

// Whether anything in the room could ask for a match of its doors.
bool may_look_for_doors(const Blueprint& blueprint, const Relation& node) {
  const auto only_paints = [](const Relation& relation) { return relation.shortcuts.paint_whole; };
  return !std::ranges::all_of(blueprint.relations, only_paints) || !node.relations.empty() ||
         !blueprint.ensures.empty() || blueprint.rewrite || blueprint.layout;
}

}  // namespace

// `is_repeat`: the room across a shared wall has painted this door, and it is painted again.
bool GraphBuilder::paint_door(int index, int end, const Copy& copy, bool is_repeat) {
  const Edge& edge = edges_[index];
  const std::array<DoorWall, 2>& doors = edge.corridor.doors;
  const bool replaces = copy.replaces || is_repeat;
  if (edge.corridor.length == 0) end = !doors[0].is_drawn || doors[1].has_rule ? 1 : 0;
  const Box cells = doors[end].cells;
  const std::uint64_t stream = derive(edge.stream, end);
  if (edge.tiles[end] != nullptr) {
    return maker_.build_in(*edge.tiles[end], copy.instance, cells, stream,
                           drawn_.styles[index]->origin, replaces);
  }
  const int room = end == 0 ? drawn_.graph.edge(index).from : drawn_.graph.edge(index).to;
  const Stamp& stamp = *workspace_.plan.blueprints[drawn_.rooms[room].pick.choice->type].stamp;
  const auto is_door = [this](const Subject& choice) {
    return workspace_.plan.blueprints[choice.type].kind == Kind::door;
  };
  for (const Stamp::Piece& piece : stamp.pieces) {
    if (!piece.subject.any_choice(is_door)) continue;
    for (const Point drawn : piece.cells) {
      const Point cell =
          corner_of(room) + stamp.turned(drawn, placer_.room(room).form->orientation);
      if (!cells.contains(cell)) continue;
      // Of a one_of, only a door will do.
      Random random(derive(stream, cell.x + cell.y));
      const Subject* tile =
          workspace_.decks.pick(piece.subject, random, workspace_.variables(), is_door).choice;
      if (!maker_.build_in(tile != nullptr ? *tile : drawn_.styles[index]->door, copy.instance,
                           Box::at(cell), random.next(), stamp.origin, replaces)) {
        return false;
      }
    }
  }
  return true;
}

// Whether a sub-graph that holds the earlier room has run relations or rules of its own since.
bool GraphBuilder::may_have_changed_since(int earlier, int room) const {
  for (int part = drawn_.rooms[earlier].part; drawn_.parts[part].end_room <= room;
       part = drawn_.parts[part].parent) {
    const Blueprint& blueprint = workspace_.plan.blueprints[drawn_.parts[part].choice->type];
    if (!blueprint.relations.empty() || blueprint.rewrite ||
        !drawn_.parts[part].node->relations.empty()) {
      return true;
    }
  }
  return false;
}

// Lays the room's doors and the floor behind them, and shuts the rest of its outline.
bool GraphBuilder::open_room(int room, const Copy& copy) {
  const ExpandedGraph::Room& drawn = drawn_.rooms[room];
  const GraphPlan& plan = *drawn_.parts[drawn.part].plan;
  const RoomForm& form = *placer_.room(room).form;
  const Blueprint& blueprint = workspace_.plan.blueprints[copy.choice.type];
  const std::span<const int> edges = drawn_.graph.edges_at(room);
  const bool spared = std::exchange(workspace_.spares_things, false);
  bool is_whole = seal(form.outline_at(corner_of(room)), walkable_set, plan, copy);

  workspace_.kept = nullptr;
  InstanceId thresholds = no_instance;
  for (const int edge : edges) {
    const Box threshold = threshold_of(door_of(edge, room));
    if (blueprint.stamp && form.floor_at(corner_of(room)).contains(threshold)) continue;
    if (thresholds == no_instance) {
      Random random(~copy.stream);
      thresholds = workspace_.add_instance(workspace_.pick(plan.threshold, random), copy.instance,
                                           shape_of(room).box, random.next());
      // They are ground, which no reference should find.
      workspace_.drawing.instances[thresholds].is_route = true;
      workspace_.drawing.instances[thresholds].is_hidden = true;
    }
    workspace_.paint(thresholds, threshold, plan.origin, copy.replaces);
  }
  // A door in a shared wall is a child of one room only. The second takes it over if its own
  // relations might look for it, as `farthest door` does.
  const bool wants_doors = may_look_for_doors(blueprint, *drawn.node);
  for (const int index : edges) {
    Edge& edge = edges_[index];
    if (edge.first_built < 0) edge.first_built = room;
    const bool is_repeat = edge.corridor.length == 0 && edge.first_built != room;
    if (is_repeat && (!wants_doors || may_have_changed_since(edge.first_built, room))) continue;
    is_whole = is_whole && paint_door(index, end_at(index, room), copy, is_repeat);
  }
  workspace_.kept = &kept_;
  workspace_.spares_things = spared;
  return is_whole;
}

void GraphBuilder::record_room(int room, InstanceId instance) {
  instances_[room] = instance;
  workspace_.seals.add(workspace_.drawing.instances[instance].shape);
  workspace_.drawing.begin_enclosure(instance);
  for (const int edge : drawn_.graph.edges_at(room)) {
    workspace_.drawing.add_enclosure_door(door_of(edge, room).cells);
  }
}

bool GraphBuilder::build_room(int room, const Copy& holder) {
  const ExpandedGraph::Room& drawn = drawn_.rooms[room];
  const RoomForm& form = *placer_.room(room).form;
  const Shape outline = form.outline_at(corner_of(room));
  Shape shape = shape_of(room);
  if (shape.mask != nullptr) shape = workspace_.keep(*shape.mask, shape.box.corner());

  // This graph may lie in a room of another.
  const KeptCells* const outer = workspace_.kept;
  if (outer != nullptr) {
    kept_ = *outer;
    workspace_.spend(workspace_.drawing.instances[holder.instance].shape.words());
  } else {
    kept_.shut.clear(shape.box, workspace_.drawing.size);
    kept_.open.clear(shape.box, workspace_.drawing.size);
  }
  workspace_.spend(kept_.shut.mark(outline));
  for (const int edge : drawn_.graph.edges_at(room)) {
    const DoorWall& door = door_of(edge, room);
    workspace_.spend(kept_.open.mark(door.cells.joined(threshold_of(door))));
  }

  const Prelude open = [this, room](const Copy& copy) { return open_room(room, copy); };
  const auto make = [&](Copy& copy) {
    copy.relation = drawn.node;
    copy.prelude = &open;
    if (maker_.build(copy, holder.instance, shape, form.orientation) != Outcome::done ||
        !seal(outline, unblocked_set, *drawn_.parts[drawn.part].plan, copy)) {
      return Outcome::failed;
    }
    record_room(room, copy.instance);
    return Outcome::done;
  };
  workspace_.kept = &kept_;
  // Another attempt at a sub-graph gives its rooms other contents.
  const std::uint64_t stream = derive(drawn.stream, holder.stream);
  const Outcome outcome = with_attempts(workspace_, *drawn.pick.choice, stream, drawn.node->origin,
                                        holder.replaces, make);
  workspace_.kept = outer;
  return outcome == Outcome::done;
}

}  // namespace mapgen
