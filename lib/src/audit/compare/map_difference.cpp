#include "audit/compare/map_difference.hpp"

#include <algorithm>
#include <map>

namespace mapgen {
namespace {

// For each tile of the old legend, the index of its equal in the new one, or -1.
std::vector<int> match_legends(const Map& old_map, const Map& new_map) {
  std::map<std::string_view, int> by_name;
  for (int index = 0; index < std::ssize(new_map.legend); ++index) {
    by_name[new_map.legend[index].name] = index;
  }
  std::vector<int> equals;
  equals.reserve(old_map.legend.size());
  for (const Tile& tile : old_map.legend) {
    const auto found = by_name.find(tile.name);
    const bool is_equal = found != by_name.end() && new_map.legend[found->second] == tile;
    equals.push_back(is_equal ? found->second : -1);
  }
  return equals;
}

// A small map is shown whole. Of a larger one, the changes and a margin, as far as is readable.
Box window_on_changes(Size whole, Box changes, Point first) {
  constexpr Size shown_whole{36, 24};
  constexpr Size largest{100, 40};
  constexpr Size margin{12, 4};
  if (whole.width <= shown_whole.width && whole.height <= shown_whole.height) return Box::of(whole);
  Box window = Box{changes.x - margin.width, changes.y - margin.height,
                   changes.width + 2 * margin.width, changes.height + 2 * margin.height}
                   .clipped(Box::of(whole));
  if (window.width > largest.width) {
    window.x = std::clamp(first.x - largest.width / 2, window.x, window.right() - largest.width);
    window.width = largest.width;
  }
  window.height = std::min(window.height, largest.height);
  return window;
}

std::vector<std::string> rows_in(const Map& map, Box window) {
  std::vector<std::string> rows(window.height);
  for (int y = window.y; y < window.bottom(); ++y) {
    for (Point cell{window.x, y}; cell.x < window.right(); ++cell.x) {
      rows[y - window.y] += Box::of(map.size).contains(cell) ? map.tile_at(cell).glyph : " ";
    }
  }
  return rows;
}

}  // namespace

std::string_view first_difference(const Map& old_map, const Map& new_map) {
  const std::vector<int> equals = match_legends(old_map, new_map);
  const auto is_same = [&](TileIndex before, TileIndex after) { return equals[before] == after; };
  if (old_map.size != new_map.size) return "tiles";
  if (!std::ranges::equal(old_map.tiles, new_map.tiles, is_same)) return "tiles";
  if (!std::ranges::equal(old_map.under, new_map.under, is_same)) return "under";
  if (old_map.id_1 != new_map.id_1) return "id_1";
  if (old_map.id_2 != new_map.id_2) return "id_2";
  if (old_map.structures != new_map.structures) return "structures";
  if (old_map.routes != new_map.routes) return "routes";
  if (old_map.quest != new_map.quest) return "quest";
  const Topology before = old_map.topology;
  const Topology after = new_map.topology;
  const bool moves_alike =
      before.moves == after.moves && before.wrap_x == after.wrap_x && before.wrap_y == after.wrap_y;
  return moves_alike ? "" : "moves or wrap";
}

PairPicture picture_of_pair(const Map& old_map, const Map& new_map) {
  const std::vector<int> equals = match_legends(old_map, new_map);
  const auto differs = [&](Point cell) {
    const bool in_old = Box::of(old_map.size).contains(cell);
    const bool in_new = Box::of(new_map.size).contains(cell);
    if (!in_old || !in_new) return in_old != in_new;
    return equals[old_map.tiles[old_map.index_of(cell)]] != new_map.tiles[new_map.index_of(cell)];
  };
  const auto for_each_change = [&](Box area, auto visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (Point cell{area.x, y}; cell.x < area.right(); ++cell.x) {
        if (differs(cell)) visit(cell);
      }
    }
  };

  PairPicture picture;
  const Box whole = Box::of(old_map.size).joined(Box::of(new_map.size));
  Point first;
  Box changes;
  for_each_change(whole, [&](Point cell) {
    if (picture.changed_count++ == 0) changes = Box::at(first = cell);
    changes = changes.joined(Box::at(cell));
  });
  if (picture.changed_count == 0) return picture;
  picture.window = window_on_changes(whole.size(), changes, first);
  picture.old_rows = rows_in(old_map, picture.window);
  picture.new_rows = rows_in(new_map, picture.window);
  for_each_change(picture.window, [&](Point cell) { picture.changed.push_back(cell); });
  return picture;
}

}  // namespace mapgen
