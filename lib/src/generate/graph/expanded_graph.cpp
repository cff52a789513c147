#include "generate/graph/expanded_graph.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace mapgen {
namespace {

constexpr int standard_detour = 16;

Word lengths_of(const Value& length, Variables variables) {
  Word lengths = 0;
  for (const Span& span : length.spans) {
    const Stretch members = Stretch::narrowed(span.low.in(variables), span.high.in(variables),
                                              span.step.in(variables), 0, RoomEdge::longest_length);
    for (int rank = 0; rank < members.count; ++rank) {
      lengths |= Word{1} << (members.first + rank * members.step);
    }
  }
  return std::max<Word>(lengths, 1);
}

}  // namespace

// Most faults are mended by the next draw, so only the last draw's is put into words.
template <typename Advise>
void ExpandedGraph::fail(OriginId origin, Advise advise) {
  if (!fault_) fault_ = {origin, is_last_draw_ ? std::string(advise()) : std::string()};
}

std::string ExpandedGraph::name_of(int room) const { return in_quotes(rooms[room].facts->name); }

std::optional<Size> ExpandedGraph::one_size_of(int room) const {
  const auto& size = rooms[room].facts->one_size;
  const Relation& node = *rooms[room].node;
  // The checker comes to a node before it knows what walls every room has.
  const auto has_round_walls = [&](const Subject& choice) {
    return is_round(choice, node, workspace_.plan);
  };
  if (!size || node.subject.any_choice(has_round_walls)) return std::nullopt;
  return Size{static_cast<int>((*size)[0].in(workspace_.variables())),
              static_cast<int>((*size)[1].in(workspace_.variables()))};
}

bool ExpandedGraph::has_one_size() const {
  const std::optional<Size> size = one_size_of(0);
  for (int room = 1; room < std::ssize(rooms) && size; ++room) {
    if (one_size_of(room) != size) return false;
  }
  return size.has_value();
}

void ExpandedGraph::add_edge(int from, int to, const EdgeStyle& style, bool has_gate,
                             Random& random) {
  // A chain that came out short, or a node that is absent, can leave an edge with nothing to do.
  const int existing = from == to ? -1 : graph.edge_between(from, to);
  if (from == to || existing >= 0) {
    if (has_gate || (existing >= 0 && graph.edge(existing).has_gate)) {
      fail(style.origin, [&] {
        return name_of(from) + " and " + name_of(to) +
               " would be joined both with a gate and without: keep a room between "
               "them on one of the two ways";
      });
    }
    return;
  }
  const Variables variables = workspace_.variables();
  RoomEdge edge{from, to, lengths_of(style.length, variables)};
  edge.detour = static_cast<int>(
      style.detour.draw(random, variables, edge.lengths == 1 ? 0 : standard_detour));
  edge.may_stretch = style.detour.empty();
  const auto width = static_cast<int>(style.door_width.draw(random, variables, 1));
  edge.door = {width, width};
  if (const std::optional<Gravity>& gravity = workspace_.plan.catalog.gravity)
    edge.door.height = edge.headroom = gravity->body;
  edge.sides = style.sides;
  if (has_gate && style.gate) edge.sides &= sides_for_gate(*style.gate, workspace_.plan);
  edge.has_gate = has_gate;
  graph.add_edge(edge);
  styles.push_back(&style);
  workspace_.spend(16 + graph.degree(from));
}

// One of a node's rooms that has doors to spare, and no edge to `previous` or `next`. Else -1.
int ExpandedGraph::draw_any(const Rooms& node, int previous, int next, int links, Random& random) {
  candidates_.clear();
  for (const bool is_strict : {true, false}) {
    for (int room = node.first; room < node.end; ++room) {
      const auto is_new = [&](int other) {
        return other < 0 || (other != room && graph.edge_between(room, other) < 0);
      };
      // More than one neighbour for each side is hard to place, and so the last choice.
      const int doors =
          std::min(rooms[room].facts->most_doors, is_strict ? 4 : NodeFacts::any_number);
      if (is_new(previous) && is_new(next) && graph.degree(room) + links <= doors) {
        candidates_.push_back(room);
      }
    }
    workspace_.spend(node.end - node.first);
    if (!candidates_.empty()) return candidates_[draw_rank(std::ssize(candidates_), random)];
  }
  return -1;
}

void ExpandedGraph::add_link(const GraphLink& link, std::span<const Rooms> nodes, Random& random) {
  const auto is_there = [&](GraphLink::Stop stop) { return nodes[stop.node].entry >= 0; };
  bool has_gate = link.style.gate.has_value();
  if (has_gate && !is_there(link.stops.front())) {
    fail(link.style.origin,
         [&] { return "the node that holds its gate is absent: keep its count above 0"; });
  }
  int previous = -1;
  for (auto stop = std::ranges::find_if(link.stops, is_there); stop != link.stops.end();) {
    const auto next = std::find_if(stop + 1, link.stops.end(), is_there);
    const bool goes_on = next != link.stops.end();
    Rooms node = nodes[stop->node];
    if (stop->is_any) {
      const int ahead = goes_on && !next->is_any ? nodes[next->node].entry : -1;
      node.entry = node.exit =
          draw_any(node, previous, ahead, int{previous >= 0} + int{goes_on}, random);
    }
    if (node.entry < 0) {
      fail(link.style.origin, [&] {
        return "no room of " + name_of(node.first) +
               " is left for 'any': give it more rooms, or them more doors";
      });
      return;
    }
    if (previous >= 0) {
      add_edge(previous, node.entry, link.style, std::exchange(has_gate, false), random);
    }
    previous = node.exit;
    stop = next;
  }
}

void ExpandedGraph::add_copies(int part, int node) {
  const Relation& relation = parts[part].plan->nodes[node];
  const NodeFacts& facts = parts[part].plan->facts[node];
  const Variables variables = workspace_.variables();
  if (relation.when && !holds(relation.when->evaluate(variables))) return;
  const std::uint64_t stream = derive(parts[part].stream, fnv1a(facts.name));
  Random counting(stream);
  const std::int64_t count = relation.count.draw(counting, variables, 1);
  for (std::int64_t number = 0; number < count && !fault_; ++number) {
    workspace_.spend(16);
    Random random(derive(stream, number));
    if (!random.percent(static_cast<int>(relation.chance.draw(random, variables, 100)))) continue;
    Decks::Pick pick;
    if (facts.may_be_sub_graph) pick = workspace_.decks.pick(relation.subject, random, variables);
    if (pick.choice != nullptr && is_sub_graph(*pick.choice, workspace_.plan)) {
      const GraphPlan* plan = workspace_.plan.blueprints[pick.choice->type].graph.get();
      const Rooms inner = add_part({plan, &relation, pick.choice, random.next(), part});
      copies_.push_back({node, inner});
    } else if (graph.room_count() == limits::graph_rooms) {
      is_last_draw_ = true;
      fail(relation.origin,
           [&] { return "it is past the limit of 4,096 rooms in a graph: lower its counts"; });
    } else {
      const int room = graph.add_room();
      rooms.push_back({&relation, &facts, pick, random.next(), part});
      copies_.push_back({node, {room, room + 1, room, room}});
    }
  }
}

ExpandedGraph::Rooms ExpandedGraph::add_part(Part part) {
  const GraphPlan& plan = *part.plan;
  const auto index = static_cast<int>(parts.size());
  const std::size_t first_copy = copies_.size();
  part.first_room = graph.room_count();
  part.first_edge = graph.edge_count();
  parts.push_back(part);
  for (int node = 0; node < std::ssize(plan.nodes); ++node) add_copies(index, node);
  if (fault_) return {};

  parts[index].first_own_edge = graph.edge_count();
  nodes_.assign(plan.nodes.size(), {});
  Random random(part.stream);
  for (const NodeCopy& copy : std::span(copies_).subspan(first_copy)) {
    Rooms& node = nodes_[copy.node];
    if (node.entry < 0) {
      node = copy.rooms;
      continue;
    }
    add_edge(node.exit, copy.rooms.entry, plan.chains, false, random);
    node.end = copy.rooms.end;
    node.exit = copy.rooms.exit;
  }
  copies_.resize(first_copy);
  // Links with `any` come last, so that they can avoid the edges of all others.
  for (const bool draws : {false, true}) {
    for (const GraphLink& link : plan.links) {
      if (std::ranges::any_of(link.stops, &GraphLink::Stop::is_any) != draws) continue;
      add_link(link, nodes_, random);
    }
  }
  parts[index].end_room = graph.room_count();
  parts[index].end_edge = graph.edge_count();
  if (!plan.ends) return {};
  const Rooms whole{part.first_room, graph.room_count(), nodes_[(*plan.ends)[0]].entry,
                    nodes_[(*plan.ends)[1]].exit};
  if (whole.entry < 0 || whole.exit < 0) {
    fail(plan.origin,
         [&] { return "one of its 'ends' is absent: keep the count of each above 0"; });
  }
  return whole;
}

void ExpandedGraph::check_whole() {
  // Member 2r stands for "room r is on a black square of the chessboard", and 2r + 1 for white.
  sets_.reset(2 * graph.room_count());
  for (int index = 0; index < graph.edge_count(); ++index) {
    const RoomEdge& edge = graph.edge(index);
    if (!edge.is_only_a_door() || !one_size_of(edge.from) ||
        one_size_of(edge.from) != one_size_of(edge.to)) {
      continue;
    }
    sets_.join(2 * edge.from, 2 * edge.to + 1);
    sets_.join(2 * edge.from + 1, 2 * edge.to);
    if (sets_.find(2 * edge.from) != sets_.find(2 * edge.from + 1)) continue;
    fail(styles[index]->origin, [&] {
      return "the cycle through " + name_of(edge.from) + " and " + name_of(edge.to) +
             " has an odd number of rooms, and those of one size that share walls close only an "
             "even one: add a room, or give a link 'detour'";
    });
    return;
  }
  sets_.reset(graph.room_count());
  for (int edge = 0; edge < graph.edge_count(); ++edge) {
    sets_.join(graph.edge(edge).from, graph.edge(edge).to);
  }
  for (int room = 0; room < graph.room_count() && !fault_; ++room) {
    const OriginId origin = rooms[room].node->origin;
    if (sets_.find(room) != 0) {
      fail(origin, [&] {
        return name_of(room) +
               " is cut off, since a node that joins it is absent: keep that "
               "node's count above 0";
      });
    } else if (graph.degree(room) > rooms[room].facts->most_doors) {
      fail(origin, [&] {
        return name_of(room) + " has " + counted(graph.degree(room), "link") + ", and at most " +
               counted(rooms[room].facts->most_doors, "door") + ": draw more doors on its outline";
      });
    }
  }
}

std::optional<GraphFault> ExpandedGraph::draw(const GraphPlan& plan, std::uint64_t stream) {
  constexpr int most_draws = 32;
  const std::ptrdiff_t dealt = workspace_.decks.change_count();
  for (int done = 0;; ++done) {
    is_last_draw_ = done + 1 == most_draws;
    workspace_.decks.take_back(dealt);
    fault_.reset();
    graph.clear();
    parts.clear();
    rooms.clear();
    styles.clear();
    copies_.clear();
    add_part({.plan = &plan, .stream = derive(stream, done)});
    if (!fault_) check_whole();
    if (!fault_ || is_last_draw_) break;
  }
  is_last_draw_ = true;
  std::int64_t work = 0;
  if (!fault_ && !rooms.empty() && !is_planar(graph, work)) {
    fail(plan.origin, [&] {
      return "its graph is not planar, so some corridors would have to cross: take a "
             "link away, or make one a portal";
    });
  }
  workspace_.spend(work);
  return fault_;
}

}  // namespace mapgen
