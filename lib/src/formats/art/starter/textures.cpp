#include "formats/art/starter/textures.hpp"

#include <limits>
#include <string_view>

namespace mapgen {
namespace {

constexpr Point wrapped(Point pixel) {
  return {pixel.x & (patch_side - 1), pixel.y & (patch_side - 1)};
}

// Stones, bricks or boards, where piece_at(Point) names the piece that a pixel is part of. Each has
// a joint below and to its right, a lit top, and a tone of its own.
template <typename PieceAt>
Patch pieces(Color color, int relief, int salt, PieceAt piece_at) {
  return Patch::of([&](Point pixel) {
    const Point piece = piece_at(pixel);
    const auto ends = [&](Direction side) { return piece_at(pixel + steps[side]) != piece; };
    if (ends(south) || ends(east)) return shaded(color, -relief);
    // A piece that crosses the tile's side must keep its tone in the next tile.
    const int tone = (speckle({piece.x & 1, piece.y & 3}, salt, 3) - 1) * relief / 6;
    return shaded(color, tone + (ends(north) ? relief / 3 : 0));
  });
}

// Rows of that height, with every other one shifted by half a piece.
auto courses(Size piece) {
  return [=](Point pixel) {
    const int row = (pixel.y + patch_side) / piece.height;
    return Point{(pixel.x + patch_side + row % 2 * piece.width / 2) / piece.width, row};
  };
}

// Uneven pieces, `count` to a side: each is what lies nearest to one scattered point.
auto lumps(int count, int salt) {
  return [=](Point pixel) {
    Point nearest;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < count * count; ++index) {
      const Point slot{index % count, index / count};
      const int stagger = slot.y % 2 * patch_side / count / 2;
      const Point centre{slot.x * patch_side / count + stagger + speckle(slot, salt, 2),
                         slot.y * patch_side / count + speckle(slot, salt + 1, 3)};
      const Point half{patch_side / 2, patch_side / 2};
      const Point way = wrapped(pixel - centre + half) - half;
      if (way.x * way.x + way.y * way.y >= least) continue;
      least = way.x * way.x + way.y * way.y;
      nearest = slot;
    }
    return nearest;
  };
}

// Rows are parted by '/'. '-' darkens and '+' lightens, '=' and '*' more so; 'o' and 'y' are
// petals.
void stamp(Patch& patch, Point corner, std::string_view motif) {
  Point pixel = corner;
  for (const char letter : motif) {
    Color& color = patch.at(wrapped(pixel));
    if (letter == '-' || letter == '=') color = shaded(color, letter == '-' ? -12 : -24);
    if (letter == '+' || letter == '*') color = shaded(color, letter == '+' ? 10 : 30);
    if (letter == 'o' || letter == 'y') color = opaque | (letter == 'o' ? 0xf0ecd8 : 0xf2c94c);
    pixel = letter == '/' ? Point{corner.x, pixel.y + 1} : pixel + steps[east];
  }
}

// A motif somewhere in each quarter of the tile.
Patch strewn(Color color, int variant, const std::array<std::string_view, 4>& motifs) {
  Patch patch = Patch::of([&](Point /*pixel*/) { return opaque | color; });
  for (int index = 0; index < 4; ++index) {
    const int quarter = (index * 3 + variant) % 4;
    const Point nudge{speckle({index, variant}, 1, 4), speckle({index, variant}, 2, 5)};
    stamp(patch, Point{quarter % 2 * 8, quarter / 2 * 8} + nudge, motifs[index]);
  }
  return patch;
}

Patch flagstones(Color color, int variant) {
  Patch patch = pieces(shaded(color, -14), 20, variant, [&](Point pixel) {
    const Point slab{(pixel.x + patch_side) / 8, (pixel.y + patch_side) / 8};
    if (variant == 1 && slab.y == 2) return Point{slab.x / 2 * 2, slab.y};
    if (variant == 2 && slab.x == 3) return Point{slab.x, slab.y / 2 * 2};
    return slab;
  });
  if (variant == 2) stamp(patch, {10, 5}, "-/ - +");
  if (variant == 3) stamp(patch, {2, 8}, "  =/ =+/ =/= =/+  -");
  return patch;
}

Patch planks(Color color, int variant) {
  Patch patch = pieces(color, 20, 0, [](Point pixel) {
    // One joint in each tile, as boards are longer than bricks.
    const int row = (pixel.y + patch_side) / 4;
    return Point{row % 4 == 1 ? (pixel.x + patch_side + 5) / patch_side * 2 : 0, row};
  });
  stamp(patch, {2 + variant * 2, 1 + variant % 2 * 8}, "---");
  stamp(patch, {9, 6 + variant / 2 * 8}, "----");
  return patch;
}

}  // namespace

Patch draw_texture(Texture texture, Color color, int variant) {
  const auto by_variant = [&](const std::array<std::string_view, 4>& motifs) {
    return motifs[variant % 4];
  };
  switch (texture) {
    case Texture::flagstones:
      return flagstones(color, variant);
    case Texture::cobbles:
      return pieces(shaded(color, -10), 24, variant, lumps(3, 5));
    case Texture::planks:
      return planks(color, variant);
    case Texture::grass:
      return strewn(color, variant,
                    {by_variant({"+", "+ +/- -/ -", "  +/+ - +/= = =/ =-=", " o/oyo/ o/ ="}), "+/-",
                     by_variant({"", "+", "", "y/="}), "- -/ -"});
    case Texture::sand:
      return strewn(color, variant,
                    {by_variant({"-", " ++/+--+/-  -", " +++/+---", "**/=-"}), "+", "-", "*"});
    case Texture::dirt:
      return strewn(color, variant, {by_variant({"-", "++/--", "--", "*+/=="}), "++", "-", "+/-"});
    case Texture::waves:
      return strewn(
          color, variant,
          {by_variant({" ++/+  +", " **/+  ++", "+*  +/  *+", " oo/*  *+"}), "", "-  -/ --", "+"});
    case Texture::bricks:
      return pieces(color, 42, 3, courses({8, 4}));
    case Texture::capstones:
      return pieces(color, 13, 1, courses({8, 8}));
    case Texture::crags:
      return pieces(color, 30, 2, lumps(2, 11));
    case Texture::leaves:
      return pieces(color, 26, 4, lumps(4, 7));
    case Texture::plain:
      break;
  }
  return strewn(color, variant, {});
}

}  // namespace mapgen
