// The row of `layout graph`. Its rooms are structures, so language/check/graph reads its block and
// generate/graph runs it; its keys are in language/keys.cpp.
#include "layouts/algorithms.hpp"

namespace mapgen::graph_layout {

LayoutInfo info() {
  return {.name = "graph",
          .summary = "rooms that are joined exactly as its links say",
          .is_graph = true};
}

}  // namespace mapgen::graph_layout
