// Checks `layout graph`, in three of the checker's stages.
#pragma once

#include "language/check/checker.hpp"
#include "language/graph_plan.hpp"

namespace mapgen {

// With the layouts' settings: notes whether it is a sub-graph, which other graphs depend on.
void declare_graph(TypeId type, Checker& checker);
// With the contents: its nodes and links.
void check_graph(TypeId type, Checker& checker);
// From the root down: what cannot stand in a node, or round a graph.
void check_graphs_in_use(std::span<const TypeId> used, Checker& checker);

// Parts of check_graph().
void check_nodes(const Node& block, TypeId type, GraphPlan& graph, Checker& checker);
// Reports a graph that cannot be drawn as its links say.
void check_graph_shape(const GraphPlan& graph, Checker& checker);
// False if that depends on a param that is drawn for each map; the generator then finds out.
bool can_be_absent(const Relation& node);

}  // namespace mapgen
