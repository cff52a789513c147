// What a graph's links must add up to, and what cannot stand in a node or round a graph.
#include <algorithm>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "grid/disjoint_sets.hpp"
#include "language/check/graph/graph.hpp"
#include "language/rewrite_plan.hpp"
#include "language/terms.hpp"

namespace mapgen {
namespace {

bool is_one_room(const GraphPlan& graph, int node) {
  const Value& count = graph.nodes[node].count;
  return !graph.facts[node].may_be_sub_graph &&
         (count.empty() || (!count.has_variables() && count.highest() <= 1));
}

void check_absent_nodes(const GraphPlan& graph, Checker& checker) {
  std::vector<int> uses(graph.nodes.size());
  for (const GraphLink& link : graph.links) {
    const Location location = checker.location_of(link.style.origin);
    for (const GraphLink::Stop& stop : link.stops) {
      if (!can_be_absent(graph.nodes[stop.node])) continue;
      const std::string name = in_quotes(graph.facts[stop.node].name);
      if (++uses[stop.node] == 2) {
        checker.reporter.error(location, name + " can be absent, so it may be linked only once",
                               "to leave out several rooms together, make them a sub-graph");
      } else if (link.style.gate && &stop == link.stops.data()) {
        checker.reporter.error(location, name + " can be absent, so it cannot hold a gate",
                               "begin the link with a node that is always there");
      }
    }
  }
}

void check_repeated_edges(const GraphPlan& graph, Checker& checker) {
  // An edge joins the last room of one node to the first of another, which may be the same room.
  std::set<std::pair<int, int>> edges;
  for (const GraphLink& link : graph.links) {
    for (std::size_t index = 1; index < link.stops.size(); ++index) {
      const GraphLink::Stop from = link.stops[index - 1];
      const GraphLink::Stop to = link.stops[index];
      const bool are_rooms = is_one_room(graph, from.node) && is_one_room(graph, to.node);
      if (!are_rooms && (from.is_any || to.is_any)) continue;
      const int last = 2 * from.node + (is_one_room(graph, from.node) ? 0 : 1);
      const int first = 2 * to.node;
      if (last != first && edges.emplace(std::min(last, first), std::max(last, first)).second) {
        continue;
      }
      const std::string name = in_quotes(graph.facts[from.node].name);
      checker.reporter.error(
          checker.location_of(link.style.origin),
          last == first
              ? name + " is linked to itself"
              : name + " and " + in_quotes(graph.facts[to.node].name) + " are linked twice",
          "two rooms have at most one edge between them: put a room on the second way");
    }
  }
}

void check_connected(const GraphPlan& graph, Checker& checker) {
  DisjointSets pieces;
  pieces.reset(static_cast<int>(graph.nodes.size()));
  for (const GraphLink& link : graph.links) {
    for (const GraphLink::Stop stop : link.stops) pieces.join(link.stops.front().node, stop.node);
  }
  for (int node = 1; node < std::ssize(graph.nodes); ++node) {
    if (pieces.find(node) != node) continue;
    checker.reporter.error(checker.location_of(graph.nodes[node].origin),
                           "no links lead from " + in_quotes(graph.facts.front().name) + " to " +
                               in_quotes(graph.facts[node].name),
                           "a graph is in one piece: add a link between the two parts");
  }
}

void check_door_counts(const GraphPlan& graph, Checker& checker) {
  std::vector<int> arriving(graph.nodes.size());
  std::vector<int> leaving(graph.nodes.size());
  for (const GraphLink& link : graph.links) {
    for (const GraphLink::Stop& stop : link.stops) {
      if (stop.is_any && !is_one_room(graph, stop.node)) continue;
      arriving[stop.node] += &stop != &link.stops.front() ? 1 : 0;
      leaving[stop.node] += &stop != &link.stops.back() ? 1 : 0;
    }
  }
  for (int node = 0; node < std::ssize(graph.nodes); ++node) {
    const NodeFacts& facts = graph.facts[node];
    const int links = is_one_room(graph, node) ? arriving[node] + leaving[node]
                                               : std::max(arriving[node], leaving[node]) + 1;
    if (facts.may_be_sub_graph || links <= facts.most_doors) continue;
    checker.reporter.error(
        checker.location_of(graph.nodes[node].origin),
        in_quotes(facts.name) + " has " + counted(links, "link") + ", and at most " +
            counted(facts.most_doors, "door"),
        "draw more doors on its outline, each with a cell of the room behind it; or none, to have "
        "doors anywhere");
  }
}

void check_gates(const GraphPlan& graph, Checker& checker) {
  for (const GraphLink& link : graph.links) {
    const EdgeStyle& style = link.style;
    if (!style.gate || (sides_for_gate(*style.gate, checker.plan) & style.sides) != 0) continue;
    checker.reporter.error(checker.location_of(style.origin),
                           "this gate is a ledge that points out of none of its 'sides'",
                           "leave 'sides' out, or name another ledge");
  }
}

// Refuses `guards`, `before` and `reached` inside a node: they ask where the walker can go, which
// is unknown while some rooms are still to be built.
class ReachInNodeChecker {
 public:
  explicit ReachInNodeChecker(Checker& checker) : checker_(checker) {}

  void check(const Blueprint& blueprint) {
    check(blueprint.relations);
    if (!blueprint.rewrite) return;
    for (const RewriteRule& rule : blueprint.rewrite->rules) {
      if (asks_reached(rule.where) || asks_reached(rule.score)) refuse("reached", rule.origin);
    }
  }
  void check(std::span<const Relation> relations) {
    for (const Relation& relation : relations) {
      if (relation.is<GuardPlan>()) refuse("guards", relation.origin);
      if (relation.place.before) refuse("before", relation.origin);
      if (asks_reached(relation.place.where) || asks_reached(relation.place.highest) ||
          (relation.route && asks_reached(relation.route->cost))) {
        refuse("reached", relation.origin);
      }
      check(relation.relations);
    }
  }

 private:
  template <typename Pointer>
  static bool asks_reached(const Pointer& expression) {
    return expression && std::ranges::any_of(expression->instructions, [](const Instruction& step) {
             return step.operation == Operation::cell_term &&
                    cell_term_table[step.operand].name == "reached";
           });
  }
  void refuse(const std::string& key, OriginId origin) {
    checker_.reporter.error(checker_.location_of(origin),
                            in_quotes(key) + " cannot stand inside a graph's node",
                            "the other rooms are not all built yet: move it to the relations of "
                            "the graph's own structure, or use a link's 'gate'");
  }

  Checker& checker_;
};

void mark_subjects(std::span<const Relation> relations, std::vector<bool>& is_marked) {
  for (const Relation& relation : relations) {
    if (!relation.is<FindPlan>()) is_marked[relation.subject.type] = true;
    mark_subjects(relation.relations, is_marked);
  }
}

}  // namespace

void check_graph_shape(const GraphPlan& graph, Checker& checker) {
  check_absent_nodes(graph, checker);
  check_repeated_edges(graph, checker);
  check_connected(graph, checker);
  check_door_counts(graph, checker);
}

void check_graphs_in_use(std::span<const TypeId> used, Checker& checker) {
  Plan& plan = checker.plan;
  ReachInNodeChecker refusal(checker);
  std::vector<bool> is_in_node(plan.blueprints.size());
  std::vector<const Node*> symmetry_around(plan.blueprints.size());
  // `used` has each type before all that it makes.
  for (const TypeId type : used) {
    const Declaration& declaration = checker.declarations[type];
    const Blueprint& blueprint = plan.blueprints[type];
    const Node*& symmetry = symmetry_around[type];
    if (blueprint.symmetry != Symmetry::none) symmetry = declaration.properties["symmetry"];
    for (const Declaration::Use& use : declaration.uses) {
      if (is_in_node[type]) is_in_node[use.type] = true;
      if (symmetry != nullptr) symmetry_around[use.type] = symmetry;
    }
    if (is_in_node[type]) refusal.check(blueprint);
    if (!blueprint.graph) continue;
    plan.has_graphs = true;
    refusal.check(blueprint.graph->nodes);
    mark_subjects(blueprint.graph->nodes, is_in_node);
    check_gates(*blueprint.graph, checker);
    if (symmetry == nullptr) continue;
    checker.reporter.error(symmetry->key.location, "'symmetry' cannot go with layout graph",
                           "a mirror image would be a second graph; a room may have 'symmetry'");
  }
  if (plan.catalog.allow_shortcuts && !plan.has_graphs) {
    checker.reporter.error(checker.declarations[used.front()].properties["allow"]->value_location(),
                           "'allow shortcuts' has no effect here", "it goes with 'layout graph'");
  }
}

}  // namespace mapgen
