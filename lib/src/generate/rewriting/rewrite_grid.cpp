#include "generate/rewriting/rewrite_grid.hpp"

#include <algorithm>

#include "drawing/shown_tiles.hpp"

namespace mapgen {

void RewriteGrid::reset(const RuleClasses& classes, int margin, const Shape& shape,
                        std::span<const TileIndex> shown, int map_width) {
  rule_classes_ = &classes;
  box_ = shape.box;
  stride_ = box_.width + margin;
  first_ = margin * stride_ + margin;
  // In whole words, for a search of the whole grid.
  const int count = (2 * first_ + box_.height * stride_ + 63) / 64 * 64;
  classes_.assign(count, 0);
  tiles_.assign(count, 0);
  painters_.resize(count);
  for_each_row_run(shape, [&](Point start, int length) {
    const TileIndex* row = &shown[start.y * map_width + start.x];
    const int cell = cell_at(start - box_.corner());
    std::copy_n(row, length, &tiles_[cell]);
    std::transform(row, row + length, &classes_[cell],
                   [&](TileIndex tile) { return classes.of(tile); });
  });
  original_tiles_ = tiles_;
  things_.clear();
  log_.clear();
  forgotten_ = 0;
}

void RewriteGrid::trim_log() {
  const int kept = log_length();
  if (log_.size() < 8 * std::int64_t{kept}) return;
  std::copy_n(log_.end() - kept, kept, log_.begin());
  forgotten_ += log_.size() - kept;
  log_.truncate(kept);
}

}  // namespace mapgen
