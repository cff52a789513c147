#pragma once

#include <cstdint>
#include <vector>

#include "mapgen/mapgen.h"

namespace mapgen::api {

// What mapgen_find_scene leaves on a map. The struct points into the lists.
struct SceneRecord {
  std::vector<mapgen_object> objects;
  std::vector<int> rooms;
  std::vector<int> room_cells;
  std::vector<std::uint8_t> barriers;
  mapgen_scene scene{};
};

}  // namespace mapgen::api
