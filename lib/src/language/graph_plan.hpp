// A `layout graph` block after checking.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "language/plan.hpp"
#include "layouts/graph/room_form.hpp"

namespace mapgen {

// How edges are laid: by a link's keys, or else by its graph's.
struct EdgeStyle {
  OriginId origin{};
  Value length;
  Value detour;
  Value door_width;
  Sides sides = all_sides;
  Subject door;
  Subject path;  // the same as `door`, where there can be no corridor
  std::optional<Subject> gate;
};

struct GraphLink {
  struct Stop {
    int node = 0;
    bool is_any = false;  // one of its rooms, drawn
  };

  std::vector<Stop> stops;
  EdgeStyle style;
};

// What is known of a node beside its statement.
struct NodeFacts {
  static constexpr int any_number = 1 << 20;

  std::string name;
  bool may_be_sub_graph = false;
  int most_doors = 0;  // of any option that is a room
  // If all its rooms have one size, and their doors can lie in the middles of the sides.
  std::optional<std::array<Term, 2>> one_size;
};

struct GraphPlan {
  OriginId origin{};
  std::vector<Relation> nodes;
  std::vector<NodeFacts> facts;  // for each node
  std::vector<GraphLink> links;
  EdgeStyle chains;  // of the edges inside a chain
  Subject seal;
  Subject threshold;                       // the floor behind a door
  std::optional<std::array<int, 2>> ends;  // nodes; with them it is a sub-graph
};

inline bool is_sub_graph(const Subject& choice, const Plan& plan) {
  const GraphPlan* graph = plan.blueprints[choice.type].graph.get();
  return graph != nullptr && graph->ends.has_value();
}

// A choice that can be walked on.
inline bool is_walkable_tile(const Subject& choice, const Plan& plan) {
  const Kind kind = plan.blueprints[choice.type].kind;
  return kind == Kind::floor || kind == Kind::door;
}

// Round walls make a room round as CIRCLE does, or they would stand in front of its doors.
inline bool is_round(const Subject& room, const Relation& node, const Plan& plan) {
  const auto is_round_wall = [&](const Subject& tile) {
    const Flags flags = tile.placement.flags;
    const Kind kind = plan.blueprints[tile.type].kind;
    return flags.has(Flag::circle) && flags.has(Flag::border) && !flags.has(Flag::world) &&
           (kind == Kind::wall || kind == Kind::obstacle);
  };
  const auto walls_room = [&](const Relation& relation) {
    return relation.count.empty() && !relation.place.in &&
           relation.subject.any_choice(is_round_wall);
  };
  return room.placement.flags.has(Flag::circle) ||
         std::ranges::any_of(plan.blueprints[room.type].relations, walls_room) ||
         std::ranges::any_of(node.relations, walls_room);
}

// The sides of a room on which this tile can be a gate: a ledge must point out of the room.
Sides sides_for_gate(const Subject& gate, const Plan& plan);

void make_stamp_form(const Stamp& stamp, Orientation orientation, const Plan& plan, RoomForm& form);

}  // namespace mapgen
