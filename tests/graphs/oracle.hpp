#pragma once

#include <set>
#include <string>
#include <utility>

#include "map/map.hpp"

namespace mapgen::test {

// Each edge has its lower room first.
using Edges = std::multiset<std::pair<int, int>>;

// A definition whose graph has these edges, between nodes n0, n1 and so on. Each is a `room`, which
// `rooms` defines, with one `gold` in it. `keys` stand in the layout's block.
std::string graph_definition(const Edges& edges, const std::string& rooms, Size size,
                             const std::string& keys = "");

// The edges that a map of such a definition has, found by a plain flood fill with diagonal steps.
// It knows rooms only by their gold. Anything but a door or a corridor between two rooms gives an
// edge from -1.
Edges edges_on(const Map& map);

}  // namespace mapgen::test
