// Points, sizes and boxes in cells, the directions of a step, and how a map's edges wrap.
//
// 0,0 is the top left, and y grows downwards. A box's right() and bottom() lie just outside it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

namespace mapgen {

struct Point {
  int x = 0;
  int y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
  friend constexpr bool operator==(Point, Point) = default;
};

constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

// Found without a branch, as which way a route goes cannot be predicted.
constexpr Point step_towards(Point from, Point to) {
  const auto sign = [](int number) { return int{number > 0} - int{number < 0}; };
  return {sign(to.x - from.x), sign(to.y - from.y)};
}

struct Size {
  int width = 0;
  int height = 0;

  constexpr std::int64_t area() const { return std::int64_t{width} * height; }
  friend constexpr bool operator==(Size, Size) = default;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static constexpr Box at(Point cell) { return {cell.x, cell.y, 1, 1}; }
  static constexpr Box of(Size size) { return {0, 0, size.width, size.height}; }
  // The smallest box that holds both cells.
  static constexpr Box between(Point a, Point b) {
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x, b.x) - left + 1, std::max(a.y, b.y) - top + 1};
  }

  // One past the last column and row.
  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Size size() const { return {width, height}; }
  constexpr std::int64_t area() const { return size().area(); }
  constexpr bool empty() const { return width <= 0 || height <= 0; }

  constexpr bool contains(Point cell) const {
    return cell.x >= x && cell.x < right() && cell.y >= y && cell.y < bottom();
  }
  constexpr bool contains(Box inner) const {
    return inner.x >= x && inner.right() <= right() && inner.y >= y && inner.bottom() <= bottom();
  }
  constexpr Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  constexpr Box grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  // The part inside `other`, which may be empty().
  constexpr Box clipped(Box other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left,
            std::min(bottom(), other.bottom()) - top};
  }
  constexpr Box joined(Box other) const {
    const int left = std::min(x, other.x);
    const int top = std::min(y, other.y);
    return {left, top, std::max(right(), other.right()) - left,
            std::max(bottom(), other.bottom()) - top};
  }
  friend constexpr bool operator==(Box, Box) = default;
};

// Clockwise, so that adding one turns right. Indexes `steps`.
enum Direction : std::uint8_t { north, east, south, west };

constexpr Direction opposite(Direction direction) { return Direction(direction ^ 2); }
constexpr bool is_sideways(Direction way) { return way == east || way == west; }

// The four orthogonal steps, then the four diagonal ones.
constexpr std::array<Point, 8> steps = {
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

// How a walker moves over a map.
struct Topology {
  int moves = 4;  // or 8, with diagonal steps
  bool wrap_x = false;
  bool wrap_y = false;

  // Takes one step from `cell`. False if that leaves the map.
  constexpr bool step(Point& cell, int direction, Size size) const {
    cell = cell + steps[direction];
    if (wrap_x) cell.x = cell.x < 0 ? size.width - 1 : cell.x == size.width ? 0 : cell.x;
    if (wrap_y) cell.y = cell.y < 0 ? size.height - 1 : cell.y == size.height ? 0 : cell.y;
    return Box::of(size).contains(cell);
  }
  friend constexpr bool operator==(Topology, Topology) = default;
};

// "80x24".
inline std::string size_text(Size size) {
  return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

// "3,4".
inline std::string point_text(Point cell) {
  return std::to_string(cell.x) + ',' + std::to_string(cell.y);
}

}  // namespace mapgen
