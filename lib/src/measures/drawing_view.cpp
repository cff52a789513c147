#include "measures/drawing_view.hpp"

#include <utility>

#include "drawing/replay.hpp"

namespace mapgen {

DrawingView::DrawingView(const Drawing& drawing, Layers& layers)
    : drawing_(drawing), layers_(layers) {
  for (const TileIndex tile : drawing.catalog.legend) {
    has_rule_[static_cast<int>(drawing.catalog.tiles[tile].rule)] = true;
  }
}

void DrawingView::look_at(InstanceId instance, std::int64_t attempts) {
  scope_ = instance;
  attempts_ = attempts;
  work_ = 0;
  walkable_ = nullptr;
  knows_covered_ = false;
}

const BitGrid& DrawingView::cut_out(const BitGrid* whole, BitGrid& part) const {
  if (scope_ == 0) return *whole;
  const Shape& shape = drawing_.instances[scope_].shape;
  shape.copy_to(part, shape.box);
  part.keep(*whole, shape.box.corner());
  return part;
}

const BitGrid& DrawingView::walkable() {
  if (walkable_ == nullptr) walkable_ = &cut_out(&layers_.cells_of(walkable_set), walkable_part_);
  return *walkable_;
}

Topology DrawingView::topology() const {
  return scope_ == 0 ? drawing_.catalog.topology : Topology{drawing_.catalog.topology.moves};
}

std::span<const InstanceId> DrawingView::matches_of(const Reference& reference) {
  matches_.take_back(0);
  return matches_.find(drawing_, reference, scope_, work_);
}

std::int64_t DrawingView::count_structures(const Reference& reference) {
  std::int64_t count = 0;
  for (const InstanceId match : matches_of(reference)) {
    if (!drawing_.is_tile(drawing_.instances[match]) || layers_.is_visible(match)) ++count;
  }
  return count;
}

std::int64_t DrawingView::count_cells(const Reference& tile) {
  std::int64_t count = 0;
  for (const int type : tile.types) {
    count += cut_out(&layers_.showing(drawing_.catalog.types[type].tile), shown_part_).count();
  }
  return count;
}

void DrawingView::find(const Reference& reference, Targets& targets) {
  targets.clear();
  const Box area = scope_ == 0 ? Box::of(drawing_.size) : drawing_.instances[scope_].shape.box;
  const auto add = [&](Point cell) {
    if (area.contains(cell)) targets.cells.push_back(cell - area.corner());
  };
  for (const InstanceId match : matches_of(reference)) {
    const Instance& instance = drawing_.instances[match];
    const int tile = drawing_.catalog.types[instance.type].tile;
    if (tile < 0) {
      instance.walled_shape().for_each_cell(add);
    } else {
      const bool cell_by_cell = drawing_.catalog.tiles[tile].walkable();
      layers_.for_each_shown(match, [&](Point cell) {
        add(cell);
        if (cell_by_cell) targets.end_group();
      });
    }
    targets.end_group();
  }
  work_ += std::ssize(targets.cells);
}

std::span<const Tile> DrawingView::legend() {
  const Catalog& catalog = drawing_.catalog;
  if (legend_.empty()) {
    for (const TileIndex tile : catalog.legend) legend_.push_back(catalog.tiles[tile]);
  }
  return legend_;
}

const BitGrid& DrawingView::showing(int tile) {
  return cut_out(&layers_.showing(drawing_.catalog.legend[tile]), shown_part_);
}

// Replays the map only if a thing was painted on a cell that once had a rule, which is rare.
void DrawingView::find_covered_rules() {
  covered_.clear();
  rule_cells_.reset(drawing_.size);
  for (const Stroke& stroke : drawing_.strokes) {
    const Tile& tile = drawing_.catalog.tiles[stroke.tile];
    if (tile.is_thing && stroke.shape.meets(rule_cells_)) {
      replay(drawing_, replayed_, {.ids = false, .structures = false});
      return covered_.find(replayed_);
    }
    if (tile.holds_under_things()) paint_shape(rule_cells_, stroke.shape, true);
  }
}

const BitGrid& DrawingView::in_play(int tile) {
  if (!std::exchange(knows_covered_, true)) find_covered_rules();
  if (covered_.empty()) return showing(tile);
  rule_cells_ = showing(tile);
  covered_.add_to(rule_cells_, tile,
                  scope_ == 0 ? Point{} : drawing_.instances[scope_].shape.box.corner());
  return rule_cells_;
}

std::optional<bool> DrawingView::are_graphs_kept() {
  return graph_check_.find_fault(drawing_, layers_.cells_of(walkable_set), scope_, work_) ==
         GraphCheck::Fault::none;
}

const Quest* DrawingView::quest() const {
  const std::optional<Quest>& quest = drawing_.catalog.quest;
  return scope_ == 0 && quest ? &*quest : nullptr;
}

const Gravity* DrawingView::gravity() const {
  const std::optional<Gravity>& gravity = drawing_.catalog.gravity;
  return gravity ? &*gravity : nullptr;
}

}  // namespace mapgen
