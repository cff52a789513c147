#include "api/scene.hpp"

#include "api/guard.hpp"
#include "api/map.hpp"
#include "drawing/joins.hpp"
#include "drawing/strokes.hpp"
#include "formats/write/scene/barriers.hpp"
#include "formats/write/scene/objects.hpp"

namespace mapgen::api {
namespace {

static_assert(static_cast<int>(Barrier::one_way) == MAPGEN_ONE_WAY &&
              static_cast<int>(Barrier::solid) == MAPGEN_SOLID);

void describe_scene(const Drawing& drawing, const Map& map, SceneRecord& record) {
  record = {};
  for (const PlacedThing& object : find_cell_objects(map)) {
    record.objects.push_back({object.cell.x, object.cell.y,
                              static_cast<int>(object.tile - map.legend.data()), object.structure});
  }
  record.rooms = find_rooms(map);
  record.room_cells = find_room_cells(drawing, structure_indexes(drawing), map);
  const Box bounds = barrier_bounds(map);
  for (int y = bounds.y; y < bounds.bottom(); ++y) {
    for (int x = bounds.x; x < bounds.right(); ++x) {
      record.barriers.push_back(static_cast<std::uint8_t>(barrier_at(map, {x, y})));
    }
  }
  record.scene = {static_cast<int>(record.objects.size()),
                  record.objects.data(),
                  static_cast<int>(record.rooms.size()),
                  record.rooms.data(),
                  record.room_cells.data(),
                  bounds.x,
                  bounds.y,
                  bounds.width,
                  bounds.height,
                  record.barriers.data()};
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

mapgen_status mapgen_find_scene(mapgen_map* map, const mapgen_scene** scene) {
  return guard(map, [&](mapgen_map& self) {
    required(scene, "the place for the scene");
    describe_scene(self.drawing(), self.records().map, self.scene);
    *scene = &self.scene.scene;
    return MAPGEN_OK;
  });
}
