#pragma once

#include <map>
#include <memory>
#include <vector>

#include "formats/art/strata.hpp"

// Autotiling: from the cells of one map, the tiles of one group of a Wang set's colours.
//
// A map has a colour for each cell, but a Wang tile has them on its sides and corners, which
// neighbours share. The two ways to bridge that are the two functions below:
//
// - With a mixed or an edge set, a tile stands on each cell. A shared place takes the lowest colour
//   of the cells that touch it, so the upper terrain draws the whole border, inside its own cells.
// - A corner set would lose a wall one cell thick that way. Its tiles stand half a cell off, where
//   four cells meet, and those are their corners.
//
// Either way a place's colour depends only on the cells around it, so touching tiles agree.
namespace mapgen {

class WangTerrain {
 public:
  WangTerrain(const Strata& strata, const WangSet& set, WangColorIndex group, const ArtTerms& terms,
              const WarnOnce& warn);

  bool draws(TileIndex tile) const { return own_colors_[tile] != 0; }
  // Whether it is a corner set that has borders, and so needs a layer of its own.
  bool is_offset() const { return is_offset_; }
  // Whether its tiles end in see-through borders, or else cover what is below.
  bool is_overlay() const { return is_overlay_; }
  // Of offset layers, that with the higher number lies above.
  int height() const { return height_; }

  // `layer` is the stratum that the cell's tile is in.
  const TileChoice& at_cell(const std::vector<TileIndex>& layer, Point cell);
  // For the top left corner of a cell, which may be one past the last row or column.
  const TileChoice& at_corner(Point cell);

 private:
  std::vector<std::int64_t> count_blocks() const;
  void rank_colors();
  WangColorIndex lowest_met_by(WangColorIndex color) const;
  // Cells beyond the map continue its edge.
  int index_of(Point cell) const;
  WangColorIndex color_at(int index) const;
  WangColorIndex border(WangColorIndex own, WangColorIndex other) const;
  WangColorIndex corner_color(Point cell) const;
  const TileChoice& find(const WangId& id, WangColorIndex own, Point cell);

  const Strata& strata_;
  const WangSet& set_;
  const ArtTerms& terms_;
  const WarnOnce& warn_;
  std::vector<WangColorIndex> own_colors_;  // of the tiles that it draws; 0 for others
  std::vector<WangColorIndex> colors_;      // the same, plus tiles named after a colour
  std::vector<WangColorIndex> joined_;      // of those that a colour runs into, where they show
  std::vector<int> ranks_;                  // of colours: the lower lies beneath
  std::vector<WangColorIndex> backdrops_;   // by colour: its border where the set lacks a blend
  WangColorIndex filler_ = 0;               // the colour of other cells, in an offset layer
  bool is_offset_ = false;
  bool is_overlay_ = true;
  int height_ = 0;
  std::map<std::pair<WangId, WangColorIndex>, TileChoice> found_;
  TileChoice no_tile_;
};

// The tile layers of a map, from the lowest up. They share ownership of `strata`.
std::vector<TiledLayer> tile_layers(const std::shared_ptr<const Strata>& strata, Size tile_size,
                                    const ArtTerms& terms, const WarnOnce& warn);
// The things as one more layer, above those.
TiledLayer layer_of_things(const std::shared_ptr<const Strata>& strata);

}  // namespace mapgen
