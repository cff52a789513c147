#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/write/writer.hpp"

namespace mapgen {

constexpr Color picture_background = 0x14141c;

// A tile's own colour, or else one that suits its kind and glyph.
Color picture_color(const Tile& tile);

// How cells become pixels: as plain squares, or with rounded walls and round marks.
class PictureStyle {
 public:
  // How much of each pixel of a cell a shape covers, from 0 to `full`; row by row.
  using Mask = std::vector<std::uint8_t>;
  static constexpr int full = 16;
  struct WallMasks {
    Mask body;
    Mask core;  // the darker inside
  };

  explicit PictureStyle(const WriteOptions& options);

  static int scale_of(const WriteOptions& options);
  int scale() const { return scale_; }
  bool rounded() const { return rounded_; }
  // For a quarter whose neighbours are walls: beside 1, above or below 2, diagonal 4.
  const WallMasks& wall(int neighbours) const { return walls_[neighbours]; }
  const Mask& disc(bool small) const { return discs_[small ? 1 : 0]; }

 private:
  int scale_;
  bool rounded_;
  std::array<WallMasks, 8> walls_;
  std::array<Mask, 2> discs_;
};

// A map's pixels, a row at a time. The map and the style must outlive it.
class Picture {
 public:
  Picture(const Map& map, const PictureStyle& style);

  // Fills the first width x scale of `pixels`.
  void paint(int y, std::span<Color> pixels) const;

 private:
  enum class Look : std::uint8_t { ground, wall, mark, small_mark };
  struct Paint {
    Color color = 0;
    Look look = Look::ground;
  };

  const Paint& paint_at(Point cell) const { return paints_[map_.tiles[map_.index_of(cell)]]; }
  bool is_wall(Point cell) const;
  Color ground_at(Point cell) const;
  void paint_wall(Point cell, int line, Color* pixels) const;

  const Map& map_;
  const PictureStyle& style_;
  std::vector<Paint> paints_;
};

}  // namespace mapgen
