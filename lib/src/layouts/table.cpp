#include "layouts/algorithms.hpp"

namespace mapgen {

std::span<const LayoutInfo> layout_table() {
  static const std::array table = {
      grid_layout::info(),   bsp_layout::info(),    maze_layout::info(),    cave_layout::info(),
      walk_layout::info(),   pacman_layout::info(), rogue36_layout::info(), wfc_layout::info(),
      jigsaw_layout::info(), graph_layout::info(),
  };
  return table;
}

}  // namespace mapgen
