#pragma once

#include <memory>

#include "generate/routing/route_line.hpp"

namespace mapgen {

// A* from one end to the other. It touches only the cells that it looks at, so its cost follows the
// route's length and not the map's size.
class RouteSearch {
 public:
  explicit RouteSearch(Workspace& workspace) : workspace_(workspace) {}

  bool find(const Terrain& terrain, RouteEnd from, RouteEnd to, RouteStyle style,
            std::uint64_t noise_stream, RouteLine& line);

 private:
  // How a cell was entered: a Direction, and these.
  enum Entry : std::uint8_t { direction_bits = 3, is_start = 4, opens_from = 8, opens_to = 16 };

  struct Step {
    std::int64_t estimate = 0;
    std::uint32_t order = 0;  // the later step wins a tie, so no two are equal
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t entry = 0;

    friend bool operator<(const Step& a, const Step& b) {
      return a.estimate != b.estimate ? a.estimate > b.estimate : a.order < b.order;
    }
  };

  struct Task {
    const Terrain& terrain;
    const RouteEnd& from;
    const RouteEnd& to;
    RouteStyle style;
    std::uint64_t noise_stream;
    const BitGrid& walkable;
    Box goal;
    int cost_ahead;  // guessed, for each cell still to go
  };

  void prepare();
  void push(const Task& task, Point cell, std::int64_t cost, int entry);
  void settle(Point cell, int entry);
  void push_starts(const Task& task);
  void expand(const Task& task, const Step& step);
  std::int64_t cost_of(const Task& task, Point cell, bool turns) const;
  void trace(const Task& task, Point last, RouteLine& line);
  std::uint8_t& entry_at(Point cell) { return entries_[cell.y * settled_.width() + cell.x]; }

  Workspace& workspace_;
  std::vector<Step> queue_;
  std::uint32_t pushed_ = 0;
  BitGrid settled_;
  std::vector<Point> touched_;
  std::unique_ptr<std::uint8_t[]> entries_;  // written when a cell is settled
  std::int64_t entries_capacity_ = 0;
};

}  // namespace mapgen
