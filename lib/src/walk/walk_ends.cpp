#include "walk/walk_ends.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "grid/distances.hpp"
#include "grid/grid_operations.hpp"
#include "grid/shape.hpp"
#include "map/read_view.hpp"

namespace mapgen {
namespace {

struct EndNames {
  std::string_view from;
  std::string_view to;
};
constexpr auto end_names = std::to_array<EndNames>({{"entrance", "exit"}, {"start", "stairs"}});

std::optional<Point> first_cell(const BitGrid& cells) {
  return cells.any() ? std::optional(nth_cell(cells, 0)) : std::nullopt;
}

// The first cell that shows a tile of that name, or else one in a structure of that name.
std::optional<Point> find_named(const Map& map, const BitGrid& walkable, std::string_view name) {
  BitGrid cells;
  map.select(cells, [&](const Tile& tile) { return tile.walkable() && tile.name == name; });
  if (cells.any()) return first_cell(cells);
  for (const MapStructure& structure : map.structures) {
    const Box box = structure.box.clipped(walkable.box());
    if (!structure.answers_to(name) || structure.is_covered || !walkable.any(box)) continue;
    cells.crop(walkable, box);
    return box.corner() + nth_cell(cells, 0);
  }
  return std::nullopt;
}

// The cells that show that character or tile, or else those of the structures of that name.
BitGrid cells_called(const Map& map, const std::string& word) {
  BitGrid cells;
  map.select(cells, [&](const Tile& tile) { return tile.glyph == word || tile.name == word; });
  if (cells.any()) return cells;
  for (const MapStructure& structure : map.structures) {
    if (structure.answers_to(word))
      for_each_cell_of(map, structure, [&](Point cell) { cells.set(cell); });
  }
  return cells;
}

[[noreturn]] void refuse_word(const Map& map, const std::string& word, const std::string& role) {
  std::vector<std::string_view> names;
  names.reserve(map.legend.size() + map.structures.size());
  for (const Tile& tile : map.legend) names.emplace_back(tile.name);
  for (const MapStructure& structure : map.structures) names.emplace_back(structure.name);
  const bool is_known = std::ranges::count(names, word) > 0;
  const std::string hint = is_known || is_glyph(word) ? "" : suggestion(word, names);
  throw Error("the " + role + ", " + in_quotes(word) + ", shows nowhere on the map; " +
              (hint.empty() ? "give X,Y, a character or a name" : hint));
}

// Of several cells, the nearest to `origin` that has a way, or else the first.
std::optional<Point> locate(const Map& map, const BitGrid& walkable, const GivenEnd& end,
                            const std::string& role, std::optional<Point> origin) {
  if (!end) return std::nullopt;
  const auto* word = std::get_if<std::string>(&*end);
  if (word == nullptr) return std::get<Point>(*end);
  BitGrid cells = cells_called(map, *word);
  const std::optional<Point> any = first_cell(cells);
  if (!any) refuse_word(map, *word, role);
  cells.keep(walkable);
  Point best = first_cell(cells).value_or(*any);
  if (!origin) return best;
  Distances distances;
  distances.spread(walkable, map.topology, {&*origin, 1});
  // As unsigned, `unreached` is the farthest of all.
  const auto steps_to = [&](Point cell) { return static_cast<unsigned>(distances.at(cell)); };
  cells.for_each([&](Point cell) { best = steps_to(cell) < steps_to(best) ? cell : best; });
  return best;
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

std::optional<WalkEnds> find_walk_ends(const Map& map, const GivenEnd& given_from,
                                       const GivenEnd& given_to) {
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  std::optional<Point> from = locate(map, walkable, given_from, "start", std::nullopt);
  check_end(map, from, "start");
  std::optional<Point> to;
  for (const EndNames& names : end_names) {
    const auto named_from = from ? from : find_named(map, walkable, names.from);
    to = find_named(map, walkable, names.to);
    if (named_from && (to || given_to)) {
      from = named_from;
      break;
    }
    to.reset();
  }
  const bool chose_from = !from;
  if (chose_from) from = first_cell(walkable);
  if (given_to) to = locate(map, walkable, given_to, "goal", from);
  check_end(map, to, "goal");
  if (!from) return std::nullopt;
  const bool chose_to = !to;
  if (chose_to) {
    Distances distances;
    distances.spread(walkable, map.topology, {&*from, 1});
    to = distances.farthest();
  }
  return WalkEnds{*from, *to, chose_from, chose_to};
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
