#include "plain_map.hpp"

#include <algorithm>
#include <cmath>

namespace mapgen::test {
namespace {

PlainExpression plain_away(const std::string& name, const std::vector<Point>& sources) {
  return {"away(" + name + ')', [sources](Point cell) {
            Quantity least;
            for (const Point source : sources) {
              const auto distance =
                  static_cast<std::int64_t>(std::sqrt(squared_distance(cell, source)));
              least = std::min(least.value_or(distance), distance);
            }
            return least;
          }};
}

PlainExpression plain_steps(const Map& map, const std::vector<Point>& sources) {
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  const std::vector<int> counts = plain_distances(walkable, map.topology, sources);
  return {"steps(gold)", [counts, &map](Point cell) -> Quantity {
            if (counts[map.index_of(cell)] >= 0) return counts[map.index_of(cell)];
            Quantity least;
            for (int direction = north; direction <= west; ++direction) {
              const Point next = cell + steps[direction];
              if (!Box::of(map.size).contains(next) || counts[map.index_of(next)] < 0) continue;
              least =
                  std::min<std::int64_t>(least.value_or(1 << 20), counts[map.index_of(next)] + 1);
            }
            return least;
          }};
}

PlainExpression random_term(const Scene& scene, Random& random) {
  const Map& map = scene.before;
  const std::vector<Point> gold =
      cells_where(map.size, [&](Point cell) { return scene.shows(cell, "gold"); });
  const std::vector<Box> huts = boxes_named(map, "hut");
  const int number = random.below(6);
  switch (random.below(8)) {
    case 0:
      return plain_steps(map, gold);
    case 1:
      return plain_away("gold", gold);
    case 2:
      return plain_away("hut", cells_where(map.size, [&](Point cell) {
                          return huts[0].contains(cell) || huts[1].contains(cell);
                        }));
    case 3:
      return {"around(rock)", [&](Point cell) {
                return std::ranges::count_if(
                    steps, [&](Point step) { return scene.shows(cell + step, "rock"); });
              }};
    case 4:
      return {"x", [](Point cell) { return cell.x; }};
    case 5:
      return {"y", [](Point cell) { return cell.y; }};
    case 6:
      return {"edge", [&](Point cell) {
                return std::min(
                    {cell.x, cell.y, map.size.width - 1 - cell.x, map.size.height - 1 - cell.y});
              }};
    default:
      return {std::to_string(number), [=](Point) { return number; }};
  }
}

struct PlainOperator {
  std::string before;
  std::string between;
  Quantity (*apply)(std::int64_t, std::int64_t);
};

}  // namespace

PlainExpression random_expression(const Scene& scene, Random& random, int depth) {
  using N = std::int64_t;
  static const std::vector<PlainOperator> operators = {
      {"(", " + ", [](N a, N b) -> Quantity { return a + b; }},
      {"(", " - ", [](N a, N b) -> Quantity { return a - b; }},
      {"(", " * ", [](N a, N b) -> Quantity { return a * b; }},
      {"(", " / ", [](N a, N b) -> Quantity { return b == 0 ? Quantity{} : a / b; }},
      {"(", " < ", [](N a, N b) -> Quantity { return a < b; }},
      {"(", " <= ", [](N a, N b) -> Quantity { return a <= b; }},
      {"(", " > ", [](N a, N b) -> Quantity { return a > b; }},
      {"(", " >= ", [](N a, N b) -> Quantity { return a >= b; }},
      {"(", " == ", [](N a, N b) -> Quantity { return a == b; }},
      {"(", " and ", [](N a, N b) -> Quantity { return a != 0 && b != 0; }},
      {"(not ", " or ", [](N a, N b) -> Quantity { return a == 0 || b != 0; }},
      {"min(", ", ", [](N a, N b) -> Quantity { return std::min(a, b); }},
      {"max(", ", ", [](N a, N b) -> Quantity { return std::max(a, b); }},
      {"abs(", " - ", [](N a, N b) -> Quantity { return std::abs(a - b); }},
      {"mod(", ", ", [](N a, N b) -> Quantity { return b == 0 ? Quantity{} : (a % b + b) % b; }},
  };
  if (depth == 0) return random_term(scene, random);
  const PlainOperator& joint = operators[random.below(static_cast<int>(operators.size()))];
  const PlainExpression left = random_expression(scene, random, random.below(depth));
  const PlainExpression right = random_expression(scene, random, random.below(depth));
  return {joint.before + left.text + joint.between + right.text + ')', [=, &joint](Point cell) {
            const Quantity a = left.at(cell);
            const Quantity b = right.at(cell);
            return a && b ? joint.apply(*a, *b) : Quantity{};
          }};
}

}  // namespace mapgen::test
