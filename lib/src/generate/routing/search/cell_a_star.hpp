// CellAStar is the A* behind `elbow`, `shortest` and `winding`, from one end to the other.
//
// It touches only the cells that it looks at, so its cost follows the route's length and not the
// map's size. Its costs, and the order in which it looks at cells, decide released maps and may
// never change. Routes that ask for more are found by HeadingAStar.
#pragma once

#include "generate/routing/passable_regions.hpp"
#include "generate/routing/search/bucket_queue.hpp"
#include "generate/routing/search/cell_states.hpp"

namespace mapgen {

class CellAStar {
 public:
  CellAStar(Workspace& workspace, PassableRegions& regions)
      : workspace_(workspace), regions_(regions) {}

  bool find(const Terrain& terrain, RouteEnd from, RouteEnd to, RouteStyle style,
            std::uint64_t noise_stream, RouteLine& line);

 private:
  // How a cell was entered: a Direction, and these.
  enum Entry : std::uint8_t { direction_bits = 3, is_start = 4, opens_from = 8, opens_to = 16 };

  struct Step {
    std::int16_t x = 0;
    std::int16_t y = 0;
    int entry = 0;
  };

  using Cell = CellStates::Cell;
  using Task = CellStates::Task;

  template <RouteStyle Style>
  void push(const Task& task, Point place, Cell& cell, std::int64_t cost, int entry);
  template <RouteStyle Style>
  void push_starts(const Task& task);
  template <RouteStyle Style>
  void expand(const Task& task, Point place, std::int64_t cost, int entry);
  template <RouteStyle Style>
  void expand_in_the_open(const Task& task, Point place, std::int64_t cost, int entry);
  template <RouteStyle Style>
  bool search(const Task& task, RouteLine& line);
  void trace(const Task& task, Point last, RouteLine& line);
  int entry_at(Point place) { return (*cells_.at(place) >> CellStates::entry_shift) & 31; }

  Workspace& workspace_;
  PassableRegions& regions_;
  BucketQueue<Step> queue_;
  CellStates cells_;
};

}  // namespace mapgen
