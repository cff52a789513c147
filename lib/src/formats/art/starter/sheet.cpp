#include "formats/art/starter/sheet.hpp"

#include <array>

#include "base/error.hpp"
#include "formats/art/starter/sprites.hpp"
#include "formats/write/pictures/picture.hpp"

namespace mapgen {
namespace {

constexpr std::size_t most_starter_tiles = 1024;
// Of a texture's variants. The calm one is commonest, or a floor would be all cracks.
constexpr std::array<double, 4> variant_probabilities = {1, 0.5, 0.25, 0.0625};

}  // namespace

StarterSheet::StarterSheet(const std::vector<Tile>& legend, const std::string& definition) {
  if (legend.size() > most_starter_tiles) {
    throw Error("a starter for " + std::to_string(legend.size()) +
                " different tiles is past the limit of 1,024");
  }
  const std::vector<TileLook> looks = choose_looks(legend, definition);
  for (std::size_t tile = 0; tile < legend.size(); ++tile) {
    if (looks[tile].relief != Relief::none) add_blob(legend[tile], looks[tile]);
  }
  // The rest fills the places that the blobs leave.
  for (std::size_t tile = 0; tile < legend.size(); ++tile) add_rest(legend[tile], looks[tile]);
}

void StarterSheet::paint(int y, std::span<Color> pixels) const {
  for (int x = 0; x < std::ssize(pixels); ++x) {
    const auto found = pieces_.find(y / patch_side * columns + x / patch_side);
    if (found != pieces_.end())
      pixels[x] = found->second.patch.at({x % patch_side, y % patch_side});
  }
}

void StarterSheet::add_blob(const Tile& tile, const TileLook& look) {
  const int blob = static_cast<int>(blobs_.size());
  const Point corner{blob % 2 * blob_size.width, blob / 2 * blob_size.height};
  blobs_.push_back({&tile, look.joins});
  int wholes = 0;
  for (int place = 0; place < std::ssize(blob_shapes); ++place) {
    const Point at = corner + Point{place % blob_size.width, place / blob_size.width};
    const BlobShape shape = blob_shapes[place];
    add_shape(at.y * columns + at.x, tile, look, shape, shape == whole_blob ? wholes++ : 0);
  }
}

void StarterSheet::add_rest(const Tile& tile, const TileLook& look) {
  if (!look.sprite.empty()) {
    pieces_[free_number()] = {&tile, draw_sprite(look, tile)};
    return;
  }
  if (look.relief == Relief::built || look.relief == Relief::rugged ||
      look.relief == Relief::deck || look.relief == Relief::cliff)
    return;
  const int variants = look.texture == Texture::plain ? 1 : std::ssize(variant_probabilities);
  // A blob holds the first two already.
  for (int variant = look.relief == Relief::none ? 0 : 2; variant < variants; ++variant) {
    add_shape(free_number(), tile, look, whole_blob, variant);
  }
}

void StarterSheet::add_shape(int number, const Tile& tile, const TileLook& look, BlobShape shape,
                             int variant) {
  pieces_[number] = {&tile,
                     draw_blob(look.relief, look.texture, picture_color(tile), shape, variant),
                     variant_probabilities[variant]};
  // Tiled keeps no tile without a colour in a set, so the lone one goes by its class.
  if (look.relief == Relief::none || shape == 0) return;
  WangId id{};
  for (int place = 0; place < 8; ++place) id[place] = shape >> place & 1;
  for (Blob& blob : blobs_) {
    if (blob.tile->name == tile.name) blob.members.push_back({number, id});
  }
}

int StarterSheet::free_number() {
  while (pieces_.contains(first_free_)) ++first_free_;
  return first_free_;
}

}  // namespace mapgen
