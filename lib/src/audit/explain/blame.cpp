#include "audit/explain/blame.hpp"

#include <map>
#include <tuple>

namespace mapgen {
namespace {

// A huge map is replayed a square at a time, so that it is never held cell by cell.
constexpr int window_side = 1024;

struct LineCells {
  Painter painter;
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
    const Painter painter = painter_of(drawing, stroke);
    LineCells& line = by_line[{painter.file, painter.line, painter.structure}];
    line = {painter, stroke, line.cells + count};
  }
  std::vector<LineCells> showing;
  showing.reserve(by_line.size());
  for (auto& entry : by_line) showing.push_back(std::move(entry.second));
  std::ranges::sort(showing, std::greater{}, &LineCells::latest_stroke);
  return showing;
}

BlamedLine blamed(const char* role, const LineCells& line) {
  return {role, line.painter.structure, line.painter.file, line.painter.line};
}

}  // namespace

std::vector<BlamedLine> blame(const Drawing& drawing, const BitGrid& cells, const char* role) {
  std::vector<BlamedLine> lines;
  for (const LineCells& line : lines_showing(drawing, cells, cells.box()))
    lines.push_back(blamed(role, line));
  return lines;
}

std::vector<BlamedLine> blame(const Drawing& drawing, const CutOff& cut_off) {
  std::vector<BlamedLine> lines = blame(drawing, cut_off.barrier, "barrier");
  const std::vector<LineCells> inside =
      lines_showing(drawing, cut_off.pocket_cells, cut_off.pocket->box);
  const auto most = std::ranges::max_element(inside, {}, &LineCells::cells);
  if (most != inside.end()) lines.push_back(blamed("pocket", *most));
  return lines;
}

}  // namespace mapgen
