// The row of `layout graph`. Its rooms are structures, so language/check/graph reads its block and
// generate/graph runs it; the row gives its words to the checker and the editors.
#include "layouts/algorithms.hpp"

namespace mapgen::graph_layout {
namespace {

constexpr auto link_words = std::to_array<std::string_view>({"any"});

constexpr auto settings = std::to_array<SettingInfo>({
    {.name = "nodes", .summary = "a graph's rooms, listed as relations are"},
    {.name = "link", .summary = "joins each of these nodes to the next", .words = link_words},
    {.name = "ends", .summary = "the nodes at which a sub-graph is entered and left"},
    {.name = "length", .summary = "cells of straight corridor; 0 is one door in a shared wall"},
    {.name = "detour", .summary = "how long a corridor that closes a cycle may be"},
    {.name = "door", .summary = "the tile that opens a wall"},
    {.name = "path", .summary = "the tile of a corridor"},
    {.name = "door_width", .summary = "how many cells wide doors and corridors are"},
    {.name = "sides", .summary = "the sides by which an edge may leave its first room"},
    {.name = "seal", .summary = "the tile that covers unused doors and open outlines"},
    {.name = "gate", .summary = "replaces the door by which a link's first edge leaves"},
});

}  // namespace

LayoutInfo info() {
  return {.name = "graph",
          .summary = "rooms that are joined exactly as its links say",
          .settings = settings,
          .is_graph = true};
}

}  // namespace mapgen::graph_layout
