#include "audit/explain/blame.hpp"

#include <map>
#include <tuple>

namespace mapgen {
namespace {

// A huge map is replayed a square at a time, so that it is never held cell by cell.
constexpr int window_side = 1024;

struct Share {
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
std::vector<Share> shares_of(const Drawing& drawing, const BitGrid& cells, Box area) {
  std::map<std::tuple<std::string, int, std::string>, Share> by_line;
  for (const auto& [stroke, count] : count_by_stroke(drawing, cells, area)) {
    const Painter painter = painter_of(drawing, stroke);
    Share& share = by_line[{painter.file, painter.line, painter.structure}];
    share = {painter, stroke, share.cells + count};
  }
  std::vector<Share> shares;
  shares.reserve(by_line.size());
  for (auto& entry : by_line) shares.push_back(std::move(entry.second));
  std::ranges::sort(shares, std::greater{}, &Share::latest_stroke);
  return shares;
}

BlamedLine blamed(const char* role, const Share& share) {
  return {role, share.painter.structure, share.painter.file, share.painter.line};
}

}  // namespace

std::vector<BlamedLine> blame(const Drawing& drawing, const BitGrid& cells, const char* role) {
  std::vector<BlamedLine> lines;
  for (const Share& share : shares_of(drawing, cells, cells.box()))
    lines.push_back(blamed(role, share));
  return lines;
}

std::vector<BlamedLine> blame(const Drawing& drawing, const CutOff& cut_off) {
  std::vector<BlamedLine> lines = blame(drawing, cut_off.barrier, "barrier");
  const std::vector<Share> inside = shares_of(drawing, cut_off.pocket_cells, cut_off.pocket->box);
  const auto most = std::ranges::max_element(inside, {}, &Share::cells);
  if (most != inside.end()) lines.push_back(blamed("pocket", *most));
  return lines;
}

}  // namespace mapgen
