#include "drawing/replay.hpp"

#include <algorithm>

#include "drawing/drawing.hpp"
#include "drawing/joins.hpp"
#include "drawing/shown_tiles.hpp"
#include "drawing/strokes.hpp"
#include "grid/grid_operations.hpp"

namespace mapgen {
namespace {

constexpr std::uint64_t id_1_label = fnv1a("id_1");
constexpr std::uint64_t id_2_label = fnv1a("id_2");

std::uint32_t draw_id(const Value& value, std::uint64_t stream, Variables variables) {
  Random random(stream);
  return static_cast<std::uint32_t>(value.draw(random, variables));
}

Data draw_data(const std::vector<Entry>& entries, std::uint64_t stream, Variables variables) {
  Data data;
  for (const Entry& entry : entries) {
    Random random(derive(stream, fnv1a(entry.key, fnv1a("data "))));
    data.emplace_back(entry.key,
                      entry.drawn.empty() ? entry.fixed : entry.drawn.draw(random, variables));
  }
  return data;
}

// Sets everything but the cells' contents, which are left void.
void start_map(const Drawing& drawing, Size size, Map& map) {
  const Catalog& catalog = drawing.catalog;
  map.definition = catalog.definition;
  map.edition = catalog.edition;
  map.seed = std::to_string(drawing.seed);
  map.params = draw_data(catalog.params, 0, drawing.variables);
  map.size = size;
  map.topology = catalog.topology;
  map.quest = catalog.quest;
  map.allow = catalog.allow;
  map.gravity = catalog.gravity;
  map.level = drawing.level;
  map.levels = drawing.levels;
  map.legend.resize(catalog.legend.size());
  for (std::size_t index = 0; index < catalog.legend.size(); ++index) {
    map.legend[index] = catalog.tiles[catalog.legend[index]];
  }
  map.tiles.assign(size.area(), 0);
  map.under.clear();
  map.id_1.clear();
  map.id_2.clear();
  map.structures.clear();
  map.routes.clear();
  map.omits_things = false;
}

// Paints the first `count` strokes on `tiles`, which has a legend's index for each cell of the
// window. Calls before(stroke's number, first index, length) for each run of cells, before it is
// painted.
template <typename Before>
void paint_strokes(const Drawing& drawing, std::ptrdiff_t count, Box window, TileIndex* tiles,
                   Before before) {
  for (int number = 0; number < count; ++number) {
    const TileIndex tile = legend_index(drawing.catalog, drawing.strokes[number].tile);
    for_each_run(drawing.strokes[number].shape, window, [&](int first, int length) {
      before(number, first, length);
      std::fill_n(tiles + first, length, tile);
    });
  }
}

void replay_ids(const Drawing& drawing, Value StructureType::* field, std::uint64_t label,
                std::vector<std::uint32_t>& ids) {
  ids.assign(drawing.size.area(), 0);
  bool is_blank = true;
  for (const Stroke& stroke : drawing.strokes) {
    const Instance& instance = drawing.instances[stroke.instance];
    const Value& value = drawing.catalog.types[instance.type].*field;
    is_blank = is_blank && value.empty();
    if (is_blank) continue;
    const std::uint64_t stream = derive(instance.stream, label);
    for_each_run(stroke.shape, Box::of(drawing.size), [&](int first, int length) {
      for (int index = first; index < first + length; ++index) {
        ids[index] = draw_id(value, derive(stream, index), drawing.variables);
      }
    });
  }
}

// In the grid of id_1, a 0 otherwise stands for a tile that has none.
void note_zero_ids(const Drawing& drawing, Map& map) {
  const auto starts_at_zero = [&](const Span& span) { return span.low.in(drawing.variables) == 0; };
  for (const Stroke& stroke : drawing.strokes) {
    const Value& id = drawing.catalog.types[drawing.instances[stroke.instance].type].id_1;
    if (std::ranges::none_of(id.spans, starts_at_zero)) continue;
    map.legend[legend_index(drawing.catalog, stroke.tile)].zero_is_id = true;
  }
}

MapStructure describe(const Drawing& drawing, const Instance& instance) {
  const Catalog& catalog = drawing.catalog;
  const StructureType& type = catalog.types[instance.type];
  MapStructure structure{type.name, -1, instance.shape.box};
  if (const BitGrid* mask = instance.shape.mask) {
    const Box bounds = bounds_of(*mask).moved(instance.shape.box.corner());
    if (type.tile >= 0) {
      structure.box = bounds;
    } else if (mask->count() < structure.box.area()) {
      structure.bounds = bounds;
    }
  }
  structure.id_1 = draw_id(type.id_1, derive(instance.stream, id_1_label), drawing.variables);
  structure.id_2 = draw_id(type.id_2, derive(instance.stream, id_2_label), drawing.variables);
  structure.data = draw_data(type.data, instance.stream, drawing.variables);
  const OtherNames& names = catalog.vias[instance.via];
  if (!names.one_ofs.empty()) structure.via = catalog.types[names.one_ofs.front()].name;
  for (int naming = instance.last_naming; naming >= 0; naming = drawing.namings[naming].previous) {
    structure.also.push_back(catalog.types[drawing.namings[naming].name].name);
  }
  for (const TypeId base : names.bases) structure.also.push_back(catalog.types[base].name);
  std::sort(structure.also.begin(), structure.also.end());
  structure.also.erase(std::unique(structure.also.begin(), structure.also.end()),
                       structure.also.end());
  if (type.is_stamp) structure.orientation = instance.orientation;
  return structure;
}

void replay_structures(const Drawing& drawing, Map& map) {
  const std::vector<int> listed_as = structure_indexes(drawing);
  const auto listed = [&](InstanceId instance) { return instance < 0 ? -1 : listed_as[instance]; };
  const std::vector<bool> covered = covered_instances(drawing);
  for (const Instance& instance : drawing.instances) {
    if (instance.is_route) continue;
    map.structures.push_back(describe(drawing, instance));
    map.structures.back().parent = listed(instance.parent);
    map.structures.back().is_covered = covered[&instance - drawing.instances.begin()];
  }
  for (const Route& route : drawing.routes) {
    MapRoute& line = map.routes.emplace_back(
        MapRoute{drawing.catalog.types[route.type].name, listed(route.from), listed(route.to)});
    for_each_step(std::span(drawing.route_points).subspan(route.first_point, route.point_count),
                  [&](Point cell) { line.cells.push_back(cell); });
  }
  find_joins(drawing, listed_as, map);
}

}  // namespace

TileIndex legend_index(const Catalog& catalog, TileIndex tile) {
  return static_cast<TileIndex>(std::ranges::lower_bound(catalog.legend, tile) -
                                catalog.legend.begin());
}

void replay(const Drawing& drawing, Map& map, MapParts parts) {
  start_map(drawing, drawing.size, map);
  if (parts.under) map.under.assign(map.tiles.size(), 0);
  const auto keep_covered = [&](int stroke, int first, int length) {
    if (parts.under && drawing.strokes[stroke].replaces) {
      std::fill_n(&map.under[first], length, 0);
    } else if (parts.under) {
      std::copy_n(&map.tiles[first], length, &map.under[first]);
    }
  };
  paint_strokes(drawing, drawing.strokes.size(), Box::of(map.size), map.tiles.data(), keep_covered);
  if (parts.ids) {
    replay_ids(drawing, &StructureType::id_1, id_1_label, map.id_1);
    replay_ids(drawing, &StructureType::id_2, id_2_label, map.id_2);
    note_zero_ids(drawing, map);
  }
  if (parts.structures) replay_structures(drawing, map);
}

void replay_tiles(const Drawing& drawing, int stroke_count, TileIndex* tiles) {
  std::fill_n(tiles, drawing.size.area(), 0);
  paint_strokes(drawing, stroke_count, Box::of(drawing.size), tiles, [](int, int, int) {});
}

void replay_window(const Drawing& drawing, Box window, Map& map, std::vector<int>& painters) {
  start_map(drawing, window.size(), map);
  painters.assign(window.area(), -1);
  paint_strokes(
      drawing, drawing.strokes.size(), window, map.tiles.data(),
      [&](int stroke, int first, int length) { std::fill_n(&painters[first], length, stroke); });
}

}  // namespace mapgen
