#pragma once

#include <memory>

#include "layouts/layout.hpp"

// The rows of layout_table(), and what their files share. Each layout has a namespace, since they
// are compiled together and all have `settings` and `roles`.
namespace mapgen {

namespace grid_layout {
LayoutInfo info();
}
namespace bsp_layout {
LayoutInfo info();
}
namespace maze_layout {
LayoutInfo info();
}
namespace cave_layout {
LayoutInfo info();
}
namespace walk_layout {
LayoutInfo info();
}
namespace pacman_layout {
LayoutInfo info();
}
namespace rogue36_layout {
LayoutInfo info();
}
namespace wfc_layout {
LayoutInfo info();
}
namespace jigsaw_layout {
LayoutInfo info();
}
namespace graph_layout {
LayoutInfo info();
}

template <typename Algorithm>
std::unique_ptr<Layout> make_layout() {
  return std::make_unique<Algorithm>();
}

}  // namespace mapgen
