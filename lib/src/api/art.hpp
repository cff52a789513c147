#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "map/map.hpp"
#include "mapgen/mapgen.h"

// What mapgen_autotile and mapgen_draw_starter leave on a map. The structs of the C interface point
// into the lists beside them, so neither may be copied.
namespace mapgen::api {

struct LayerRecord {
  std::string name;
  std::vector<std::int32_t> art;
  mapgen_layer layer{};
};

class StarterRecord {
 public:
  explicit StarterRecord(const Map& map);
  StarterRecord(const StarterRecord&) = delete;
  StarterRecord& operator=(const StarterRecord&) = delete;

  const mapgen_starter& starter() const { return starter_; }

 private:
  struct Blob {
    std::string joins;
    mapgen_terrain terrain{};
    std::vector<mapgen_terrain_art> art;
  };

  std::vector<Tile> legend_;
  std::vector<mapgen_art> art_;
  std::vector<Blob> blobs_;
  std::vector<mapgen_terrain_set> sets_;
  std::vector<std::uint8_t> pixels_;
  mapgen_tileset tileset_{};
  mapgen_starter starter_{};
};

}  // namespace mapgen::api
