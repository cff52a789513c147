#include "formats/write/pictures/contact_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "formats/write/art.hpp"
#include "formats/write/label.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {
namespace {

constexpr int gap = 12;
constexpr int heading = label_height + 6;
constexpr std::size_t longest_label = 40;
constexpr Color sheet_color = 0x24242f;
constexpr Color label_color = 0xd8d5c8;
// The maps are held until the last has come, as their number decides the layout.
constexpr std::uint64_t most_maps = 65'536;

void check_totals(std::uint64_t maps, std::int64_t cells, std::int64_t pixels) {
  const char* limit = maps > most_maps            ? "65,536 maps"
                      : pixels > limits::pixels   ? "2^30 pixels"
                      : cells > limits::map_cells ? "2^28 cells"
                                                  : nullptr;
  if (limit == nullptr) return;
  throw Error(std::string("the contact sheet would be past the limit of ") + limit +
              "; use fewer maps, or put {seed} in the file's name to get a picture for each");
}

// Of one map's picture. Throws an Error past the limit.
std::int64_t pixels_for(Size cells, const WriteOptions& options) {
  Size cell{PictureStyle::scale_of(options), PictureStyle::scale_of(options)};
  if (options.art != nullptr) {
    const Size tile = options.art->tile_size();
    const int times = options.scale.value_or(tile.width) / tile.width;
    cell = {tile.width * times, tile.height * times};
  }
  check_picture_size(std::int64_t{cells.width} * cell.width,
                     std::int64_t{cells.height} * cell.height);
  return cells.area() * cell.area();
}

struct Frame {
  Raster picture;
  std::string label;
  Size size;  // of the label and the picture beneath it
  std::int64_t left = 0;
};

struct Shelf {
  std::vector<Frame> frames;
  int height = 0;
};

std::vector<Frame> frames_of(const std::vector<Map>& maps, const WriteOptions& options,
                             const PictureStyle& style) {
  const bool mixed = std::any_of(maps.begin(), maps.end(), [&](const Map& map) {
    return map.definition != maps.front().definition;
  });
  std::vector<Frame> frames;
  int label_width = 0;
  for (const Map& map : maps) {
    std::string label = map.seed.value_or('#' + std::to_string(frames.size() + 1));
    if (map.levels > 0) label += " level " + std::to_string(map.level);
    if (mixed) label = map.definition.substr(0, longest_label / 2 - 1) + ' ' + label;
    label.resize(std::min(label.size(), longest_label));
    label_width = std::max(label_width, static_cast<int>(label.size()) * label_letter_width);
    Raster picture = raster_of(map, options, style);
    const Size size{picture.size.width, heading + picture.size.height};
    frames.push_back({std::move(picture), label, size});
  }
  for (Frame& frame : frames) frame.size.width = std::max(frame.size.width, label_width);
  return frames;
}

// Fills shelves from left to right, for a sheet that is about square. Equal maps make a grid.
std::vector<Shelf> shelve(std::vector<Frame> frames) {
  double area = 0;
  for (const Frame& frame : frames) {
    area += static_cast<double>(frame.size.width + gap) * (frame.size.height + gap);
  }
  const double wanted_width = std::sqrt(area);
  std::vector<Shelf> shelves(1);
  std::int64_t left = gap;
  for (Frame& frame : frames) {
    if (left > gap && static_cast<double>(left) + frame.size.width / 2.0 > wanted_width) {
      shelves.emplace_back();
      left = gap;
    }
    frame.left = left;
    left += frame.size.width + gap;
    shelves.back().height = std::max(shelves.back().height, frame.size.height + gap);
    shelves.back().frames.push_back(std::move(frame));
  }
  return shelves;
}

}  // namespace

void ContactSheet::check_fit(Size cells, std::uint64_t count, const WriteOptions& options) {
  check_totals(count, 0, 0);
  const auto times = static_cast<std::int64_t>(count);
  check_totals(count, times * cells.area(), times * pixels_for(cells, options));
}

void ContactSheet::add(const Map& map) {
  cells_ += map.size.area();
  pixels_ += pixels_for(map.size, options_);
  check_totals(maps_.size() + 1, cells_, pixels_);
  maps_.push_back({.definition = map.definition,
                   .seed = map.seed,
                   .size = map.size,
                   .legend = map.legend,
                   .tiles = map.tiles});
  maps_.back().level = map.level;
  maps_.back().levels = map.levels;
  if (options_.rounded || options_.art != nullptr) maps_.back().under = map.under;
}

void ContactSheet::write(Output& output) const {
  if (maps_.size() == 1) return write_png(maps_.front(), options_, output);
  const std::vector<Shelf> shelves = shelve(frames_of(maps_, options_, style_));
  std::int64_t width = 0;
  std::int64_t height = gap;
  for (const Shelf& shelf : shelves) {
    width = std::max(width, shelf.frames.back().left + shelf.frames.back().size.width + gap);
    height += shelf.height;
  }
  auto shelf = shelves.begin();
  int top = gap;
  put_png(output, width, height, [&](int y, std::span<Color> pixels) {
    std::fill(pixels.begin(), pixels.end(), sheet_color);
    if (y == top + shelf->height) top += (shelf++)->height;
    const int line = y - top;
    if (line < 0) return;
    for (const Frame& frame : shelf->frames) {
      const std::span<Color> place = pixels.subspan(frame.left);
      if (line < label_height) paint_label(frame.label, line, label_color, place);
      if (line >= heading && line < frame.size.height) frame.picture.paint(line - heading, place);
    }
  });
}

}  // namespace mapgen
