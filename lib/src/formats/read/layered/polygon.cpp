#include "formats/read/layered/polygon.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace mapgen {
namespace {

// A tolerance, in cells: rotation is not exact, and an edge may run through a cell's very centre.
constexpr double cell_fraction = 1.0 / 4096;

// The first cell, and how many.
std::pair<int, int> cells_between(double from, double to) {
  const auto cell = [](double place) {
    constexpr double farthest = 1 << 28;  // so that no sum of two overflows
    return static_cast<int>(std::fmin(std::fmax(place, -farthest), farthest));
  };
  from = std::round(from / cell_fraction) * cell_fraction;
  to = std::round(to / cell_fraction) * cell_fraction;
  const int first = cell(std::ceil(from - 0.5));
  const int end = cell(std::ceil(to - 0.5));
  if (end > first) return {first, end - first};
  return {cell(std::floor((from + to) / 2)), 1};
}

// By the even-odd rule: a ray from the point crosses the outline an odd number of times.
bool is_inside(const Polygon& polygon, Vector2 point) {
  bool inside = false;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Vector2 a = polygon[index];
    const Vector2 b = polygon[(index + 1) % polygon.size()];
    if ((a.y > point.y) == (b.y > point.y)) continue;
    if (point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

}  // namespace

Affine Affine::rotation(double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
}

Polygon Affine::operator()(Polygon polygon) const {
  for (Vector2& corner : polygon) corner = (*this)(corner);
  return polygon;
}

Affine Affine::then(const Affine& next) const {
  const Affine linear{next.right, next.down};
  return {linear(right), linear(down), next(origin)};
}

Extent Extent::around(const Polygon& polygon) {
  if (polygon.empty()) return {};
  Extent extent{polygon[0].x, polygon[0].y, polygon[0].x, polygon[0].y};
  for (const Vector2 corner : polygon) {
    extent = {std::min(extent.left, corner.x), std::min(extent.top, corner.y),
              std::max(extent.right, corner.x), std::max(extent.bottom, corner.y)};
  }
  return extent;
}

Box Extent::cells() const {
  const auto [x, width] = cells_between(left, right);
  const auto [y, height] = cells_between(top, bottom);
  return {x, y, width, height};
}

Point nearest_cell(Vector2 offset) { return Extent{0, 0, 1, 1}.moved(offset).cells().corner(); }

Box cells_around(const Polygon& polygon) { return Extent::around(polygon).cells().grown(1); }

bool covers_centre(const Polygon& polygon, Point cell) {
  return std::ranges::any_of(steps, [&](Point step) {
    return is_inside(
        polygon, {cell.x + 0.5 + step.x * cell_fraction, cell.y + 0.5 + step.y * cell_fraction});
  });
}

}  // namespace mapgen
