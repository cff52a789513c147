#include "formats/write/pictures/picture.hpp"
#include "formats/write/pictures/raster.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {

void write_png(const Map& map, const WriteOptions& options, Output& output) {
  const PictureStyle style(options);
  const Raster picture = raster_of(map, options, style);
  put_png(output, picture.size.width, picture.size.height, picture.paint,
          options.art != nullptr ? Alpha::premultiplied : Alpha::none);
}

}  // namespace mapgen
