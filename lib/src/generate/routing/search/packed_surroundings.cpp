#include "generate/routing/search/packed_surroundings.hpp"

#include <algorithm>

namespace mapgen {

void PackedSurroundings::start(Box bounds) {
  for (const Block& block : blocks_) numbers_[block.place] = -1;
  blocks_.clear();
  bounds_ = bounds;
  columns_ = (bounds.width + width - 1) / width;
  places_ = std::size_t{columns_} * ((bounds.height + height - 1) / height);
  if (numbers_.size() < places_) numbers_.resize(places_, -1);
}

// `box` is the block with a neighbour on each side.
void PackedSurroundings::pack_rows(const Source& source, Box box, Block& block) {
  const RouteLayers& layers = source.layers;
  constexpr Word all = 0xffff;
  const Box on_map = box.clipped(layers.passable.box());
  block.rows.fill(all | all << 48);
  // All the grids have one size, so a row lies at the same place in each: in two words, of which
  // one may be off the map.
  const std::ptrdiff_t stride = layers.passable.stride();
  const int low = std::max(box.x >> 6, 0);
  const int high = std::min<int>((box.x >> 6) + 1, stride - 1);
  const int shift = box.x & 63;
  const Word inside = low_bits(on_map.width) << (on_map.x - box.x);
  const auto read_row = [&](const BitGrid& grid, int y) {
    const Word* const row = grid.words().data() + y * stride;
    return (row[low] >> shift | row[high] << 1 << (63 - shift)) & inside;
  };
  for (int y = on_map.y; y < on_map.bottom(); ++y) {
    const auto read = [&](const BitGrid& grid) { return read_row(grid, y); };
    block.rows[y - box.y] = layers.classify(read, all).planes | all << 48;
  }

  // Calls visit(first cell, the row's word, the part's bits) for each row that the part meets.
  const auto for_each_row = [&](Box part, auto visit) {
    part = part.clipped(box);
    if (part.empty()) return;
    const Word bits = low_bits(part.width) << (part.x - box.x);
    for (int y = part.y; y < part.bottom(); ++y)
      visit(Point{box.x, y}, block.rows[y - box.y], bits);
  };
  for_each_row(source.terrain.inner, [&](Point first, Word& row, Word bits) {
    const Word bridged = source.crossable != nullptr ? row & source.crossable->bits_at(first) : 0;
    row ^= (bits & ~bridged) << 48;
  });
  for (const RouteEnd* end : {&source.from, &source.to}) {
    if (end->unblocked() == nullptr) continue;
    for_each_row(end->shape().box, [&](Point first, Word& row, Word bits) {
      row |= (bits & ~read_row(*end->unblocked(), first.y)) << 48;
    });
  }
  if (const Marks* const avoided = source.terrain.avoided) {
    for_each_row(box, [&](Point first, Word& row, Word) { row |= avoided->bits_at(first) << 48; });
  }
}

// Hashing is dear, so it copies from a neighbour that is packed already: one above or below has the
// same columns, and one beside has the same rows.
inline void PackedSurroundings::lay_jitter(std::uint64_t stream, Box own, Block& block) const {
  const auto packed_at = [&](std::size_t place) {
    return place < places_ && numbers_[place] >= 0 ? &blocks_[numbers_[place]] : nullptr;
  };
  const Block* above = packed_at(block.place - columns_);
  if (above == nullptr) above = packed_at(block.place + columns_);
  if (above != nullptr) {
    block.column_jitter = above->column_jitter;
  } else {
    for (int x = 0; x < width; ++x) block.column_jitter[x] = derive(stream, own.x + x) >> 63;
  }
  const Block* beside = own.x > bounds_.x ? packed_at(block.place - 1) : nullptr;
  if (beside == nullptr && own.right() < bounds_.right()) beside = packed_at(block.place + 1);
  if (beside != nullptr) {
    block.row_jitter = beside->row_jitter;
  } else {
    for (int y = 0; y < own.height; ++y) block.row_jitter[y] = derive(~stream, own.y + y) >> 63;
  }
}

void PackedSurroundings::pack(const Source& source, unsigned place) {
  numbers_[place] = static_cast<int>(blocks_.size());
  Block& block = *blocks_.extend(1);
  block.place = place;
  const Box own = Box{bounds_.x + static_cast<int>(place % columns_) * width,
                      bounds_.y + static_cast<int>(place / columns_) * height, width, height}
                      .clipped(bounds_);
  pack_rows(source, own.grown(1), block);

  const auto lay_gaps = [](std::span<std::int16_t> gaps, int first, int aim_first, int aim_length) {
    const auto ahead = static_cast<std::int16_t>(aim_first - first);
    const auto behind = static_cast<std::int16_t>(first - aim_first - aim_length + 1);
    for (int index = 0; index < std::ssize(gaps); ++index) {
      gaps[index] = std::max({std::int16_t{0}, static_cast<std::int16_t>(ahead - index),
                              static_cast<std::int16_t>(behind + index)});
    }
  };
  lay_gaps(block.column_gaps, own.x - 1, source.aim.x, source.aim.width);
  lay_gaps(block.row_gaps, own.y - 1, source.aim.y, source.aim.height);

  block.column_jitter = {};
  block.row_jitter = {};
  if (source.jitter_stream) lay_jitter(*source.jitter_stream, own, block);
  const RouteLayers& layers = source.layers;
  const Box reach = own.grown(road_reach);
  block.has_roads = source.shuns_roads && layers.routed.any(reach.clipped(layers.routed.box()));
  for (int y = 0; block.has_roads && y < reach.height; ++y) {
    const Point first{reach.x, reach.y + y};
    block.roads[y] =
        static_cast<std::uint16_t>(layers.routed.bits_at(first) & layers.walkable.bits_at(first));
  }
}

}  // namespace mapgen
