#include "map/outside.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "grid/regions.hpp"

namespace mapgen {

BitGrid outside_of(const Map& map) {
  BitGrid blanks;
  map.select(blanks, is_walkable_blank);
  Regions regions;
  std::vector<bool> is_outside(regions.label(blanks));
  const Box inner = blanks.box().grown(-1);
  for (const Run& run : regions.runs()) {
    if (!inner.contains(run.box())) is_outside[run.region] = true;
  }
  for (const Run& run : regions.runs()) {
    if (!is_outside[run.region]) blanks.fill(run.box(), false);
  }
  return blanks;
}

bool has_region_outside(const Map& map) {
  const BitGrid outside = outside_of(map);
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  Regions regions;
  std::vector<bool> has_inside(regions.label(walkable, map.topology));
  for (const Run& run : regions.runs()) {
    if (!outside.all(run.box())) has_inside[run.region] = true;
  }
  return std::find(has_inside.begin(), has_inside.end(), false) != has_inside.end();
}

void make_outside_void(Map& map) {
  const BitGrid outside = outside_of(map);
  if (!outside.any()) return;
  const auto index = std::ranges::find(map.legend, Tile{}) - map.legend.begin();
  if (index == limits::tiles) throw Error("past the limit of 65,535 different tiles");
  if (index == std::ssize(map.legend)) map.legend.emplace_back();
  outside.for_each(
      [&](Point cell) { map.tiles[map.index_of(cell)] = static_cast<TileIndex>(index); });
}

}  // namespace mapgen
