// HeadingAStar finds the routes that are meant to look drawn: `tidy`, `natural`, and any with
// `downhill`, `over` or `cost`.
//
// Its states are cells with the heading that entered them, and a style is only a row of prices
// (style_prices.hpp). A cell is paid for as it is left, when it is known which neighbours the route
// enters and which it merely touches. A bridge is a single long step, so it is straight and has
// land at both ends. A river's heuristic is the height of the land, so it runs downhill, and fills
// a hollow until it spills.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "generate/routing/bucket_queue.hpp"
#include "generate/routing/passable_regions.hpp"
#include "generate/routing/recent_turns.hpp"
#include "generate/routing/river_course.hpp"
#include "generate/routing/route_network.hpp"

namespace mapgen {

// What `cost` adds for each cell of a box, row by row, in steps. A negative one bars the cell.
struct AddedCosts {
  Box area;
  std::vector<std::int64_t> values;

  std::int64_t at(Point cell) const {
    return area.contains(cell) ? values[(cell.y - area.y) * area.width + cell.x - area.x] : 0;
  }
};

class HeadingAStar {
 public:
  struct Request {
    const RoutePlan& route;
    const Terrain& terrain;
    const AddedCosts& costs;
    std::uint64_t land_stream = 0;  // the same for all of a relation's routes, so that they merge
    std::uint64_t own_stream = 0;
    bool is_loop = false;  // a loop that followed earlier routes would add nothing
    const RiverCourse* river = nullptr;
    RouteNetwork* network = nullptr;
  };

  HeadingAStar(Workspace& workspace, PassableRegions& regions)
      : workspace_(workspace), regions_(regions) {}

  bool find(const Request& request, RouteEnd from, RouteEnd to, RouteLine& line);
  // The last way found, and how many of its cells come before those of the network.
  std::span<const PathCell> way() const { return way_; }
  int own_cells() const { return own_cells_; }

 private:
  // How a state was reached.
  struct Entry {
    std::uint16_t heading : 2 = 0;
    std::uint16_t previous_heading : 2 = 0;
    std::uint16_t is_start : 1 = 0;
    std::uint16_t follows_start : 1 = 0;
    std::uint16_t opens_from : 1 = 0;
    std::uint16_t opens_to : 1 = 0;
    std::uint16_t bridged : 8 = 0;  // cells between this one and the last

    bool opens() const { return opens_from != 0 || opens_to != 0; }
  };
  struct Step {
    std::int16_t x = 0;
    std::int16_t y = 0;
    Entry entry;
    RecentTurns recent;

    Point cell() const { return {x, y}; }
  };
  struct Task;
  struct Surroundings;

  void prepare(const Task& task);
  std::int64_t state_of(Point cell, int heading) const;
  bool is_visited(std::int64_t state) const {
    return ((visited_[state >> 6] >> (state & 63)) & 1) != 0;
  }
  void visit(std::int64_t state, Entry entry);
  void push_start(const Task& task, Point cell);
  void push(const Task& task, Point cell, std::int64_t cost, Entry entry, RecentTurns recent);
  void expand(const Task& task, const Step& step, std::int64_t cost);
  bool meets_own_bridge(Box bridge, const Step& step) const;
  void push_bridge(const Task& task, const Step& step, std::int64_t cost, Entry entry);
  bool search(const Task& task);
  void trace(const Task& task, const Step& last);

  Workspace& workspace_;
  PassableRegions& regions_;
  BucketQueue<Step> queue_;
  Box bounds_;
  int heading_bits_ = 0;  // 2 if a cell has a state for each heading
  std::vector<Word> visited_;
  PodVector<std::int64_t> touched_words_;
  std::vector<Entry> entries_;
  std::vector<PathCell> way_;
  int own_cells_ = 0;
};

}  // namespace mapgen
