#include "formats/write/picture.hpp"
#include "formats/write/png_file.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {

void write_png(const Map& map, const WriteOptions& options, Output& output) {
  const PictureStyle style(options);
  const Picture picture(map, style);
  put_png(output, map.size.width * style.scale(), map.size.height * style.scale(),
          [&](int y, std::span<Color> pixels) { picture.paint(y, pixels); });
}

}  // namespace mapgen
