#pragma once

#include <vector>

#include "map/map.hpp"

namespace mapgen {

struct Catalog;
class Drawing;

// Turns an index of Catalog::tiles into one of a Map's legend.
TileIndex legend_index(const Catalog& catalog, TileIndex tile);

// Makes `map` the drawing, cell by cell. Reuses the map's memory.
void replay(const Drawing& drawing, Map& map, MapParts parts = {});
// Fills `tiles` with each cell's index in the legend, as it was after `stroke_count` strokes.
void replay_tiles(const Drawing& drawing, int stroke_count, TileIndex* tiles);

// Makes `map` the tiles inside `window` alone, and `painters` the stroke that shows in each of its
// cells, or -1. A later stroke has a higher number.
void replay_window(const Drawing& drawing, Box window, Map& map, std::vector<int>& painters);

}  // namespace mapgen
