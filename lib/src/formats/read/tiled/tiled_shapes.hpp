#pragma once

#include <cstdint>

#include "formats/read/layered/polygon.hpp"
#include "formats/read/layered/whole_file.hpp"
#include "formats/read/meanings.hpp"

// Where Tiled draws a shape or a tile's picture, in the map's cells.
namespace mapgen {

// How a map's pixels make its cells.
struct TiledGrid {
  bool is_isometric = false;
  Vector2 cell{1, 1};

  // For the positions of objects. On an isometric map, both axes count in a cell's height.
  Affine from_pixels() const;
  // For pictures, which stand upright on the screen. An isometric cell's top corner is at 0,0.
  Affine from_screen() const;
};

// An object's outline in pixels from its position, before it is rotated.
Polygon outline_of(const Members& object);
// Rotates an outline, and moves it to the object's position.
Affine placement_of(const Members& object);
// Whether an object is a polyline, or a rectangle with only a width or only a height.
bool is_line(const Members& object);

// Takes the square from 0,0 to 1,1 onto itself, as the top bits of a tile's number say.
Affine flips_of(std::uint32_t gid);
// Which ways the axes of a picture point after its flips and then a rotation.
Axes axes_of(std::uint32_t gid, double degrees, TiledGrid grid);

}  // namespace mapgen
