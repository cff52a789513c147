#pragma once

#include <span>
#include <vector>

#include "grid/jumps.hpp"
#include "measures/view.hpp"

namespace mapgen {

// Where one may walk on a map once the matches of `without` block, and where its portals lead. All
// the measures that walk begin here. Reuse one, and it allocates nothing.
class Ground {
 public:
  // The view must last until the next reset.
  void reset(MapView& view, std::span<const Reference> without = {});
  // Blocks these cells too.
  void block(const BitGrid& cells);

  const BitGrid& open() const { return is_narrowed_ ? narrowed_ : *walkable_; }
  // Each `leads_to` between open cells, as a step either way.
  const Jumps& jumps();
  // Appends the open cells that show a tile which answers to that name.
  void add_cells_named(std::string_view name, std::vector<Point>& cells);

  // Where a walk to or from each match begins or ends: its walkable cells or, if it has none, those
  // next to it. A match with nowhere open to stand gives an empty group.
  void find_footings(const Reference& reference, Targets& footings);

 private:
  void narrow();

  MapView* view_ = nullptr;
  const BitGrid* walkable_ = nullptr;
  bool is_narrowed_ = false;
  BitGrid narrowed_;
  Targets found_;
  Jumps jumps_;
  std::vector<Point> sources_;
  std::vector<Point> targets_;
};

}  // namespace mapgen
