// A map as a scene of a game engine, and its writing as Godot's .tscn.
//
// Collisions follow the map and not the art, since that is what was proved. A piece of art gets a
// shape if every cell that shows it has that barrier, so that a wall that is painted or erased in
// the editor behaves as it looks. A hidden layer holds the barriers that are left: void, things
// that block, corner sets, art that unlike tiles share, and the map's rim.
//
// The format: docs.godotengine.org, "TSCN file format", and the class TileMapLayer.
#pragma once

#include <string>
#include <vector>

#include "formats/art/tileset.hpp"
#include "formats/write/art.hpp"
#include "formats/write/scene/barriers.hpp"
#include "formats/write/scene/objects.hpp"

namespace mapgen {

struct SceneLayer {
  std::string name;
  Size size;
  Point offset;           // in pixels
  std::vector<Gid> gids;  // row by row
};

struct SceneObject : PlacedThing {
  Gid gid = 0;  // its art, which no layer has then; 0 for none
};

// What is known of one piece of art.
struct SceneArt {
  bool is_used = false;
  Barrier barrier = Barrier::none;
  Physics physics = Physics::none;
};

// It refers to the map, and to the art's tileset.
struct Scene {
  Scene(const Map& source, const DressedMap& dressed);

  // The barrier that a cell has and its art lacks.
  Barrier missing_barrier(Point cell) const;

  const Map& map;
  const Tileset& tileset;
  std::vector<SceneLayer> layers;  // the last is `tiles`
  std::vector<SceneObject> objects;
  std::vector<SceneArt> art;  // by the tile's number
};

// Where Godot finds a piece of art.
struct AtlasPlace {
  int source = 0;
  Point cell;
};
AtlasPlace atlas_place(const Tileset& tileset, int number);
// The shape of a barrier for one tile, whose properties begin with `prefix`.
void put_tscn_shape(Output& output, const std::string& prefix, Barrier barrier, Size cell);
// A resource with the id "tile_set". `textures` has a reference for each of the tileset's images.
void put_tscn_tile_set(Output& output, const Scene& scene,
                       const std::vector<std::string>& textures);
// The nodes of objects and rooms, which follow those of the layers.
void put_tscn_nodes(Output& output, const Scene& scene, const std::vector<std::string>& textures);

}  // namespace mapgen
