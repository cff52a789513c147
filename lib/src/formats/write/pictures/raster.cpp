#include "formats/write/pictures/raster.hpp"

#include <algorithm>
#include <utility>

#include "formats/write/art.hpp"
#include "formats/write/pictures/picture.hpp"

namespace mapgen {
namespace {

Raster magnified(Raster picture, int times) {
  check_picture_size(std::int64_t{picture.size.width} * times,
                     std::int64_t{picture.size.height} * times);
  if (times == 1) return picture;
  const Box cells = picture.cells;
  const int width = picture.size.width;
  return {{width * times, picture.size.height * times},
          {cells.x * times, cells.y * times, cells.width * times, cells.height * times},
          [paint = std::move(picture.paint), width, times](int y, std::span<Color> pixels) {
            // What lies behind is one colour, so the row can be painted in place and then spread.
            paint(y / times, pixels);
            for (int x = width - 1; x >= 0; --x) {
              const Color color = pixels[x];
              std::fill_n(&pixels[x * times], times, color);
            }
          }};
}

Raster raster_of_squares(const Map& map, const PictureStyle& style) {
  const Size size{map.size.width * style.scale(), map.size.height * style.scale()};
  return {size, Box::of(size), [picture = Picture(map, style)](int y, std::span<Color> pixels) {
            picture.paint(y, pixels);
          }};
}

}  // namespace

Raster raster_of(const Map& map, const WriteOptions& options, const PictureStyle& style) {
  const Art* art = options.art;
  const int times = art != nullptr && options.scale ? *options.scale / art->tile_size().width : 1;
  Raster picture =
      magnified(art != nullptr ? art->picture(map) : raster_of_squares(map, style), times);
  if (!options.glyphs) return picture;
  return with_glyphs(std::move(picture), map, art != nullptr);
}

}  // namespace mapgen
