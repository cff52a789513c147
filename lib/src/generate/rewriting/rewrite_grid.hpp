// The scratch copy of a shape's tiles that a `rewrite` block works on, and a log of its changes.
//
// Cells are numbered row by row, with a margin as wide as the largest rule. The margin is outside
// the shape, like any hole in it, so a rule's cells are fixed offsets and no test looks for an
// edge.
#pragma once

#include <span>
#include <vector>

#include "base/pod_vector.hpp"
#include "grid/shape.hpp"
#include "map/rewrite_rules.hpp"

namespace mapgen {

class RewriteGrid {
 public:
  // What a rule put in a cell.
  struct Mark {
    int cell = 0;
    int rule = 0;
    int symbol = 0;
    TileIndex tile = 0;
  };

  // `shown` has the tiles of a whole map of that width.
  void reset(const RuleClasses& classes, int margin, const Shape& shape,
             std::span<const TileIndex> shown, int map_width);

  Box box() const { return box_; }
  int stride() const { return stride_; }
  int cell_count() const { return static_cast<int>(tiles_.size()); }
  int offset_of(Point step) const { return step.y * stride_ + step.x; }
  // Points count from the corner of the shape's box.
  int cell_at(Point point) const { return first_ + offset_of(point); }
  Point point_of(int cell) const { return {(cell - first_) % stride_, (cell - first_) / stride_}; }

  int class_count() const { return rule_classes_->count(); }
  const std::uint8_t* classes() const { return classes_.data(); }
  // A thing changes only its cell's class, and this stays its ground.
  TileIndex tile(int cell) const { return tiles_[cell]; }

  void paint(const Mark& mark) {
    const std::uint8_t number = rule_classes_->of(mark.tile);
    classes_[mark.cell] = number;
    log_.push_back(mark.cell);
    if (rule_classes_->is_thing(number)) {
      things_.push_back(mark);
    } else {
      tiles_[mark.cell] = mark.tile;
      painters_[mark.cell] = {mark.rule, mark.symbol};
    }
  }

  // Calls visit(Point, Mark) for each cell whose tile is not what it was, apart from things.
  template <typename Visit>
  void for_each_net_change(Visit visit) const {
    for (int y = 0; y < box_.height; ++y) {
      for (int x = 0, cell = cell_at({0, y}); x < box_.width; ++x, ++cell) {
        if (tiles_[cell] == original_tiles_[cell]) continue;
        visit(Point{x, y}, Mark{cell, painters_[cell].rule, painters_[cell].symbol, tiles_[cell]});
      }
    }
  }
  const PodVector<Mark>& things() const { return things_; }

  // How many cells have been painted in all, and the last few of them.
  std::int64_t time() const { return forgotten_ + log_.size(); }
  // A MatchList that is further behind than this searches the whole grid again, which is quicker.
  int log_length() const { return 64 + cell_count() / 8; }
  std::span<const int> last_painted(std::int64_t count) const {
    return {log_.end() - count, log_.end()};
  }
  void trim_log();

 private:
  struct Painter {
    int rule;
    int symbol;
  };

  const RuleClasses* rule_classes_ = nullptr;
  Box box_;
  int stride_ = 0;
  int first_ = 0;
  std::vector<std::uint8_t> classes_;
  std::vector<TileIndex> tiles_;
  std::vector<TileIndex> original_tiles_;
  std::vector<Painter> painters_;
  PodVector<Mark> things_;
  PodVector<int> log_;
  std::int64_t forgotten_ = 0;
};

}  // namespace mapgen
