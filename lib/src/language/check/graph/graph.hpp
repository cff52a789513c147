// Checks `layout graph`, in three of the checker's stages.
#pragma once

#include "language/check/checker.hpp"
#include "language/graph_plan.hpp"

namespace mapgen {

// In the stage that reads layout settings: notes whether it is a sub-graph, for other graphs.
void declare_graph(TypeId type, Checker& checker);
// In the stage that reads each structure's contents: checks its nodes and links.
void check_graph(TypeId type, Checker& checker);
// From the root down: what cannot stand in a node, or round a graph.
void check_graphs_in_use(std::span<const TypeId> used, Checker& checker);

// Parts of check_graph().
void check_nodes(const Node& block, TypeId type, GraphPlan& graph, Checker& checker);
// Reports a graph that cannot be drawn as its links say.
void check_graph_shape(const GraphPlan& graph, Checker& checker);
// Whether `when`, `chance` or `count` can leave the node out. A count that depends on a param
// drawn for each map is taken to be above 0; the generator then finds out.
bool can_be_absent(const Relation& node);

}  // namespace mapgen
