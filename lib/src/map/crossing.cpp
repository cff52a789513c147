#include "map/crossing.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "grid/distances.hpp"

namespace mapgen {
namespace {

struct EndNames {
  std::string_view from;
  std::string_view to;
};
constexpr auto end_names = std::to_array<EndNames>({{"entrance", "exit"}, {"start", "stairs"}});

std::optional<Point> first_cell(const BitGrid& cells, Box area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (cells.test({x, y})) return Point{x, y};
    }
  }
  return std::nullopt;
}

// The first cell that shows a tile of that name, or else one in a structure of that name.
std::optional<Point> find_named(const Map& map, const BitGrid& walkable, std::string_view name) {
  BitGrid cells;
  map.select(cells, [&](const Tile& tile) { return tile.walkable() && tile.name == name; });
  if (cells.any()) return first_cell(cells, cells.box());
  for (const MapStructure& structure : map.structures) {
    if (structure.name != name && structure.via != name) continue;
    if (const auto cell = first_cell(walkable, structure.box.clipped(cells.box()))) return cell;
  }
  return std::nullopt;
}

void check_end(const Map& map, std::optional<Point> cell, const std::string& role) {
  if (!cell) return;
  const std::string subject = "the " + role + ", " + point_text(*cell) + ", is ";
  if (!Box::of(map.size).contains(*cell)) {
    throw Error(subject + "outside the map, whose last cell is " +
                point_text({map.size.width - 1, map.size.height - 1}));
  }
  const Tile& tile = map.tile_at(*cell);
  if (tile.kind == Kind::wall) throw Error(subject + "in a wall");
  if (!tile.walkable()) throw Error(subject + "on " + in_quotes(tile.name) + ", which blocks");
}

}  // namespace

std::optional<Crossing> find_crossing(const Map& map, std::optional<Point> from,
                                      std::optional<Point> to) {
  check_end(map, from, "start");
  check_end(map, to, "goal");
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  for (const EndNames& names : end_names) {
    const auto named_from = from ? from : find_named(map, walkable, names.from);
    const auto named_to = to ? to : find_named(map, walkable, names.to);
    if (named_from && named_to) return Crossing{std::move(walkable), *named_from, *named_to};
  }
  if (!from) from = first_cell(walkable, walkable.box());
  if (!from) return std::nullopt;
  if (!to) {
    Distances distances;
    distances.spread(walkable, map.topology, {&*from, 1});
    to = distances.farthest();
  }
  return Crossing{std::move(walkable), *from, *to};
}

Tile way_tile(const Map& map) {
  BitGrid cells;
  for (const std::string_view glyph : {"o", "*", "x", "•"}) {
    map.select(cells, [&](const Tile& tile) { return tile.glyph == glyph; });
    if (!cells.any()) return {"way", std::string(glyph), 0x4fd0d8, Kind::floor};
  }
  return {"way", "◦", 0x4fd0d8, Kind::floor};
}

void draw_way(Map& map, std::span<const Point> cells) {
  if (map.legend.size() >= limits::tiles) throw Error("past the limit of 65,535 different tiles");
  const auto way = static_cast<TileIndex>(map.legend.size());
  map.legend.push_back(way_tile(map));
  for (const Point cell : cells) {
    const int index = map.index_of(cell);
    const std::string& name = map.tile_at(cell).name;
    const bool is_end = std::any_of(end_names.begin(), end_names.end(), [&](const EndNames& names) {
      return name == names.from || name == names.to;
    });
    if (is_end || map.tiles[index] == way) continue;
    if (!map.under.empty()) map.under[index] = map.tiles[index];
    map.tiles[index] = way;
  }
}

}  // namespace mapgen
