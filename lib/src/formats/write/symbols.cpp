#include "formats/write/symbols.hpp"

namespace mapgen {

void put_color(Output& output, std::optional<Color> color) {
  if (!color) {
    output << "\x1b[0m";
    return;
  }
  output << "\x1b[38;2;" << (*color >> 16) << ';' << ((*color >> 8) & 255) << ';' << (*color & 255)
         << 'm';
}

}  // namespace mapgen
