#include "formats/read/json/json_draft.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/read_run.hpp"

namespace mapgen {
namespace {

std::vector<TileIndex> legend_indexes(const JsonDraft& draft, int grid) {
  const std::vector<std::uint32_t>& values = draft.grids[grid].values;
  std::uint32_t highest = 0;
  for (const std::uint32_t value : values) highest = std::max(highest, value);
  if (!values.empty() && highest >= draft.map.legend.size()) {
    throw Error('"' + std::string(json_grid_names[grid]) + "\" holds " + std::to_string(highest) +
                ", but \"legend\" has " + std::to_string(draft.map.legend.size()) + " tiles");
  }
  return {values.begin(), values.end()};
}

// Otherwise a hand edit of "rows" would be ignored, and the stale "tiles" audited instead.
void check_rows_match_tiles(const Rows& rows, const Map& map) {
  for (int y = 0; y < map.size.height; ++y) {
    std::string_view row = rows.row(y);
    for (int x = 0; x < map.size.width; ++x) {
      if (row.empty()) row = " ";
      const std::string& glyph = map.tile_at({x, y}).glyph;
      if (glyph.size() == 1 ? row.front() != glyph.front() : !row.starts_with(glyph)) {
        throw Error("\"rows\" and \"tiles\" disagree at " + std::to_string(x) + ',' +
                    std::to_string(y) + "; remove the one that is out of date");
      }
      row.remove_prefix(glyph.size());
    }
  }
}

// Finds each cell's tile by its glyph. Gives the pairs of tiles that it could not tell apart, of
// which it took the first.
std::vector<std::pair<TileIndex, TileIndex>> look_up_glyphs(const Rows& rows,
                                                            const ReadOptions& options, Map& map) {
  std::vector<Tile> legend = std::exchange(map.legend, {});
  std::multimap<std::string, TileIndex> by_glyph;
  for (const Tile& tile : legend) by_glyph.emplace(tile.glyph, by_glyph.size());
  rows.to_map(map);
  std::vector<std::pair<TileIndex, TileIndex>> alike;
  std::vector<TileIndex> indexes;
  for (Tile& found : map.legend) {
    const auto [first, last] = by_glyph.equal_range(found.glyph);
    if (first == last) {
      if (!options.has_walls_or_walkable() && !options.legend && found.glyph != " ") {
        throw Error("\"rows\" holds " + in_quotes(found.glyph) + ", which \"legend\" lacks");
      }
      if (legend.size() == limits::tiles) throw Error("past the limit of 65,535 different tiles");
      indexes.push_back(static_cast<TileIndex>(legend.size()));
      if (found.glyph != " ") found = {found.glyph, found.glyph, std::nullopt, Kind::wall};
      legend.push_back(found);
      continue;
    }
    indexes.push_back(first->second);
    for (auto other = std::next(first); other != last; ++other) {
      alike.emplace_back(first->second, other->second);
    }
  }
  for (TileIndex& tile : map.tiles) tile = indexes[tile];
  map.legend = std::move(legend);
  return alike;
}

void report_shared_glyph(const Tile& taken, const Tile& other, const Map& map, Reading& reading) {
  const std::string clash = in_quotes(taken.name) + " and " + in_quotes(other.name) +
                            " share the glyph " + in_quotes(taken.glyph);
  const std::string advice = "; the map needs its \"tiles\" field";
  const std::string difference = reading.options.run->difference(taken, other, map);
  if (taken.walkable() != other.walkable()) {
    reading.input.fail(reading.first_line, clash + ", and only one is walkable" + advice);
  } else if (difference.empty()) {
    reading.warn(reading.first_line,
                 clash + "; without \"tiles\", all such cells are read as the first");
  } else {
    reading.doubt(reading.first_line, clash + ", and " + difference + advice);
  }
}

void check_row_count(const JsonDraft& draft) {
  const auto height = static_cast<std::uint64_t>(draft.map.size.height);
  if (draft.row_count.value_or(height) == height) return;
  throw Error("the grid has " + std::to_string(height) + " rows, but \"rows\" says " +
              std::to_string(*draft.row_count) + "; each inner list is a row");
}

void check_structures(const Map& map) {
  const Box whole = Box::of(map.size);
  int index = 0;
  for (const MapStructure& structure : map.structures) {
    // A parent comes first, so that no chain of parents can loop.
    if (structure.parent >= index || !whole.contains(structure.box)) {
      throw Error("structure " + std::to_string(index) + ", " + in_quotes(structure.name) +
                  ", lies outside the map or does not come after its parent");
    }
    if (!structure.joins.empty() &&
        std::ranges::max(structure.joins) >= std::ssize(map.structures)) {
      throw Error("structure " + std::to_string(index) + " \"joins\" one that the map lacks");
    }
    ++index;
  }
  for (const MapRoute& route : map.routes) {
    const bool inside = std::all_of(route.cells.begin(), route.cells.end(),
                                    [&](Point cell) { return whole.contains(cell); });
    // --fields can leave out the structures that a route's ends index.
    const bool ends_exist =
        map.structures.empty() || std::max(route.from, route.to) < std::ssize(map.structures);
    if (!inside || !ends_exist) {
      throw Error("the route " + in_quotes(route.name) + " leaves the map or has no such end");
    }
  }
}

void find_map_size(JsonDraft& draft) {
  const bool has_rows = draft.rows.size().height > 0;
  const Size size = has_rows ? draft.rows.size() : draft.grids[0].size;
  if (size.area() == 0)
    throw Error(
        "a map needs \"rows\": a list of strings, not all empty; or else one list of lists");
  const auto expect = [&](Size other, const std::string& source) {
    if (other == size) return;
    throw Error(std::string(has_rows ? "\"rows\"" : "\"tiles\"") + " is " + size_text(size) +
                ", but " + source + ' ' + size_text(other));
  };
  expect({draft.width.value_or(size.width), draft.height.value_or(size.height)},
         "\"width\" and \"height\" say");
  for (std::size_t grid = 0; grid < draft.grids.size(); ++grid) {
    if (draft.grids[grid].values.empty()) continue;
    expect(draft.grids[grid].size, '"' + std::string(json_grid_names[grid]) + "\" is");
  }
  draft.map.size = size;
}

}  // namespace

void JsonDraft::drop(const std::string& name) {
  if (name == "legend") map.legend.clear();
  if (name == "structures") map.structures.clear();
  if (name == "routes") map.routes.clear();
  for (std::size_t grid = 0; grid < grids.size(); ++grid) {
    if (name == json_grid_names[grid]) grids[grid] = {};
  }
}

void JsonDraft::finish(Reading& reading) {
  const ReadOptions& options = reading.options;
  const auto checked = [&](auto step) { reading.at_line(reading.first_line, step); };
  const bool has_legend = !map.legend.empty();
  // These index the legend, and mean nothing without it.
  if (!has_legend) grids[0] = grids[1] = {};
  std::vector<std::pair<TileIndex, TileIndex>> shared;
  checked([&] {
    find_map_size(*this);
    check_row_count(*this);
    if (!has_legend) return classify(rows.to_map(map), options, map.legend);
    map.tiles = legend_indexes(*this, 0);
    map.under = legend_indexes(*this, 1);
    if (map.tiles.empty()) {
      shared = look_up_glyphs(rows, options, map);
    } else if (rows.size().height > 0) {
      check_rows_match_tiles(rows, map);
    }
    const auto is_walkable = [&](TileIndex tile) { return map.legend[tile].walkable(); };
    reading.says_all_is_walkable = std::ranges::all_of(map.tiles, is_walkable);
    apply_blocking(options, map.legend);
  });
  for (const auto& [taken, other] : shared) {
    report_shared_glyph(map.legend[taken], map.legend[other], map, reading);
  }
  map.id_1 = std::move(grids[2].values);
  map.id_2 = std::move(grids[3].values);
  checked([&] {
    apply_legend(options, map);
    check_structures(map);
  });
}

void JsonDraft::finish_plain() {
  const Size said{width.value_or(map.size.width), height.value_or(map.size.height)};
  if (said != map.size) {
    throw Error("the grid is " + size_text(map.size) + ", but \"width\" and \"height\" say " +
                size_text(said) + "; each inner list is a row");
  }
  check_row_count(*this);
  check_structures(map);
}

}  // namespace mapgen
