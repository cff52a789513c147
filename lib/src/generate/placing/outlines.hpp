#pragma once

#include "generate/workspace.hpp"

namespace mapgen {

// The shapes that CIRCLE and BORDER derive from a parent's. Each is valid until the next call.
class Outlines {
 public:
  explicit Outlines(Workspace& workspace) : workspace_(workspace) {}

  // The shape, or with CIRCLE its part inside the ellipse in its box.
  Shape outer_shape(const Shape& shape, Flags flags) {
    return flags.has(Flag::circle) ? rounded(shape) : shape;
  }
  Shape border_of(const Shape& shape, Sides sides);
  // What CIRCLE last gave.
  const BitGrid& ellipse() const { return ellipse_; }

 private:
  Shape rounded(const Shape& shape);

  Workspace& workspace_;
  BitGrid ellipse_;
  BitGrid outline_;
};

}  // namespace mapgen
