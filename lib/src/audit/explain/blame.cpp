#include "audit/explain/blame.hpp"

#include <map>
#include <tuple>

#include "drawing/drawing.hpp"

namespace mapgen {
namespace {

// A huge map is replayed a square at a time, so that it is never held cell by cell.
constexpr int window_side = 1024;

struct LineCells {
  std::string structure;
  Origin origin;
  int latest_stroke = 0;
  std::int64_t cells = 0;
};

// How many of `cells` each stroke shows in.
std::map<int, std::int64_t> count_by_stroke(const Drawing& drawing, const BitGrid& cells,
                                            Box area) {
  std::map<int, std::int64_t> counts;
  Map tiles;
  std::vector<int> strokes;
  BitGrid part;
  for (int y = area.y; y < area.bottom(); y += window_side) {
    for (int x = area.x; x < area.right(); x += window_side) {
      const Box window = Box{x, y, window_side, window_side}.clipped(area);
      if (!cells.any(window)) continue;
      replay_window(drawing, window, tiles, strokes);
      part.crop(cells, window);
      part.for_each([&](Point cell) { ++counts[strokes[tiles.index_of(cell)]]; });
    }
  }
  counts.erase(-1);
  return counts;
}

// The lines that show in `cells`, the latest painted first.
std::vector<LineCells> lines_showing(const Drawing& drawing, const BitGrid& cells, Box area) {
  std::map<std::tuple<std::string, int, std::string>, LineCells> by_line;
  for (const auto& [stroke, count] : count_by_stroke(drawing, cells, area)) {
    const std::string& tile = drawing.catalog.tiles[drawing.strokes[stroke].tile].name;
    const Origin& origin = drawing.catalog.origins[drawing.strokes[stroke].origin];
    LineCells& line = by_line[{origin.file, origin.line, tile}];
    line = {tile, origin, stroke, line.cells + count};
  }
  std::vector<LineCells> showing;
  showing.reserve(by_line.size());
  for (auto& entry : by_line) showing.push_back(std::move(entry.second));
  std::ranges::sort(showing, std::greater{}, &LineCells::latest_stroke);
  return showing;
}

BlamedLine blamed(const char* role, const LineCells& line) {
  return {role, line.structure, line.origin.file, line.origin.line};
}

// A room's wall is seldom at fault itself: the line to change is the one that put the room there.
void name_holder(const Drawing& drawing, const Stroke& stroke, BlamedLine& line) {
  const Catalog& catalog = drawing.catalog;
  if (catalog.tiles[stroke.tile].kind != Kind::wall) return;
  InstanceId holder = drawing.instances[stroke.instance].parent;
  while (holder > root_instance && drawing.is_tile(drawing.instances[holder]))
    holder = drawing.instances[holder].parent;
  if (holder <= root_instance) return;
  line.holder = catalog.types[drawing.instances[holder].type].name;
  line.holder_origin = catalog.origins[drawing.instances[holder].origin];
}

}  // namespace

std::vector<BlamedLine> blame(const Drawing& drawing, const BitGrid& cells, const char* role) {
  std::vector<BlamedLine> lines;
  for (const LineCells& line : lines_showing(drawing, cells, cells.box()))
    lines.push_back(blamed(role, line));
  return lines;
}

std::vector<BlamedLine> blame(const Drawing& drawing, const CutOff& cut_off) {
  std::vector<BlamedLine> lines;
  for (const LineCells& line : lines_showing(drawing, cut_off.barrier, cut_off.barrier.box())) {
    lines.push_back(blamed("barrier", line));
    name_holder(drawing, drawing.strokes[line.latest_stroke], lines.back());
  }
  const std::vector<LineCells> inside =
      lines_showing(drawing, cut_off.pocket_cells, cut_off.pocket->box);
  const auto most = std::ranges::max_element(inside, {}, &LineCells::cells);
  if (most != inside.end()) lines.push_back(blamed("pocket", *most));
  return lines;
}

}  // namespace mapgen
