#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "formats/read/listing.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/readers.hpp"

// A level as an editor keeps it: layers of numbered tiles, and objects that lie anywhere. The
// readers of Tiled and LDtk fill one in, and flatten() makes it a Map with one tile on each cell.
//
// Errors here name no file or line: the reader adds those.
namespace mapgen {

// A rectangle whose edges need not be those of cells, measured in cells.
struct Extent {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  // The cells whose centres it holds. A wall thinner than a cell must not vanish, so if it holds
  // none, the row or column of its own centre.
  Box cells() const;
};

struct LayeredMap {
  // Some cells of a layer, row by row. 0 is no tile.
  struct Patch {
    Box box;
    std::vector<std::uint32_t> numbers;
  };

  struct Layer {
    std::string name;
    bool is_listed = false;
    int scale = 1;  // the cells of the map along one of its own
    Point offset;   // in cells of the map
    std::vector<Patch> patches;
    std::function<Mark(std::uint32_t number)> mark_of;
  };

  struct Object {
    MapStructure structure;  // without names or a box, which come from what follows
    Mark mark;
    Box box;
    bool layer_is_listed = false;
    // A picture, such as a character's, stands on one cell however tall it is.
    bool is_picture = false;
    std::string shape;  // "a polygon", if it does not fill its box
    // One that mapgen wrote only tells of cells that the layers hold already.
    bool paints = true;
  };

  Box bounds;
  std::vector<Layer> layers;  // the lowest first
  std::vector<Object> objects;
  // What a cell without a tile is, if the file says.
  std::optional<Kind> kind_of_empty;

  // Counts cells before they are unpacked or painted, and refuses too many.
  void charge(std::int64_t cells);
  std::int64_t charged = 0;
};

// `listing` must have been offered every name that the file has.
void flatten(LayeredMap& level, Listing& listing, Reading& reading, Map& map);

}  // namespace mapgen
