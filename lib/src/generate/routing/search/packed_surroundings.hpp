// A fast path for HeadingAStar, which asks the same of every cell that it expands.
//
// RouteLayers::around() reads three rows of four grids. Here a row of a small block has all its
// planes side by side in one word, so three loads give every window. What depends only on a cell's
// row or column is in short tables. A block is packed when the search first comes to it, so a
// search still costs what it sees, and not what the map holds.
#pragma once

#include <optional>
#include <vector>

#include "generate/routing/route_line.hpp"
#include "generate/routing/surroundings.hpp"

namespace mapgen {

class PackedSurroundings {
  // With three neighbours on each side, a row of one plane fits in 16 bits.
  static constexpr int width = 8;
  static constexpr int height = 16;
  static constexpr int road_reach = 3;

  struct Block {
    unsigned place = 0;  // in `numbers_`
    bool has_roads = false;
    std::array<std::uint8_t, width> column_jitter{};
    std::array<std::uint8_t, height> row_jitter{};
    // These begin one cell before the block.
    std::array<std::int16_t, width + 2> column_gaps{};
    std::array<std::int16_t, height + 2> row_gaps{};
    std::array<Word, height + 2> rows{};
    std::array<std::uint16_t, height + 2 * road_reach> roads{};
  };

 public:
  struct Source {
    RouteLayers layers;
    const Terrain& terrain;
    const RouteEnd& from;
    const RouteEnd& to;
    Box aim;
    const BitGrid* crossable = nullptr;  // null without bridges
    bool shuns_roads = false;
    std::optional<std::uint64_t> jitter_stream;
  };

  // It lasts until another is asked for.
  class Cell {
   public:
    Cell(const Block& block, unsigned x, unsigned y) : block_(block), x_(x), y_(y) {
      constexpr Word three_of_each = 0x0007'0007'0007'0007;
      const Word* const rows = &block.rows[y];
      const auto row = [&](int down) { return (rows[down] >> x) & three_of_each; };
      around_ = {row(0) + 8 * (row(1) + 8 * row(2))};
    }

    Surroundings around() const { return around_; }
    // The cells that need a closer look: those on the map's edge or out of bounds, and those that
    // may be avoided, bridged or the wall of an end.
    Window special() const { return around_.planes >> 48; }
    // 0 or 1 for its row, and the same for its column.
    int jitter() const { return block_.column_jitter[x_] + block_.row_jitter[y_]; }
    // The steps to the aim, from this cell or a neighbour.
    int gap(Point offset) const {
      return block_.column_gaps[x_ + 1 + offset.x] + block_.row_gaps[y_ + 1 + offset.y];
    }
    // What a step that way adds to them.
    int gap_change(Direction way) const {
      return is_sideways(way)
                 ? block_.column_gaps[x_ + 1 + steps[way].x] - block_.column_gaps[x_ + 1]
                 : block_.row_gaps[y_ + 1 + steps[way].y] - block_.row_gaps[y_ + 1];
    }
    // How many cells of road lie two or three cells off, in its row and in its column.
    std::array<int, 2> roads_beside() const {
      if (!block_.has_roads) return {};
      std::array<int, 2> counts{};
      for (const int place : {0, 1, 2 * road_reach - 1, 2 * road_reach}) {
        counts[0] += (block_.roads[y_ + road_reach] >> (x_ + place)) & 1;
        counts[1] += (block_.roads[y_ + place] >> (x_ + road_reach)) & 1;
      }
      return counts;
    }

   private:
    const Block& block_;
    std::size_t x_;
    std::size_t y_;
    Surroundings around_;
  };

  // Forgets the last search.
  void start(Box bounds);
  // For a cell within the bounds, counted from their corner.
  [[gnu::always_inline]] Cell at(const Source& source, unsigned x, unsigned y) {
    const unsigned place = y / height * columns_ + x / width;
    if (numbers_[place] < 0) [[unlikely]]
      pack(source, place);
    return {blocks_[numbers_[place]], x % width, y % height};
  }

 private:
  void pack(const Source& source, unsigned place);
  static void pack_rows(const Source& source, Box box, Block& block);
  void lay_jitter(std::uint64_t stream, Box own, Block& block) const;

  Box bounds_;
  unsigned columns_ = 0;
  std::size_t places_ = 0;
  std::vector<int> numbers_;  // for each place in the bounds, its block or -1
  PodVector<Block> blocks_;
};

}  // namespace mapgen
