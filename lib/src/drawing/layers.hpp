#pragma once

#include <array>
#include <limits>
#include <memory>
#include <vector>

#include "drawing/drawing.hpp"
#include "drawing/layer_painter.hpp"
#include "drawing/shown_tiles.hpp"

// Layers are what a Drawing shows now, as one bit grid for each set of tiles that something reads.
//
// A grid catches up with the strokes only when it is read, so an unread one costs nothing, and a
// reference to one stays valid but may go stale. The few that every seed reads are instead painted
// eagerly, stroke by stroke. During a trial each change is logged, so that it can be undone.
namespace mapgen {

class Layers {
 public:
  explicit Layers(const Drawing& drawing);

  // The cells that show a member of Catalog::tile_sets[set].
  const BitGrid& cells_of(int set) { return current(*layers_[set]); }
  const BitGrid& showing(int tile);
  // The cells that a route painted last.
  const BitGrid& routed() { return current(routed_); }
  // The tile in each cell, row by row.
  std::span<const TileIndex> tiles() { return shown_tiles_.current(drawing_, first_undoable_); }

  // Whether a tile's instance is the one that shows in this cell; in any cell.
  bool shows(InstanceId instance, Point cell);
  bool is_visible(InstanceId instance);
  template <typename Visit>
  void for_each_shown(InstanceId instance, Visit visit) {
    for (const Stroke& stroke : drawing_.strokes_of(drawing_.instances[instance])) {
      stroke.shape.for_each_cell([&](Point cell) {
        if (shows(instance, cell)) visit(cell);
      });
    }
  }

  // Must follow each new stroke.
  void follow(const Stroke& stroke) {
    if (trials_ == 0) painter_.paint(stroke);
  }
  // These follow the drawing when it starts again, or takes back all but its first strokes.
  void clear();
  void take_back(int strokes_kept);
  // Strokes may be taken back only during a trial. Trials nest.
  void begin_trial();
  void end_trial();

 private:
  static constexpr int never = std::numeric_limits<int>::max();

  // What a word or a cell held before a stroke.
  struct Change {
    int stroke;
    int index;
    Word before;
  };

  struct Layer {
    TileSet tiles;        // empty for the routes' layer
    bool is_set = false;  // of the catalog's
    BitGrid cells;
    int strokes_seen = -1;  // -1 until `cells` is laid out for this map
    bool is_eager = false;  // painter_ keeps it current, and strokes_seen is not kept
    bool is_blank = true;   // no stroke has changed it
    std::vector<Change> changes;
  };

  const BitGrid& current(Layer& layer) {
    if (!layer.is_eager && layer.strokes_seen != std::ssize(drawing_.strokes)) catch_up(layer);
    return layer.cells;
  }
  void catch_up(Layer& layer);
  void set_eager(bool is_eager);
  void catch_up_painters(int tile);

  const Drawing& drawing_;
  std::vector<std::unique_ptr<Layer>> layers_;
  std::vector<int> layer_of_tile_;
  Layer routed_;
  std::vector<Layer*> in_use_;
  // The first few that earlier seeds read, as this seed will probably read them throughout.
  std::vector<Layer*> eager_layers_;
  LayerPainter painter_;
  ShownTiles shown_tiles_;

  // For each cell, the last instance of a followed tile that painted it. It is never cleared, as it
  // is read only where such a tile shows.
  std::unique_ptr<int[]> painters_;
  std::int64_t painters_capacity_ = 0;
  TileSet tracks_painters_;
  int painters_seen_ = 0;
  std::vector<Change> painter_changes_;

  // A cache for is_visible(), which every route to one large tile, such as a sea, asks again.
  std::array<Point, 8> last_seen_at_{};

  int trials_ = 0;
  int first_undoable_ = never;
};

}  // namespace mapgen
