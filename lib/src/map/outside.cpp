#include "map/outside.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "grid/regions.hpp"

namespace mapgen {

namespace {

// The cells of each region that has a run of cells for which test(Box) holds.
template <typename Test>
BitGrid regions_with(const BitGrid& cells, Topology topology, Test test) {
  Regions regions;
  std::vector<bool> is_kept(regions.label(cells, topology));
  for (const Run& run : regions.runs()) {
    if (test(run.box())) is_kept[run.region] = true;
  }
  BitGrid kept(cells.size());
  for (const Run& run : regions.runs()) kept.fill(run.box(), is_kept[run.region]);
  return kept;
}

BitGrid regions_at_edge(const BitGrid& cells) {
  return regions_with(cells, {}, [&](Box run) { return !cells.box().grown(-1).contains(run); });
}

BitGrid outside_of(const Map& map) {
  BitGrid blanks;
  map.select(blanks, is_walkable_blank);
  return regions_at_edge(blanks);
}

void make_void(Map& map, const BitGrid& cells) {
  const auto index = std::ranges::find(map.legend, Tile{}) - map.legend.begin();
  if (index == limits::tiles) throw Error("past the limit of 65,535 different tiles");
  if (index == std::ssize(map.legend)) map.legend.emplace_back();
  cells.for_each(
      [&](Point cell) { map.tiles[map.index_of(cell)] = static_cast<TileIndex>(index); });
}

}  // namespace

bool has_region_outside(const Map& map) {
  const BitGrid outside = outside_of(map);
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  return regions_with(walkable, map.topology, [&](Box run) { return !outside.all(run); }) !=
         walkable;
}

void make_outside_void(Map& map) {
  if (const BitGrid outside = outside_of(map); outside.any()) make_void(map, outside);
}

void make_margins_void(Map& map, const BitGrid& blanks) {
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  const BitGrid floored = regions_with(walkable, {}, [&](Box run) { return !blanks.all(run); });
  // As with spaces, a map whose only floor is blanks keeps them all.
  if (!floored.any()) return;
  walkable.remove(floored);
  make_void(map, regions_at_edge(walkable));
}

}  // namespace mapgen
