#include "formats/art/tiled/layer_picture.hpp"
#include "base/paths.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// Each channel times `share` / 255, rounded.
Color faded(Color color, Color share) {
  const auto pair = [&](Color channels) {
    const Color product = (channels & 0xff00ff) * share + 0x800080;
    return (product + (product >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
  };
  return pair(color) | pair(color >> 8) << 8;
}

// Qt, which draws for Tiled, rounds a few of these down where faded() would not.
Color premultiplied(Color color) {
  Color result = color & opaque;
  for (const int shift : {16, 8, 0}) {
    const Color product = (color >> shift & 255) * (color >> 24);
    result |= (product + (product >> 8) + 128) >> 8 << shift;
  }
  return result;
}

class LayerPainter {
 public:
  LayerPainter(std::vector<TiledLayer> layers, const Tileset& tileset,
               const std::vector<Image>& images, Point origin, int width)
      : layers_(std::move(layers)),
        rows_(layers_.size()),
        tileset_(tileset),
        images_(images),
        origin_(origin + tileset.offset),
        width_(width) {
    for (const TilesetTile& tile : tileset.tiles) tallest_ = std::max(tallest_, tile.box.height);
  }

  void operator()(int y, std::span<Color> pixels) {
    const Size cell = tileset_.cell;
    for (std::size_t index = 0; index < layers_.size(); ++index) {
      const TiledLayer& layer = layers_[index];
      const Point corner = origin_ + layer.offset;
      // A tile stands on its cell's bottom left corner, so a tall one reaches into rows above.
      const int first = std::max(y - corner.y, 0) / cell.height;
      std::map<int, std::vector<Gid>>& rows = rows_[index];
      rows.erase(rows.begin(), rows.lower_bound(first));
      for (int row = first; row < layer.size.height; ++row) {
        const int rise = corner.y + (row + 1) * cell.height - y;
        if (rise > tallest_) break;
        const auto [gids, is_new] = rows.try_emplace(row, layer.size.width);
        if (is_new) layer.fill_row(row, gids->second);
        int left = corner.x;
        for (const Gid gid : gids->second) {
          if (gid != 0) paint_tile(gid, left, rise, pixels.data());
          left += cell.width;
        }
      }
    }
  }

 private:
  // Paints the tile's row that is `rise` above its bottom, where 1 is its last.
  void paint_tile(Gid gid, int left, int rise, Color* pixels) const {
    const TilesetTile& own = tileset_.tile_of(gid);
    const TilesetTile& tile =
        tileset_.has_tile(own.first_frame) ? tileset_.tiles[own.first_frame] : own;
    const Box box = tile.box;
    const bool is_transposed = (gid & transposed) != 0;
    const Size size = is_transposed ? Size{box.height, box.width} : box.size();
    if (rise > size.height) return;
    const Image& image = images_[tile.image];
    const int y = (gid & flipped_down) != 0 ? rise - 1 : size.height - rise;
    for (int at = std::max(-left, 0); at < std::min(size.width, width_ - left); ++at) {
      const int x = (gid & flipped_across) != 0 ? size.width - 1 - at : at;
      const Point source = box.corner() + (is_transposed ? Point{y, x} : Point{x, y});
      const Color color = image.pixels[source.y * image.size.width + source.x];
      Color& pixel = pixels[left + at];
      pixel = color >= opaque ? color : color + faded(pixel, 255 - (color >> 24));
    }
  }

  std::vector<TiledLayer> layers_;
  std::vector<std::map<int, std::vector<Gid>>> rows_;  // of each layer: those still in reach
  const Tileset& tileset_;
  const std::vector<Image>& images_;
  Point origin_;
  int width_;
  int tallest_ = 0;
};

}  // namespace

std::vector<Image> load_images(const Tileset& tileset) {
  const auto is_scaled = [&](const TilesetTile& tile) {
    return tile.image >= 0 && tile.box.size() != tileset.cell;
  };
  if (tileset.scales_tiles && std::ranges::any_of(tileset.tiles, is_scaled)) {
    throw Error("it has its tiles scaled to the grid, which a .tmj can hold but a PNG cannot");
  }
  std::vector<Image> images;
  for (const TilesetImage& source : tileset.images) {
    const std::string subject = "its image '" + printable(path_text(source.path)) + "'";
    if (!source.is_png) throw Error(subject + " is not a PNG, and only those can be drawn");
    std::ifstream file(source.path, std::ios::binary);
    try {
      images.push_back(read_png(file, source.size));
    } catch (const Error& error) {
      throw Error(subject + " cannot be read: " + error.what());
    }
    for (Color& pixel : images.back().pixels) {
      const bool is_masked = source.transparent && pixel == (opaque | *source.transparent);
      pixel = is_masked ? 0 : premultiplied(pixel);
    }
  }
  return images;
}

Raster picture_of_layers(Size size, std::vector<TiledLayer> layers, const Tileset& tileset,
                         const std::vector<Image>& images) {
  Point origin;
  for (const TiledLayer& layer : layers) {
    origin = {std::max(origin.x, -layer.offset.x), std::max(origin.y, -layer.offset.y)};
  }
  const Box cells{origin.x, origin.y, size.width * tileset.cell.width,
                  size.height * tileset.cell.height};
  return {{cells.right(), cells.bottom()},
          cells,
          LayerPainter(std::move(layers), tileset, images, origin, cells.right())};
}

}  // namespace mapgen
