#include "formats/write/pictures/picture.hpp"

#include <algorithm>
#include <cmath>

#include "formats/write/marks.hpp"
#include "grid/random.hpp"

namespace mapgen {
namespace {

constexpr int default_scale = 8;
constexpr int lettered_scale = 16;
// In cells.
constexpr double wall_line = 0.3;
constexpr double mark_radius = 0.42;
constexpr double small_mark_radius = 0.16;

constexpr std::string_view small_glyphs = "·∙•";

// `covered` gets a point's distances from the cell's centre, each from 0 to a half.
template <typename Covered>
PictureStyle::Mask make_mask(int scale, Covered covered) {
  constexpr int samples = 4;
  static_assert(samples * samples == PictureStyle::full);
  const auto offset = [&](int sample) {
    return std::abs((sample + 0.5) / (samples * scale) - 0.5);
  };
  PictureStyle::Mask mask(static_cast<std::size_t>(scale) * scale);
  for (int y = 0; y < samples * scale; ++y) {
    for (int x = 0; x < samples * scale; ++x) {
      if (covered(offset(x), offset(y))) ++mask[y / samples * scale + x / samples];
    }
  }
  return mask;
}

double length(double x, double y) { return std::sqrt(x * x + y * y); }

// How far inside the wall a point of a quarter is; negative where a corner is rounded off.
double depth_in_wall(int neighbours, double x, double y) {
  const bool beside = (neighbours & 1) != 0;
  const bool upright = (neighbours & 2) != 0;
  const bool diagonal = (neighbours & 4) != 0;
  if (beside && upright) return diagonal ? 1 : length(0.5 - x, 0.5 - y);
  if (beside || upright) return 0.5 - (beside ? y : x);
  // Walls that meet corner to corner must still be seen to touch.
  return 0.5 - (diagonal ? std::max(x, y) : length(x, y));
}

Color blend(Color below, Color above, int cover) {
  constexpr Color full = PictureStyle::full;
  const auto channels = [&](Color mask) {
    return (((below & mask) * (full - cover) + (above & mask) * cover) / full) & mask;
  };
  return channels(0xff00ff) | channels(0x00ff00);
}

}  // namespace

Color picture_color(const Tile& tile) {
  constexpr auto accents = std::to_array<Color>(
      {0xe0524d, 0xf4d03f, 0x4fd0d8, 0xd65fc8, 0xef9234, 0x9166d6, 0xf5a3c7, 0x5fe07a, 0xa87c4c});
  if (tile.color) return *tile.color;
  if (tile.kind == Kind::wall && tile.glyph != " ") return 0xb8b2a2;
  if (tile.kind == Kind::door || tile.glyph == "+") return 0xe08a3c;
  if (tile.kind == Kind::none || tile.glyph == " ") {
    return tile.kind == Kind::wall || tile.kind == Kind::obstacle ? 0x4a4e5e : picture_background;
  }
  if (tile.glyph == ".") return 0x6b6558;
  if (tile.glyph == "," || tile.glyph == "\"") return 0x4f8f45;
  if (tile.glyph == "#" || tile.glyph == ":") return 0x8a7a5c;
  if (tile.glyph == "~") return 0x3f7fe0;
  if (tile.glyph == "*" || tile.glyph == "$") return 0xf4d03f;
  return accents[fnv1a(tile.glyph) % accents.size()];
}

int PictureStyle::scale_of(const WriteOptions& options) {
  return options.scale.value_or(options.glyphs ? lettered_scale : default_scale);
}

PictureStyle::PictureStyle(const WriteOptions& options)
    : scale_(scale_of(options)), rounded_(options.rounded) {
  if (!rounded_) return;
  for (int neighbours = 0; neighbours < std::ssize(walls_); ++neighbours) {
    const auto deeper_than = [&](double depth) {
      return make_mask(scale_,
                       [&](double x, double y) { return depth_in_wall(neighbours, x, y) > depth; });
    };
    walls_[neighbours] = {deeper_than(0), deeper_than(wall_line)};
  }
  discs_ = {make_mask(scale_, [](double x, double y) { return length(x, y) < mark_radius; }),
            make_mask(scale_, [](double x, double y) { return length(x, y) < small_mark_radius; })};
}

Picture::Picture(const Map& map, const PictureStyle& style) : map_(map), style_(style) {
  for (const Tile& tile : map.legend) {
    const bool is_small = small_glyphs.find(tile.glyph) != std::string_view::npos;
    const Look look = !style.rounded()               ? Look::ground
                      : tile.kind == Kind::wall      ? Look::wall
                      : tile.kind == Kind::door      ? Look::ground
                      : is_surface_glyph(tile.glyph) ? Look::ground
                      : is_small                     ? Look::small_mark
                                                     : Look::mark;
    // Dots on a dark screen are dimmer than a solid block, and walls need that contrast.
    const bool dimmed = style.rounded() && tile.kind == Kind::floor && look == Look::ground;
    const Color color = picture_color(tile);
    paints_.push_back({dimmed ? blend(picture_background, color, 9) : color, look});
  }
}

bool Picture::is_wall(Point cell) const {
  return Box::of(map_.size).contains(cell) && paint_at(cell).look == Look::wall;
}

// What shows around a mark or behind a rounded corner: the ground there, beneath, or next to it.
Color Picture::ground_at(Point cell) const {
  const Box whole = Box::of(map_.size);
  if (!whole.contains(cell)) return picture_background;
  if (paint_at(cell).look == Look::ground) return paint_at(cell).color;
  if (!map_.under.empty()) {
    const TileIndex under = map_.under[map_.index_of(cell)];
    const bool shows = paints_[under].look == Look::ground && map_.legend[under].kind != Kind::none;
    if (shows) return paints_[under].color;
  }
  for (const Point step : steps) {
    const Point next = cell + step;
    if (whole.contains(next) && paint_at(next).look == Look::ground &&
        map_.tile_at(next).kind == Kind::floor) {
      return paint_at(next).color;
    }
  }
  return picture_background;
}

void Picture::paint_wall(Point cell, int line, Color* pixels) const {
  const int scale = style_.scale();
  const Color color = paint_at(cell).color;
  const Color core = blend(picture_background, color, 8);
  const int down = 2 * line < scale ? -1 : 1;
  for (const int across : {-1, 1}) {
    const Point beside = cell + Point{across, 0};
    const int neighbours = (is_wall(beside) ? 1 : 0) + (is_wall(cell + Point{0, down}) ? 2 : 0) +
                           (is_wall(beside + Point{0, down}) ? 4 : 0);
    const PictureStyle::WallMasks& masks = style_.wall(neighbours);
    const Color behind = neighbours == 0 ? ground_at(beside) : color;
    const int middle = (scale + 1) / 2;
    for (int x = across < 0 ? 0 : middle; x < (across < 0 ? middle : scale); ++x) {
      const int pixel = line * scale + x;
      pixels[x] = blend(blend(behind, color, masks.body[pixel]), core, masks.core[pixel]);
    }
  }
}

void Picture::paint(int y, std::span<Color> pixels) const {
  const int scale = style_.scale();
  const int line = y % scale;
  Color* place = pixels.data();
  for (Point cell{0, y / scale}; cell.x < map_.size.width; ++cell.x, place += scale) {
    const Paint& paint = paint_at(cell);
    if (paint.look == Look::ground) {
      std::fill_n(place, scale, paint.color);
    } else if (paint.look == Look::wall) {
      paint_wall(cell, line, place);
    } else {
      const PictureStyle::Mask& disc = style_.disc(paint.look == Look::small_mark);
      const Color ground = ground_at(cell);
      for (int x = 0; x < scale; ++x) place[x] = blend(ground, paint.color, disc[line * scale + x]);
    }
  }
}

}  // namespace mapgen
