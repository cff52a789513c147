// A level as an editor keeps it: layers of numbered tiles, and objects that lie anywhere.
//
// The readers of Tiled and LDtk fill one in, and flatten() makes it a Map with one tile on each
// cell. It asks Meanings what each tile and object is, has the Compositor stack them from the
// lowest layer up, and lists the objects as the map's structures (layered_objects.cpp).
//
// Errors here name no file or line: the reader adds those.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/read/layered/polygon.hpp"
#include "formats/read/listing.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/readers.hpp"

namespace mapgen {

struct LayeredMap {
  // Some cells of a layer, row by row. 0 is no tile.
  struct Patch {
    Box box;
    std::vector<std::uint32_t> numbers;
  };

  // The collision shapes of a tile, measured in cells. They decide the cells whose centres they
  // cover: as --walls or --walkable says if it names them (`is_listed`), and otherwise as walls.
  struct Collision {
    std::vector<Polygon> shapes;
    bool is_listed = false;
  };

  struct LayerTile {
    CellTraits traits;
    Collision collision;  // from its cell's corner
  };

  struct Layer {
    std::string name;
    bool is_listed = false;  // --walls or --walkable names it
    bool is_hidden = false;
    bool may_open = true;  // its walkable tiles are bridges over what blocks below
    int scale = 1;         // the side of one of its cells, in cells of the map
    Vector2 offset;        // in cells of the map
    std::vector<Patch> patches;
    std::function<LayerTile(std::uint32_t number)> tile_of;
  };

  struct Object {
    MapStructure structure;  // without a box, and without the names that come from `traits`
    CellTraits traits;
    Extent extent;
    Collision collision;
    bool layer_is_listed = false;
    bool layer_is_hidden = false;
    // A picture, such as a character's, stands on one cell however tall it is.
    bool is_picture = false;
    bool is_line = false;
    std::string shape;    // "a polygon", if it does not fill its box
    bool is_own = false;  // mapgen wrote it, so its names are exact and it knows its parent
    // False for a label, and for a rectangle of mapgen's, whose cells are in the layers already.
    bool paints = true;
  };

  Box bounds;
  std::vector<Layer> layers;  // the lowest first
  std::vector<Object> objects;
  // What a cell without a tile is, if the file says.
  std::optional<Kind> kind_of_empty;

  // For a map that mapgen wrote: the tiles that lie under others; and its legend and quest, or null
  // if release 1.1 wrote it.
  std::optional<Layer> covered;
  const Map* own = nullptr;

  // If all layers have one offset, takes it away from them and from the objects, so that the cells
  // are those of the layers. Gives that offset.
  Vector2 align_to_layers();
  // The cells whose centres the shapes cover.
  std::vector<Point> cells_of(const Collision& collision);
  // Counts cells before they are unpacked or painted, and refuses too many.
  void charge(std::int64_t cells);
  std::int64_t charged = 0;
};

// `listing` must have been offered every name that the file has.
void flatten(LayeredMap& level, Listing& listing, Reading& reading, Map& map);

}  // namespace mapgen
