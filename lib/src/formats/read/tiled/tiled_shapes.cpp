#include "formats/read/tiled/tiled_shapes.hpp"

#include <cmath>

#include "formats/write/tiled/level.hpp"

namespace mapgen {

Affine TiledGrid::from_pixels() const {
  return Affine::scale({1 / (is_isometric ? cell.y : cell.x), 1 / cell.y});
}

Affine TiledGrid::from_screen() const {
  if (!is_isometric) return from_pixels();
  return {{1 / cell.x, -1 / cell.x}, {1 / cell.y, 1 / cell.y}};
}

Polygon outline_of(const Members& object) {
  Polygon corners;
  for (const nlohmann::json& point : object.list(object.has("polygon") ? "polygon" : "polyline")) {
    corners.push_back({Members(point).number("x"), Members(point).number("y")});
  }
  if (!corners.empty()) return corners;
  const Affine to_size = Affine::scale({object.number("width"), object.number("height")});
  if (!object.flag("ellipse")) return to_size(Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}});
  constexpr int sides = 32;
  for (int side = 0; side < sides; ++side) {
    corners.push_back(Affine::rotation(360.0 * side / sides)(Vector2{0.5, 0}) + Vector2{0.5, 0.5});
  }
  return to_size(corners);
}

Affine placement_of(const Members& object) {
  return Affine::rotation(object.number("rotation"))
      .then(Affine::shift({object.number("x"), object.number("y")}));
}

bool is_line(const Members& object) {
  if (object.has("polygon") || object.has("gid") || object.flag("point")) return false;
  return object.has("polyline") || (object.number("width") == 0) != (object.number("height") == 0);
}

Affine flips_of(std::uint32_t gid) {
  Affine flips;
  if ((gid & transposed) != 0) flips = {{0, 1}, {1, 0}};
  if ((gid & flipped_across) != 0) flips = flips.then({{-1, 0}, {0, 1}, {1, 0}});
  if ((gid & flipped_down) != 0) flips = flips.then({{1, 0}, {0, -1}, {0, 1}});
  return flips;
}

Axes axes_of(std::uint32_t gid, double degrees, TiledGrid grid) {
  const bool is_askew = grid.is_isometric ? std::fmod(degrees, 180) != 0 || (gid & transposed) != 0
                                          : std::fmod(degrees, 90) != 0;
  if (is_askew) return {{}, {}};
  Affine turn = flips_of(gid).then(Affine::rotation(std::fmod(degrees, 360)));
  // Flips happen on the screen, where an isometric map's axes run diagonally.
  if (grid.is_isometric) turn = Affine{{1, 1}, {-1, 1}}.then(turn).then({{0.5, -0.5}, {0.5, 0.5}});
  const auto whole = [](Vector2 axis) {
    return Point{static_cast<int>(std::lround(axis.x)), static_cast<int>(std::lround(axis.y))};
  };
  return {whole(turn.right), whole(turn.down)};
}

}  // namespace mapgen
