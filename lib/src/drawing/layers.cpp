#include "drawing/layers.hpp"

#include <algorithm>
#include <cstring>

namespace mapgen {

Layers::Layers(const Drawing& drawing)
    : drawing_(drawing),
      layer_of_tile_(drawing.catalog.tiles.size(), -1),
      painter_(drawing.catalog.tiles.size()),
      tracks_painters_(drawing.catalog.tiles.size()) {
  for (const TileSet& tiles : drawing.catalog.tile_sets) {
    if (std::count(tiles.begin(), tiles.end(), 1) == 1) {
      const auto tile = std::find(tiles.begin(), tiles.end(), 1) - tiles.begin();
      layer_of_tile_[tile] = static_cast<int>(layers_.size());
    }
    layers_.push_back(std::make_unique<Layer>(Layer{tiles, true}));
  }
}

const BitGrid& Layers::showing(int tile) {
  if (layer_of_tile_[tile] < 0) {
    layer_of_tile_[tile] = static_cast<int>(layers_.size());
    layers_.push_back(std::make_unique<Layer>(Layer{TileSet(layer_of_tile_.size())}));
    layers_.back()->tiles[tile] = 1;
  }
  return cells_of(layer_of_tile_[tile]);
}

void Layers::catch_up(Layer& layer) {
  const std::uint8_t* members = layer.tiles.empty() ? nullptr : layer.tiles.data();
  const bool blank_value = members != nullptr && members[0] != 0;
  if (layer.strokes_seen < 0) {
    layer.cells.reset(drawing_.size, blank_value);
    layer.strokes_seen = 0;
    layer.is_blank = true;
    in_use_.push_back(&layer);
  }
  const auto count = static_cast<int>(drawing_.strokes.size());
  for (int number = layer.strokes_seen; number < count; ++number) {
    const Stroke& stroke = drawing_.strokes[number];
    const bool value = members == nullptr ? stroke.is_route : members[stroke.tile] != 0;
    if (layer.is_blank && value == blank_value) continue;
    layer.is_blank = false;
    if (number >= first_undoable_) {
      stroke.shape.for_each_word([&](int y, int index, Word bits) {
        const Word before = layer.cells.row(y)[index];
        if (((value ? ~before : before) & bits) == 0) return;
        layer.changes.push_back({number, y * layer.cells.stride() + index, before});
      });
    }
    paint_shape(layer.cells, stroke.shape, value);
  }
  layer.strokes_seen = count;
}

void Layers::catch_up_painters(int tile) {
  if (painters_capacity_ < drawing_.size.area()) {
    painters_capacity_ = drawing_.size.area();
    painters_ = std::make_unique_for_overwrite<int[]>(painters_capacity_);
    painters_seen_ = 0;
  }
  if (tracks_painters_[tile] == 0) {
    tracks_painters_[tile] = 1;
    painters_seen_ = 0;
    painter_changes_.clear();
  }
  for (; painters_seen_ < std::ssize(drawing_.strokes); ++painters_seen_) {
    const Stroke& stroke = drawing_.strokes[painters_seen_];
    if (tracks_painters_[stroke.tile] == 0) continue;
    stroke.shape.for_each_cell([&](Point cell) {
      const int index = cell.y * drawing_.size.width + cell.x;
      if (painters_seen_ >= first_undoable_) {
        Change& change = painter_changes_.emplace_back(Change{painters_seen_, index, 0});
        // As bytes, since the cell may never have been written.
        std::memcpy(&change.before, &painters_[index], sizeof(int));
      }
      painters_[index] = stroke.instance;
    });
  }
}

bool Layers::shows(InstanceId instance, Point cell) {
  const int tile = drawing_.catalog.types[drawing_.instances[instance].type].tile;
  if (!showing(tile).test(cell)) return false;
  catch_up_painters(tile);
  const int index = cell.y * drawing_.size.width + cell.x;
  // Void also shows where nothing was ever painted.
  return tile == 0 ? drawing_.instances[instance].shape.contains(cell)
                   : painters_[index] == instance;
}

bool Layers::is_visible(InstanceId instance) {
  const Instance& tile = drawing_.instances[instance];
  constexpr int longest_scan = 64;
  if (tile.stroke_count == 1 && tile.shape.box.area() == 1 &&
      std::ssize(drawing_.strokes) - tile.first_stroke <= longest_scan) {
    return std::none_of(
        drawing_.strokes.begin() + tile.first_stroke + 1, drawing_.strokes.end(),
        [&](const Stroke& later) { return later.shape.contains(tile.shape.box.corner()); });
  }
  Point& last_seen = last_seen_at_[instance % last_seen_at_.size()];
  for (const Stroke& stroke : drawing_.strokes_of(tile)) {
    if (stroke.shape.contains(last_seen) && shows(instance, last_seen)) return true;
    const BitGrid& cells = showing(stroke.tile);
    bool visible = false;
    stroke.shape.for_each_word([&](int y, int index, Word bits) {
      for (bits &= cells.row(y)[index]; bits != 0 && !visible; bits &= bits - 1) {
        last_seen = {index * 64 + std::countr_zero(bits), y};
        visible = shows(instance, last_seen);
      }
    });
    if (visible) return true;
  }
  return false;
}

void Layers::set_eager(bool is_eager) {
  for (Layer* layer : eager_layers_) {
    if (is_eager) catch_up(*layer);
    layer->strokes_seen = static_cast<int>(drawing_.strokes.size());
    layer->is_eager = is_eager;
    layer->is_blank = false;
  }
}

void Layers::clear() {
  for (Layer* layer : in_use_) {
    if (layer->is_set && eager_layers_.size() < LayerPainter::most_grids &&
        std::find(eager_layers_.begin(), eager_layers_.end(), layer) == eager_layers_.end()) {
      eager_layers_.push_back(layer);
    }
    layer->strokes_seen = -1;
    layer->changes.clear();
  }
  in_use_.clear();
  shown_tiles_.clear();
  painters_seen_ = 0;
  painter_changes_.clear();
  trials_ = 0;
  first_undoable_ = never;
  set_eager(true);
  for (std::size_t number = 0; number < eager_layers_.size(); ++number)
    painter_.set_grid(number, eager_layers_[number]->cells, eager_layers_[number]->tiles);
}

void Layers::take_back(int strokes_kept) {
  const auto undo = [&](std::vector<Change>& changes, auto restore) {
    for (; !changes.empty() && changes.back().stroke >= strokes_kept; changes.pop_back()) {
      restore(changes.back());
    }
  };
  for (Layer* layer : in_use_) {
    undo(layer->changes,
         [&](const Change& change) { layer->cells.words()[change.index] = change.before; });
    layer->strokes_seen = std::min(layer->strokes_seen, strokes_kept);
  }
  undo(painter_changes_, [&](const Change& change) {
    std::memcpy(&painters_[change.index], &change.before, sizeof(int));
  });
  painters_seen_ = std::min(painters_seen_, strokes_kept);
  shown_tiles_.take_back(strokes_kept);
}

void Layers::begin_trial() {
  if (trials_++ > 0) return;
  first_undoable_ = static_cast<int>(drawing_.strokes.size());
  set_eager(false);
}

void Layers::end_trial() {
  if (--trials_ > 0) return;
  first_undoable_ = never;
  set_eager(true);
  for (Layer* layer : in_use_) layer->changes.clear();
  shown_tiles_.forget_changes();
  painter_changes_.clear();
}

}  // namespace mapgen
