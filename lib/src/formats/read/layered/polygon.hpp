#pragma once

#include <vector>

#include "grid/geometry.hpp"

// Editors place things by the pixel. This is the geometry that turns their shapes into cells.
namespace mapgen {

struct Vector2 {
  double x = 0;
  double y = 0;

  friend Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
  friend Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
  friend Vector2 operator*(Vector2 a, double times) { return {a.x * times, a.y * times}; }
  friend bool operator==(Vector2, Vector2) = default;
};

using Polygon = std::vector<Vector2>;

// An affine transformation, given by what it makes of the two axes and the origin.
struct Affine {
  Vector2 right{1, 0};
  Vector2 down{0, 1};
  Vector2 origin;

  static Affine shift(Vector2 by) { return {.origin = by}; }
  static Affine scale(Vector2 by) { return {{by.x, 0}, {0, by.y}}; }
  // Clockwise on the screen.
  static Affine rotation(double degrees);

  Vector2 operator()(Vector2 point) const { return origin + right * point.x + down * point.y; }
  Polygon operator()(Polygon polygon) const;
  // This one first, and then `next`.
  Affine then(const Affine& next) const;
};

// A rectangle whose edges need not be those of cells, measured in cells.
struct Extent {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static Extent around(const Polygon& polygon);
  Extent moved(Vector2 by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  // The cells whose centres it holds. A wall thinner than a cell must not vanish, so if it holds
  // none, the row or column of its own centre.
  Box cells() const;
};

// The nearest whole offset. A half is rounded up and to the left.
Point nearest_cell(Vector2 offset);

// A box that holds every cell whose centre the polygon could cover.
Box cells_around(const Polygon& polygon);
// Whether the cell's centre is inside the polygon or on its edge.
bool covers_centre(const Polygon& polygon, Point cell);

}  // namespace mapgen
