#include <algorithm>
#include <vector>

#include "api/guard.hpp"
#include "api/map.hpp"
#include "drawing/replay.hpp"

namespace mapgen::api {
namespace {

// Calls visit(index of the cell) for each cell of the map that a stroke paints.
template <typename Visit>
void for_each_painted(const Drawing& drawing, const Stroke& stroke, Visit visit) {
  const Box whole = Box::of(drawing.size);
  stroke.shape.for_each_cell([&](Point cell) {
    if (whole.contains(cell)) visit(cell.y * whole.width + cell.x);
  });
}

void mark_line(const Drawing& drawing, std::string_view file, int line, std::uint8_t* cells) {
  const auto is_line = [&](int origin) {
    const Origin& place = drawing.catalog.origins[origin];
    return place.line == line && place.file == file;
  };
  // The line made these structures, or one that holds them. A parent comes before its children.
  std::vector<bool> is_made;
  is_made.reserve(drawing.instances.size());
  for (const Instance& instance : drawing.instances) {
    const bool has_origin = !instance.is_route && !drawing.is_tile(instance);
    is_made.push_back((has_origin && is_line(instance.origin)) ||
                      (instance.parent != no_instance && is_made[instance.parent]));
  }
  std::fill_n(cells, drawing.size.area(), MAPGEN_UNTOUCHED);
  for (const Stroke& stroke : drawing.strokes) {
    const bool is_of_line = is_made[stroke.instance] || is_line(stroke.origin);
    for_each_painted(drawing, stroke, [&](int cell) {
      if (is_of_line) {
        cells[cell] = MAPGEN_SHOWING;
      } else if (cells[cell] == MAPGEN_SHOWING) {
        cells[cell] = MAPGEN_PAINTED_OVER;
      }
    });
  }
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

int mapgen_cell_strokes(const mapgen_map* map, int x, int y, int* strokes, int capacity) {
  if (map == nullptr || map->is_empty()) return 0;
  const mapgen::Drawing& drawing = map->drawing();
  if (!mapgen::Box::of(drawing.size).contains(mapgen::Point{x, y})) return 0;
  int count = 0;
  for (int index = map->info.stroke_count - 1; index >= 0; --index) {
    if (!drawing.strokes[index].shape.contains({x, y})) continue;
    if (strokes != nullptr && count < capacity) strokes[count] = index;
    ++count;
  }
  return count;
}

mapgen_status mapgen_replay(mapgen_map* map, int stroke_count, uint16_t* tiles) {
  return guard(map, [&](mapgen_map& self) {
    const mapgen::Drawing& drawing = self.drawing();
    if (stroke_count < 0 || stroke_count > self.info.stroke_count) {
      throw mapgen::Error("the strokes to replay are from 0 to " +
                          std::to_string(self.info.stroke_count));
    }
    mapgen::replay_tiles(drawing, stroke_count, required(tiles, "the place for the tiles"));
    return MAPGEN_OK;
  });
}

mapgen_status mapgen_line_cells(mapgen_map* map, const char* file, int line, uint8_t* cells) {
  return guard(map, [&](mapgen_map& self) {
    const mapgen::Drawing& drawing = self.drawing();
    mark_line(drawing, required(file, "the file"), line,
              required(cells, "the place for the cells"));
    return MAPGEN_OK;
  });
}
