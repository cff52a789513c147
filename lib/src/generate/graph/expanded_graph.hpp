// A graph as it is drawn for one attempt: chains counted, absent nodes left out, sub-graphs opened
// up, and each `any` settled. Placing its rooms never changes it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generate/workspace.hpp"
#include "grid/disjoint_sets.hpp"
#include "language/graph_plan.hpp"
#include "layouts/graph/room_graph.hpp"

namespace mapgen {

// Why a graph cannot be made, and the line to look at.
struct GraphFault {
  OriginId origin{};
  std::string advice;
};

class ExpandedGraph {
 public:
  // The graph itself, which is part 0, or one copy of a sub-graph. A part comes before those in it,
  // and its rooms and theirs follow each other; so do its own edges.
  struct Part {
    const GraphPlan* plan = nullptr;
    const Relation* node = nullptr;
    const Subject* choice = nullptr;
    std::uint64_t stream = 0;
    int parent = -1;
    int first_room = 0;
    int end_room = 0;
    int first_edge = 0;  // of the parts in it
    int first_own_edge = 0;
    int end_edge = 0;
  };
  struct Room {
    const Relation* node = nullptr;
    const NodeFacts* facts = nullptr;
    Decks::Pick pick;  // no choice yet, unless its node may be a sub-graph
    std::uint64_t stream = 0;
    int part = 0;
  };

  explicit ExpandedGraph(Workspace& workspace) : workspace_(workspace) {}

  // Makes the graph's random choices. Rerolls a few times if the result could never be laid out.
  std::optional<GraphFault> draw(const GraphPlan& plan, std::uint64_t stream);
  // Whether all rooms have one size; see NodeFacts::one_size.
  bool has_one_size() const;
  std::string name_of(int room) const;

  RoomGraph graph;
  std::vector<Part> parts;
  std::vector<Room> rooms;
  std::vector<const EdgeStyle*> styles;  // for each edge

 private:
  // The rooms that a node, or one copy in its chain, expands into. None if it is absent.
  struct Rooms {
    int first = 0;
    int end = 0;
    int entry = -1;
    int exit = -1;
  };
  struct NodeCopy {
    int node = 0;
    Rooms rooms;
  };

  Rooms add_part(Part part);
  void add_copies(int part, int node);
  void add_link(const GraphLink& link, std::span<const Rooms> nodes, Random& random);
  int draw_any(const Rooms& node, int previous, int next, int links, Random& random);
  void add_edge(int from, int to, const EdgeStyle& style, bool has_gate, Random& random);
  std::optional<Size> one_size_of(int room) const;
  void check_whole();
  template <typename Advise>
  void fail(OriginId origin, Advise advise);

  Workspace& workspace_;
  std::optional<GraphFault> fault_;
  bool is_last_draw_ = false;
  std::vector<NodeCopy> copies_;  // a stack: those of the parts that are being added
  std::vector<Rooms> nodes_;      // of one part
  std::vector<int> candidates_;
  DisjointSets sets_;
};

}  // namespace mapgen
