// HeadingAStar finds the routes that are meant to look drawn: `tidy`, `natural`, any with
// `downhill`, `over` or `cost`, and those of `direct` that no simple line serves.
//
// Its states are cells with the heading that entered them, and a style is only a row of prices
// (style_prices.hpp). A cell is paid for as it is left, when it is known which neighbours the route
// enters and which it merely touches. A bridge is a single long step, so it is straight and has
// land at both ends. A river's heuristic is the height of the land, so it runs downhill, and fills
// a hollow until it spills.
//
// Nearly all of its time goes on expanding cells. So that is compiled apart for each Variant and
// each heading, with prices and masks as constants, and again for a cell in the open: one that is
// beside no door, bridge or edge.
#pragma once

#include <bit>
#include <span>
#include <vector>

#include "generate/routing/passable_regions.hpp"
#include "generate/routing/route_network.hpp"
#include "generate/routing/search/bucket_queue.hpp"
#include "generate/routing/search/packed_surroundings.hpp"
#include "generate/routing/search/recent_turns.hpp"
#include "generate/routing/search/river_course.hpp"
#include "generate/routing/search/roughness.hpp"

namespace mapgen {

class HeadingAStar {
 public:
  struct Request {
    const RoutePlan& route;
    const Terrain& terrain;
    RouteLayers layers;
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
    static constexpr unsigned start = 1 << 4;
    static constexpr unsigned door_of_from = 1 << 5;
    static constexpr unsigned door_of_to = 1 << 6;
    static constexpr int bridged_shift = 7;

    std::uint16_t bits = 0;

    // After a start, whose heading means nothing, `previous` is its own heading.
    static Entry of(Direction heading, Direction previous) {
      return Entry{}.with(heading | previous << 2);
    }
    Entry with(unsigned more) const { return {static_cast<std::uint16_t>(bits | more)}; }

    Direction heading() const { return Direction(bits & 3); }
    Direction previous_heading() const { return Direction((bits >> 2) & 3); }
    bool has(unsigned flags) const { return (bits & flags) != 0; }
    bool is_start() const { return has(start); }
    bool opens() const { return has(door_of_from | door_of_to); }
    int bridged() const { return (bits >> bridged_shift) & 31; }  // cells between this and the last
    bool is_plain_step() const { return bits < start; }
  };
  // In one word, so that it stays in a register.
  class Step {
   public:
    Step() = default;
    Step(Point cell, Entry entry, RecentTurns recent = {})
        : Step(static_cast<std::uint16_t>(cell.x) | static_cast<std::uint32_t>(cell.y) << 16, entry,
               recent) {}

    Point cell() const {
      return {static_cast<std::int16_t>(bits_), static_cast<std::int16_t>(bits_ >> 16)};
    }
    Entry entry() const { return {static_cast<std::uint16_t>(bits_ >> 32)}; }
    RecentTurns recent() const {
      return std::bit_cast<RecentTurns>(static_cast<std::uint16_t>(bits_ >> 48));
    }
    // For a neighbour on the map.
    Step onward(Direction out, Entry entry, RecentTurns recent) const {
      return {static_cast<std::uint32_t>(bits_) + steps[out].x + steps[out].y * (1 << 16), entry,
              recent};
    }

   private:
    Step(std::uint32_t place, Entry entry, RecentTurns recent)
        : bits_(place | Word{entry.bits} << 32 | Word{std::bit_cast<std::uint16_t>(recent)} << 48) {
    }

    Word bits_ = 0;
  };
  struct Task;
  // Searches whose prices are known when this is compiled, and then all the rest.
  enum class Variant : std::uint8_t { tidy, road, river, other };
  // What is known of a cell when its expansion is compiled.
  enum class Site : std::uint8_t { open, start, any };
  using Queued = BucketQueue<Step>::Keyed;
  using Packed = PackedSurroundings::Cell;

  // A state's mark grows as cheaper ways to it are pushed, so that dearer ones need not be; and
  // once it is visited it is `visited_` plus its Entry. Each search has a higher range of marks
  // than the last, so none need be cleared.
  using Mark = std::uint32_t;
  static constexpr Mark mark_range = 1 << 16;
  static constexpr int dearest_marked = mark_range / 2 - 2;

  void prepare(const Task& task);
  // How many states a cell has.
  template <Variant Known>
  int headings_in() const {
    return Known == Variant::other ? heading_mask_ + 1 : Known == Variant::tidy ? 4 : 1;
  }
  template <Variant Known = Variant::other>
  std::ptrdiff_t state_of(Point cell, int heading) const {
    const std::ptrdiff_t index = cell.y * pitch_ + cell.x - first_index_;
    return index * headings_in<Known>() + (heading & (headings_in<Known>() - 1));
  }
  bool is_visited(Point cell, int heading) const {
    return marks_[state_of(cell, heading)] >= visited_;
  }
  Entry entry_at(Point cell, int heading) const {
    return {static_cast<std::uint16_t>(marks_[state_of(cell, heading)] - visited_)};
  }
  template <Variant Known>
  void push_starts(const Task& task);
  template <Variant Known>
  void push(const Task& task, Step step, std::int64_t cost);
  bool raise_mark(std::ptrdiff_t state, std::int64_t cost);
  // These give true if they have made `at` the next to be visited, sparing it the queue.
  template <Variant Known>
  bool expand(const Task& task, Queued& at);
  template <Variant Known, Direction In>
  bool expand_heading(const Task& task, Queued& at, const Packed& packed);
  template <Direction In>
  bool expand_in_the_clear(Queued& at, const Packed& packed);
  template <Variant Known, Direction In>
  void expand_near_special(const Task& task, Step step, std::int64_t estimate,
                           const Packed& packed);
  template <Variant Known>
  void expand_start(const Task& task, Step step, std::int64_t estimate);
  template <Variant Known, Site At, typename Heading>
  void push_ways_out(const Task& task, Step step, std::int64_t estimate, const Packed& packed,
                     Heading heading);
  template <Variant Known>
  void push_special(const Task& task, Step from, Step to, std::int64_t cost, bool is_blocked);
  bool meets_own_bridge(Box bridge, Step step) const;
  void push_bridge(const Task& task, Step step, std::int64_t cost, Entry entry);
  template <Variant Known>
  bool search(const Task& task);
  void trace(const Task& task, Step last);

  Workspace& workspace_;
  PassableRegions& regions_;
  BucketQueue<Step> queue_;
  PackedSurroundings surroundings_;
  Roughness roughness_;
  Box bounds_;
  std::ptrdiff_t pitch_ = 0;        // their width
  std::ptrdiff_t first_index_ = 0;  // of their corner, were cells counted from 0,0
  int heading_mask_ = 0;            // 3 if a cell has a state for each heading, and else 0
  std::vector<Mark> marks_;
  Mark visited_ = mark_range / 2;
  std::vector<PathCell> way_;
  int own_cells_ = 0;
};

}  // namespace mapgen
