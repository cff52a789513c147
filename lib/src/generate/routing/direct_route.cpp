#include "generate/routing/direct_route.hpp"

#include <cstdlib>
#include <limits>

namespace mapgen {
namespace {

// The rows or columns, from `first` to `last`, in which a route may leave a box.
struct LaneRange {
  int first = std::numeric_limits<int>::min();
  int last = std::numeric_limits<int>::max();

  // Of one side of a box, without `margin` lanes at each corner, as far as there are that many.
  static LaneRange of(Box box, Direction side, int margin) {
    const int start = is_sideways(side) ? box.y : box.x;
    const int length = is_sideways(side) ? box.height : box.width;
    margin = std::min(margin, (length - 1) / 2);
    return {start + margin, start + length - 1 - margin};
  }
  // Those that lie beyond one side of a box, with room for a turn that does not touch it.
  static LaneRange beyond(Box box, Direction side) {
    if (side == north || side == west) return {.last = (side == north ? box.y : box.x) - 2};
    return {.first = (side == south ? box.bottom() : box.right()) + 1};
  }
  LaneRange clipped(LaneRange other) const {
    return {std::max(first, other.first), std::min(last, other.last)};
  }
  int count() const { return std::max(last - first + 1, 0); }
};

// Where a route leaves one of its ends.
struct Exit {
  Point cell;  // on the edge of the end's box
  Direction out = north;
  bool opens = false;

  int lane() const { return is_sideways(out) ? cell.y : cell.x; }
  Point outside() const { return cell + steps[out]; }
};

class DirectRouter {
 public:
  DirectRouter(const DirectRequest& request, const RouteEnd& from, const RouteEnd& to,
               RouteLine& line, std::int64_t& work)
      : request_(request),
        layers_(request.layers),
        from_(from),
        to_(to),
        line_(line),
        work_(work),
        random_(request.stream) {}

  bool run() {
    const Box from = from_.shape().box;
    const Box to = to_.shape().box;
    const Direction across = 2 * from.x + from.width < 2 * to.x + to.width ? east : west;
    const Direction down = 2 * from.y + from.height < 2 * to.y + to.height ? south : north;
    const int gap_across = std::max(from.x - to.right(), to.x - from.right());
    const int gap_down = std::max(from.y - to.bottom(), to.y - from.bottom());
    if (gap_across < 0 && gap_down < 0) return false;
    const auto [onward, aside] =
        gap_across >= gap_down ? std::pair(across, down) : std::pair(down, across);
    if (try_straight(onward)) return true;
    const auto [first, second] =
        random_.percent(50) ? std::pair(across, down) : std::pair(down, across);
    for (int round = 0; round < rounds; ++round) {
      if (try_l(first, second) || try_l(second, first) || try_z(onward) || try_z(aside))
        return true;
      joins_ = false;
    }
    return false;
  }

 private:
  static constexpr int rounds = 3;

  static Point edge_cell(Box box, Direction side, int lane) {
    return is_sideways(side) ? Point{side == east ? box.right() - 1 : box.x, lane}
                             : Point{lane, side == south ? box.bottom() - 1 : box.y};
  }

  std::optional<Exit> exit_at(const RouteEnd& end, Direction out, int lane) const {
    ++work_;
    const Point cell = edge_cell(end.shape().box, out, lane);
    const Exit exit{cell, out, end.is_wall(cell)};
    const Box inner = request_.terrain.inner;
    if (!inner.contains(cell) || !inner.contains(exit.outside())) return std::nullopt;
    if (exit.opens ? !end.takes_door({cell, out})
                   : !layers_.passable.test(cell) || !end.is_reached_at(cell)) {
      return std::nullopt;
    }
    // Two ways out with a single cell between them look like a mistake.
    const Point along = steps[(out + 1) % 4] * 2;
    const bool is_crowded =
        !layers_.routed.test(exit.outside()) &&
        (layers_.routed.has(exit.outside() + along) || layers_.routed.has(exit.outside() - along));
    return is_crowded ? std::nullopt : std::optional(exit);
  }

  // Calls is_done(lane) until it holds: first where an earlier route leaves the end, and then from
  // a lane near the middle onwards.
  template <typename IsDone>
  bool try_lanes(const RouteEnd& end, Direction out, LaneRange lanes, IsDone is_done) {
    const Box box = end.shape().box;
    lanes = lanes.clipped(LaneRange::of(box, out, 1));
    if (lanes.count() == 0) return false;
    const auto outside = [&](int lane) { return edge_cell(box, out, lane) + steps[out]; };
    const Box front = Box::between(outside(lanes.first), outside(lanes.last));
    if (joins_ && layers_.routed.any(front.clipped(request_.terrain.inner))) {
      for (int lane = lanes.first; lane <= lanes.last; ++lane) {
        if (layers_.routed.has(outside(lane)) && is_done(lane)) return true;
      }
    }
    const int length = is_sideways(out) ? box.height : box.width;
    LaneRange middle = lanes.clipped(LaneRange::of(box, out, std::max(2, length / 4)));
    if (middle.count() == 0) middle = lanes;
    int lane = random_.between(middle.first, middle.last);
    for (int left = lanes.count(); left > 0; --left) {
      if (is_done(lane)) return true;
      lane = lane == lanes.last ? lanes.first : lane + 1;
    }
    return false;
  }

  std::optional<Exit> choose_exit(const RouteEnd& end, Direction out, LaneRange lanes = {}) {
    std::optional<Exit> exit;
    try_lanes(end, out, lanes,
              [&](int lane) { return (exit = exit_at(end, out, lane)).has_value(); });
    return exit;
  }

  bool try_straight(Direction way) {
    int tries = 8;
    const LaneRange facing = LaneRange::of(to_.shape().box, way, 1);
    return try_lanes(from_, way, facing, [&](int lane) {
      const std::optional<Exit> start = tries > 0 ? exit_at(from_, way, lane) : std::nullopt;
      const std::optional<Exit> end = start ? exit_at(to_, opposite(way), lane) : std::nullopt;
      return end && tries-- > 0 && accept(*start, {}, *end);
    });
  }

  bool try_l(Direction first, Direction second) {
    const LaneRange arrivals = LaneRange::beyond(from_.shape().box, first);
    if (arrivals.clipped(LaneRange::of(to_.shape().box, second, 1)).count() == 0) return false;
    const std::optional<Exit> start =
        choose_exit(from_, first, LaneRange::beyond(to_.shape().box, opposite(second)));
    const std::optional<Exit> end =
        start ? choose_exit(to_, opposite(second), arrivals) : std::nullopt;
    if (!end) return false;
    const Point turn =
        is_sideways(first) ? Point{end->lane(), start->lane()} : Point{start->lane(), end->lane()};
    return accept(*start, std::array{turn}, *end);
  }

  bool try_z(Direction way) {
    const LaneRange between = LaneRange::beyond(from_.shape().box, way)
                                  .clipped(LaneRange::beyond(to_.shape().box, opposite(way)));
    if (between.count() == 0) return false;
    const std::optional<Exit> start = choose_exit(from_, way);
    const std::optional<Exit> end = start ? choose_exit(to_, opposite(way)) : std::nullopt;
    // A jog of one cell looks like a slip of the hand.
    if (!end || std::abs(start->lane() - end->lane()) < 2) return false;
    const int middle = random_.between(between.first, between.last);
    const auto turn = [&](const Exit& exit) {
      return is_sideways(way) ? Point{middle, exit.lane()} : Point{exit.lane(), middle};
    };
    return accept(*start, std::array{turn(*start), turn(*end)}, *end);
  }

  // Whether the cells between two points of the line, and those beside them, are all untouched
  // ground. That spares looking at each.
  bool is_in_open_ground(Box leg, Direction way) const {
    const Box strip = is_sideways(way) ? Box{leg.x, leg.y - 1, leg.width, 3}
                                       : Box{leg.x - 1, leg.y, 3, leg.height};
    return layers_.paintable.all(strip) && !layers_.routed.any(strip);
  }

  bool looks_right(Point cell, Direction in, Direction out) const {
    const Surroundings around = layers_.around(cell);
    if (!around.is_fresh()) return true;
    return ((around.routes() | around.floors()) & Surroundings::flanks(in, out)) == 0 &&
           !around.scrapes(in, out);
  }

  // The cells after `from`, up to but not including `to`.
  bool is_good_leg(Point from, Point to, Direction way) const {
    const Point first = from + steps[way];
    if (first == to) return true;
    const Box leg = Box::between(first, to - steps[way]);
    work_ += leg.area();
    if (!layers_.passable.all(leg)) return false;
    if (is_in_open_ground(leg, way)) return true;
    for (Point cell = first; cell != to; cell = cell + steps[way]) {
      if (!looks_right(cell, way, way)) return false;
    }
    return true;
  }

  // Makes the line, if there is no fault with it.
  bool accept(const Exit& start, std::span<const Point> turns, const Exit& end) {
    Point at = start.cell;
    Direction way = start.out;
    for (std::size_t index = 0; index < turns.size(); ++index) {
      const Point turn = turns[index];
      const Point onward = (index + 1 < turns.size() ? turns[index + 1] : end.cell) - turn;
      const Direction next = onward.x != 0  ? (onward.x > 0 ? east : west)
                             : onward.y > 0 ? south
                                            : north;
      if (!layers_.passable.test(turn) || !is_good_leg(at, turn, way) ||
          !looks_right(turn, way, next))
        return false;
      at = turn;
      way = next;
    }
    if (!is_good_leg(at, end.cell, way)) return false;

    line_.clear();
    line_.points.push_back(start.cell);
    for (const Point turn : turns) line_.points.push_back(turn);
    line_.points.push_back(end.cell);
    if (start.opens) line_.openings.push_back({start.cell, from_.instance(), start.out});
    if (end.opens) line_.openings.push_back({end.cell, to_.instance(), end.out});
    if (request_.terrain.avoided == nullptr && request_.costs.area.empty()) return true;
    bool is_free = true;
    for_each_step(line_.points, [&](Point cell) {
      is_free =
          is_free && request_.costs.at(cell) == 0 && !request_.terrain.avoids(cell, from_, to_);
    });
    return is_free;
  }

  const DirectRequest& request_;
  const RouteLayers& layers_;
  const RouteEnd& from_;
  const RouteEnd& to_;
  RouteLine& line_;
  std::int64_t& work_;
  Random random_;
  bool joins_ = !request_.is_loop;  // prefers to leave where an earlier route does
};

}  // namespace

bool find_direct_route(const DirectRequest& request, const RouteEnd& from, const RouteEnd& to,
                       RouteLine& line, std::int64_t& work) {
  return DirectRouter(request, from, to, line, work).run();
}

}  // namespace mapgen
