// The quick way to route: out of one end, a turn, a turn back, and into the other.
#include "generate/routing/route_line.hpp"

namespace mapgen {
namespace {

constexpr int tries = 12;

// Swaps x and y for a route that runs down, so that every route can be thought of as running
// across.
template <bool IsAcross>
struct Transposer {
  Point operator()(Point cell) const { return IsAcross ? cell : Point{cell.y, cell.x}; }
  Box operator()(Box box) const {
    return IsAcross ? box : Box{box.y, box.x, box.height, box.width};
  }
};

// Rows or columns to choose from.
struct Lanes {
  int first;
  int last;

  // Leaves out the two ends, if there are more.
  static Lanes inside(int start, int count) {
    const int margin = count > 2 ? 1 : 0;
    return {start + margin, start + count - 1 - margin};
  }
  int pick(std::uint64_t bits) const {
    return first + static_cast<int>(((bits & 0x1fffff) * (last - first + 1)) >> 21);
  }
};

struct Port {
  Point cell;
  bool opens = false;
};

// Steps into an end from the edge of its box, until it stands on the end or on a door site.
template <Direction Out>
bool find_port(const Terrain& terrain, const RouteEnd& end, Port& port) {
  do {
    port.opens = end.is_wall(port.cell);
    if (port.opens) return end.takes_door({port.cell, Out});
    if (!terrain.passable.test(port.cell)) return false;
    if (end.is_reached_at(port.cell)) return true;
    port.cell = port.cell - steps[Out];
  } while (end.shape().box.contains(port.cell));
  return false;
}

// Works from the end on the left to that on the right, though the way may run backwards.
template <bool IsAcross>
[[gnu::always_inline]] inline bool try_elbow(const Terrain& terrain, const RouteEnd& first,
                                             const RouteEnd& second, bool is_forward,
                                             std::uint64_t bits, RouteLine& line) {
  constexpr Transposer<IsAcross> transposed;
  const Box left = transposed(first.shape().box);
  const Box right = transposed(second.shape().box);
  const int gap = right.x - left.right();

  // A straight way is taken half of the time, and always where a turn would scrape a wall.
  const Lanes left_lanes = Lanes::inside(left.y, left.height);
  const Lanes right_lanes = Lanes::inside(right.y, right.height);
  const Lanes shared{std::max(left_lanes.first, right_lanes.first),
                     std::min(left_lanes.last, right_lanes.last)};
  const bool is_straight = shared.first <= shared.last && (gap < 3 || bits >> 63 != 0);
  const int left_y = (is_straight ? shared : left_lanes).pick(bits);
  const int right_y = is_straight ? left_y : right_lanes.pick(bits >> 21);
  const int turn = Lanes::inside(left.right(), gap).pick(bits >> 42);

  const auto is_open = [&](Box part) { return terrain.passable.all(transposed(part)); };
  if (left_y == right_y ? !is_open({left.right(), left_y, gap, 1})
                        : gap == 0 || !is_open(Box::between({turn, left_y}, {turn, right_y})) ||
                              !is_open({left.right(), left_y, turn - left.right(), 1}) ||
                              !is_open({turn + 1, right_y, right.x - turn - 1, 1})) {
    return false;
  }
  Port start{transposed(Point{left.right() - 1, left_y})};
  Port end{transposed(Point{right.x, right_y})};
  constexpr Direction onward = IsAcross ? east : south;
  if (!find_port<onward>(terrain, first, start) ||
      !find_port<opposite(onward)>(terrain, second, end) || !terrain.inner.contains(start.cell) ||
      !terrain.inner.contains(end.cell)) {
    return false;
  }

  line.clear();
  line.points.push_back(is_forward ? start.cell : end.cell);
  if (left_y != right_y) {
    line.points.push_back(transposed(Point{turn, is_forward ? left_y : right_y}));
    line.points.push_back(transposed(Point{turn, is_forward ? right_y : left_y}));
  }
  line.points.push_back(is_forward ? end.cell : start.cell);
  if (start.opens) line.openings.push_back({start.cell, first.instance(), onward});
  if (end.opens) line.openings.push_back({end.cell, second.instance(), opposite(onward)});
  bool strays = false;
  if (terrain.avoided != nullptr) {
    for_each_step(line.points,
                  [&](Point cell) { strays = strays || terrain.avoids(cell, first, second); });
  }
  return !strays;
}

}  // namespace

bool find_elbow(const Terrain& terrain, const RouteEnd& from, const RouteEnd& to, Random& random,
                RouteLine& line) {
  const Box a = from.shape().box;
  const Box b = to.shape().box;
  const int gap_across = std::max(a.x - b.right(), b.x - a.right());
  const int gap_down = std::max(a.y - b.bottom(), b.y - a.bottom());
  if (gap_across < 0 && gap_down < 0) return false;
  for (int attempt = 0; attempt < tries; ++attempt) {
    // Along the wider gap first, and then by turns.
    const bool is_across =
        gap_down < 0 || (gap_across >= 0 && (gap_across >= gap_down) == (attempt % 2 == 0));
    const bool is_forward = is_across ? a.x < b.x : a.y < b.y;
    const RouteEnd& first = is_forward ? from : to;
    const RouteEnd& second = is_forward ? to : from;
    if (is_across ? try_elbow<true>(terrain, first, second, is_forward, random.next(), line)
                  : try_elbow<false>(terrain, first, second, is_forward, random.next(), line)) {
      return true;
    }
  }
  return false;
}

void discard_elbow_draws(Box from, Box to, Random& random) {
  for (int attempt = 0; attempt < tries && from.clipped(to).empty(); ++attempt) random.next();
}

}  // namespace mapgen
