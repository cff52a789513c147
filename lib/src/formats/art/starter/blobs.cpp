#include "formats/art/starter/blobs.hpp"

#include <algorithm>
#include <cmath>

#include "formats/write/pictures/picture.hpp"

namespace mapgen {
namespace {

constexpr int wall_front = 10;  // pixels, with its shadow
constexpr int wall_shadow = 2;
constexpr int bank_front = 3;

double distance_of(double across, double down) { return std::sqrt(across * across + down * down); }

// The edge of a blob, within one tile.
struct Outline {
  BlobShape shape = 0;
  double rounding = 0;  // the radius of outer corners
  double raggedness = 0;
  // How far its upper and lower edges are drawn in, to make room for a front.
  int top = 0;
  int bottom = 0;

  bool joins(int place) const { return (shape >> place & 1) != 0; }

  // How far inside it a pixel lies; negative outside.
  double depth(Point pixel) const {
    double least = patch_side;
    for (const int corner : {1, 3, 5, 7}) {
      const bool is_right = corner < 4;
      const bool is_upper = corner == 1 || corner == 7;
      const double across = is_right ? patch_side - 0.5 - pixel.x : pixel.x + 0.5;
      const double down = is_upper ? pixel.y + 0.5 - top : patch_side - 0.5 - pixel.y - bottom;
      const bool ends_across = !joins(is_right ? 2 : 6);
      const bool ends_down = !joins(is_upper ? 0 : 4);
      if (ends_across) least = std::min(least, across);
      if (ends_down) least = std::min(least, down);
      if (ends_across && ends_down && across < rounding && down < rounding) {
        least = std::min(least, rounding - distance_of(rounding - across, rounding - down));
      }
      if (!ends_across && !ends_down && !joins(corner)) {
        least = std::min(least, distance_of(across, std::max(down, 0.0)));
      }
    }
    // It repeats with the tiles, so that an edge runs on from one to the next.
    constexpr std::array<int, patch_side> swell = {1, 1, 2, 3, 3, 2, 1, 0, 0, 1, 2, 2, 3, 2, 1, 1};
    return least - raggedness * (swell[pixel.x] + swell[pixel.y] - 1) / 4;
  }
};

Patch draw_wall(const Outline& base, Texture texture, Color color, int variant) {
  Outline body = base;
  body.bottom = wall_shadow;
  Outline cap = base;
  cap.bottom = wall_front;
  const Texture facing = texture == Texture::capstones ? Texture::bricks : texture;
  const Patch top = draw_texture(texture, color, variant);
  const Patch front = draw_texture(facing, shaded(color, -34), variant);
  const bool is_thick = (body.shape & 0xaa) != 0;
  return Patch::of([&](Point pixel) {
    const double depth = body.depth(pixel);
    const double on_top = cap.depth(pixel);
    if (depth <= 0) return Color{base.depth(pixel) > 0 ? 0x58000000U : 0};
    if (depth <= 1) return shaded(color, -76);
    if (on_top <= 0) return front.at({pixel.x, (pixel.y + wall_shadow) % patch_side});
    if (on_top <= 1) return shaded(color, pixel.y < patch_side - wall_front ? 38 : -76);
    if (on_top <= 2) return shaded(color, 20);
    // The inside of a mass falls into darkness, or it would outshine the rooms.
    const int gloom = !is_thick ? 0 : on_top > 6 ? 70 : on_top > 5 ? 52 : on_top > 4 ? 28 : 0;
    return mixed(top.at(pixel), picture_background, texture == Texture::leaves ? gloom / 3 : gloom);
  });
}

Patch draw_water(BlobShape shape, Texture texture, Color color, int variant) {
  const Outline banks{shape, 6, 1};
  const Outline water{shape, 6, 1, bank_front};
  const Patch surface = draw_texture(texture, color, variant);
  return Patch::of([&](Point pixel) {
    const double depth = water.depth(pixel);
    if (banks.depth(pixel) <= 0) return Color{0};
    if (banks.depth(pixel) <= 1) return opaque | 0x3b3328;
    if (depth <= 1) return opaque | 0x7d5f3c;
    if (depth <= 2) return shaded(color, 58);
    return depth <= 4 ? shaded(color, 16) : surface.at(pixel);
  });
}

Patch draw_verge(BlobShape shape, Texture texture, Color color, int variant) {
  const Outline verge{shape, 7, 1.4};
  const Patch surface = draw_texture(texture, color, variant);
  return Patch::of([&](Point pixel) {
    const double depth = verge.depth(pixel);
    if (depth <= 0.4) return Color{0};
    return depth <= 1.4 ? shaded(color, -20) : surface.at(pixel);
  });
}

// Its boards lie across the way, which is known from the sides that have rails.
Patch draw_deck(BlobShape shape, Color color) {
  const Outline rails{shape};
  const bool runs_down = rails.joins(0) && rails.joins(4);
  return Patch::of([&](Point pixel) {
    const double depth = rails.depth(pixel);
    const int along = runs_down ? pixel.y : pixel.x;
    if (depth <= 1) return shaded(color, -72);
    if (depth <= 3) return shaded(color, along % 8 < 2 ? 30 : depth <= 2 ? -8 : -48);
    constexpr std::array<int, 4> grain = {10, 0, 0, -34};
    return shaded(color, grain[along % 4] - along / 4 % 2 * 6);
  });
}

// Seen from the side, light falls on the top, where the player will stand.
Patch draw_cliff(BlobShape shape, Texture texture, Color color, Color top, int variant) {
  const Outline body{shape, 3};
  const Patch face = draw_texture(texture, color, variant);
  const bool is_thick = (shape & 0xaa) != 0 && texture == Texture::crags;
  return Patch::of([&](Point pixel) {
    const double depth = body.depth(pixel);
    const int fringe = 4 + speckle({pixel.x / 2, 0}, 7, 3);
    const bool is_top = !body.joins(0) && pixel.y <= fringe;
    if (depth <= 0) return Color{0};
    if (depth <= 1) return shaded(is_top ? top : color, -70);
    if (is_top && texture != Texture::bricks) {
      return shaded(top, pixel.y == 1 ? 30 : pixel.y == fringe ? -45 : 0);
    }
    if (depth <= 2) return shaded(color, is_top ? 30 : -25);
    const int gloom = !is_thick ? 0 : depth > 9 ? 55 : depth > 7 ? 38 : depth > 5 ? 18 : 0;
    return mixed(face.at(pixel), picture_background, gloom);
  });
}

Patch draw_pool(BlobShape shape, Color color, int variant) {
  const Patch water = draw_texture(Texture::waves, color, variant);
  const bool has_surface = !Outline{shape}.joins(0);
  return Patch::of([&](Point pixel) {
    const int below_surface = has_surface ? pixel.y - 3 - pixel.x / 4 % 2 : patch_side;
    if (below_surface < 0) return Color{0};
    return below_surface < 3 ? shaded(color, below_surface == 0 ? 65 : 20) : water.at(pixel);
  });
}

}  // namespace

Patch draw_blob(Relief relief, Texture texture, Color color, BlobShape shape, int variant) {
  if (relief == Relief::built) return draw_wall({shape}, texture, color, variant);
  if (relief == Relief::rugged) return draw_wall({shape, 5, 0.9}, texture, color, variant);
  if (relief == Relief::sunken) return draw_water(shape, texture, color, variant);
  if (relief == Relief::flat) return draw_verge(shape, texture, color, variant);
  if (relief == Relief::deck) return draw_deck(shape, mixed(color, 0xa9743f, 50));
  if (relief == Relief::cliff) return draw_cliff(shape, texture, color, shaded(color, 24), variant);
  if (relief == Relief::turf) return draw_cliff(shape, texture, color, 0x58b040, variant);
  if (relief == Relief::pool) return draw_pool(shape, color, variant);
  return draw_texture(texture, color, variant);
}

}  // namespace mapgen
