#pragma once

#include <string>
#include <vector>

#include "drawing/drawing.hpp"
#include "generate/generator.hpp"
#include "map/map.hpp"
#include "mapgen/mapgen.h"

// A map as the structs of the C interface.
//
// C reads plain structs through pointers, so they must exist somewhere and stay put. Records holds
// a Map, replayed from a Drawing, and beside it one struct for each of its tiles, structures,
// routes and strokes. Their text and cells are not copies: they point into the Map and the catalog.
namespace mapgen::api {

struct Records {
  // Reuses its memory.
  void describe(Generator& generator);

  Map map;
  mapgen_cells cells{};
  std::vector<mapgen_tile> tiles;
  std::vector<mapgen_structure> structures;
  std::vector<mapgen_route> routes;
  std::vector<mapgen_point> route_cells;
  std::vector<mapgen_thing> things;
  std::vector<mapgen_stroke> strokes;
  std::vector<const char*> other_names;
  std::vector<std::string> rule_values;
  std::vector<mapgen_condition> conditions;
  std::vector<mapgen_datum> params;
  // Structure i's data runs from data_starts[i] up to data_starts[i + 1].
  std::vector<mapgen_datum> data;
  std::vector<std::size_t> data_starts;
};

// The map's summary, without the cost of building its Records.
mapgen_info info_of(const Generator& generator);

// The records point into `data`.
void add_data(const Data& data, std::vector<mapgen_datum>& records);

}  // namespace mapgen::api
