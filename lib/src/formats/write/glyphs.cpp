// --glyphs: characters on a picture, and a legend below it.
#include <algorithm>
#include <utility>

#include "formats/write/marks.hpp"
#include "formats/write/pictures/font.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/pictures/raster.hpp"

namespace mapgen {
namespace {

constexpr Color light_ink = opaque | 0xf2f0e6;
constexpr Color dark_ink = opaque | picture_background;
// In dots of the font.
constexpr int letter_advance = letter_size.width + 1;
constexpr int swatch_side = 9;
constexpr int legend_gap = 4;
constexpr int legend_line = swatch_side + legend_gap;
constexpr std::size_t longest_legend_name = 32;

Color ink_on(Color color) {
  const Color brightness = (color >> 16 & 255) * 3 + (color >> 8 & 255) * 6 + (color & 255);
  return brightness > 1100 ? dark_ink : light_ink;
}

// Paints row y of a letter whose dots are `dot` pixels wide. The row may miss it.
void paint_letter(char letter, int y, int dot, Color ink, Color* pixels) {
  for (int x = 0; y >= 0 && x < letter_size.width; ++x) {
    if (letter_has_pixel(letter, {x, y / dot})) std::fill_n(pixels + x * dot, dot, ink);
  }
}

class Lettered {
 public:
  Lettered(Raster picture, const Map& map, bool is_art)
      : picture_(std::move(picture)),
        map_(map),
        is_art_(is_art),
        cell_{picture_.cells.width / map.size.width, picture_.cells.height / map.size.height},
        legend_dot_(cell_.width >= 16 ? 2 : 1) {
    const std::vector<std::uint8_t> marks = find_marks(map);
    std::vector<std::uint8_t> shows(map.legend.size());
    for (const TileIndex tile : map.tiles) shows[tile] = 1;
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < map.legend.size(); ++index) {
      const Tile& tile = map.legend[index];
      const bool is_lettered = marks[index] != 0 || tile.kind == Kind::door;
      looks_.push_back({is_lettered ? letter_of(tile) : ' ', opaque | picture_color(tile)});
      if (shows[index] == 0 || tile.kind == Kind::none || (is_art && !is_lettered)) continue;
      entries.push_back({looks_.back(), tile.name.substr(0, longest_legend_name)});
    }
    lay_out(std::move(entries));
  }

  Size size() const { return size_; }

  void operator()(int y, std::span<Color> pixels) const {
    const bool is_below = y >= picture_.size.height;
    std::fill(pixels.begin() + (is_below ? 0 : picture_.size.width), pixels.begin() + size_.width,
              dark_ink);
    if (is_below) return paint_legend(y - picture_.size.height, pixels.data());
    picture_.paint(y, pixels);
    if (y >= picture_.cells.y) paint_cells(y - picture_.cells.y, &pixels[picture_.cells.x]);
  }

 private:
  struct Look {
    char letter = ' ';
    Color color = 0;
  };
  struct Entry {
    Look look;
    std::string name;
    int left = 0;  // in dots

    int width() const {
      return swatch_side + 3 * legend_gap + static_cast<int>(name.size()) * letter_advance;
    }
  };

  void lay_out(std::vector<Entry> entries) {
    size_ = picture_.size;
    for (const Entry& entry : entries) {
      size_.width = std::max(size_.width, (legend_gap + entry.width()) * legend_dot_);
    }
    int left = size_.width;
    for (Entry& entry : entries) {
      if ((left + entry.width()) * legend_dot_ > size_.width) {
        lines_.emplace_back();
        left = legend_gap;
      }
      entry.left = std::exchange(left, left + entry.width());
      lines_.back().push_back(std::move(entry));
    }
    if (lines_.empty()) return;
    size_.height += (legend_gap + static_cast<int>(lines_.size()) * legend_line) * legend_dot_;
  }

  void paint_cells(int y, Color* pixels) const {
    const int side = std::min(cell_.width, cell_.height);
    const int dot = std::max(1, side / (is_art_ ? 24 : 8));
    const Size letter{letter_size.width * dot, letter_size.height * dot};
    const Size spare{cell_.width - letter.width, cell_.height - letter.height};
    const Point corner = is_art_ ? Point{spare.width - 1, spare.height - 1}
                                 : Point{spare.width / 2, spare.height / 2};
    const int line = y % cell_.height - corner.y;
    for (Point cell{0, y / cell_.height}; cell.x < map_.size.width; ++cell.x) {
      const Look& look = looks_[map_.tiles[map_.index_of(cell)]];
      if (look.letter == ' ') continue;
      if (!is_art_) std::fill_n(pixels + cell.x * cell_.width, cell_.width, look.color);
      Color* place = pixels + cell.x * cell_.width + corner.x;
      if (is_art_ && line >= -1 && line <= letter.height)
        std::fill_n(place - 1, letter.width + 2, look.color);
      paint_letter(look.letter, line, dot, ink_on(look.color), place);
    }
  }

  void paint_legend(int y, Color* pixels) const {
    const int dot = legend_dot_;
    y -= legend_gap * dot;
    const int line = y % (legend_line * dot);
    if (y < 0 || line >= swatch_side * dot) return;
    for (const Entry& entry : lines_[y / (legend_line * dot)]) {
      Color* place = pixels + entry.left * dot;
      std::fill_n(place, swatch_side * dot, entry.look.color);
      paint_letter(entry.look.letter, line - dot, dot, ink_on(entry.look.color), place + 2 * dot);
      place += (swatch_side + legend_gap) * dot;
      for (const char letter : entry.name) {
        paint_letter(letter, line - dot, dot, light_ink, place);
        place += letter_advance * dot;
      }
    }
  }

  Raster picture_;
  const Map& map_;
  bool is_art_;
  Size cell_;  // in pixels
  int legend_dot_;
  Size size_;
  std::vector<Look> looks_;  // of the legend's tiles
  std::vector<std::vector<Entry>> lines_;
};

}  // namespace

Raster with_glyphs(Raster picture, const Map& map, bool is_art) {
  const Box cells = picture.cells;
  Lettered lettered(std::move(picture), map, is_art);
  const Size size = lettered.size();
  return {size, cells, std::move(lettered)};
}

}  // namespace mapgen
