// A World, cut up so that a flight reads one word for each question that it asks of a row.
//
// A band is 32 columns of a level, its core, with 16 more on either side. One row of it is a Strip,
// in which a bit stands for a position: the cell of the walker's feet. Since bands overlap, a jump
// nearly always ends in the band where it began, and its cost does not depend on the map's width.
// Strips depend on which locks are shut, and are made when first asked for.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/pair_index.hpp"
#include "walk/side/world.hpp"

namespace mapgen::side {

constexpr int band_core = 32;
constexpr int band_margin = 16;

struct Strip {
  Word fits = 0;     // no cell of the body is solid or deadly
  Word allowed = 0;  // it fits, and is not barred
  Word floor = 0;
  Word grip = 0;  // the feet are in ladder or water
  Word water = 0;
  Word droppable = 0;     // the cell below is not solid, nor a platform that is not soft
  Word spiked = 0;        // the cell over the head is deadly
  Word notable = 0;       // the body covers a key, a goal or a thing, or the feet a portal
  Word bold_notable = 0;  // likewise, with one row more overhead
  Word bold_grip = 0;     // ladder or water is at most `body` rows above the feet

  Word rests() const { return fits & (floor | grip); }
};

// Reuse one, and it allocates nothing.
class Bands {
 public:
  struct Band {
    int level = 0;
    int left = 0;  // the column of bit 0
    int height = 0;
    Word core = 0;
    bool has_locks = false;
  };
  // A column, as a bit in the core of a band.
  struct Place {
    int band = 0;
    int bit = 0;
  };

  // The world must not change until the next reset.
  void reset(const World& world);
  const World& world() const { return *world_; }
  const Band& operator[](int band) const { return bands_[band]; }
  std::int64_t strip_count() const { return std::ssize(strips_); }

  Place place_of(Position at) const {
    return {first_bands_[at.level] + at.cell.x / band_core, band_margin + at.cell.x % band_core};
  }
  Position position_of(int band, int bit, int y) const {
    const int level = bands_[band].level;
    return {level, {wrapped(bands_[band].left + bit, world_->levels[level].size().width), y}};
  }

  // A different number, below 2^32, for each position from the row above a level downwards.
  Word number_of(Position at) const {
    const Word width = world_->levels[at.level].size().width;
    return first_numbers_[at.level] + static_cast<Word>(at.cell.y + 1) * width + at.cell.x;
  }

  // Where a band's strips are, for a walker who holds that.
  int strips_for(int band, Marks held) {
    const bool is_known = !bands_[band].has_locks && plain_strips_[band] >= 0;
    return is_known ? plain_strips_[band] : find_strips(band, held);
  }
  // For any row down to the first below the level. It lasts until strips_for() is next called.
  const Strip& strip(int strips, int y) const { return strips_[strips + std::max(y, -2)]; }

 private:
  // One row of a band, as cells.
  struct Cells {
    Word solid = 0;
    Word ladder = 0;
    Word platform = 0;
    Word soft = 0;
    Word water = 0;
    Word deadly = 0;
    Word barred = 0;
    Word touchable = 0;
    Word portal = 0;
  };
  struct FeatureGrids {
    BitGrid locks;
    BitGrid touchable;
    BitGrid portals;
  };

  static int wrapped(int x, int width) {
    return x >= 0 && x < width ? x : (x % width + width) % width;
  }
  Word window(const BitGrid& grid, const Band& band, int y) const;
  Cells read_cells(int band, int y, Word shut) const;
  int find_strips(int band, Marks held);
  int add_strips(int band, Word shut);

  const World* world_ = nullptr;
  std::vector<Band> bands_;
  std::vector<int> first_bands_;  // of each level
  std::vector<Word> first_numbers_;
  std::vector<FeatureGrids> features_;
  std::vector<Strip> strips_;
  std::vector<int> plain_strips_;  // of each band without locks, or -1
  PairIndex variants_;             // a band with locks, and those that are shut
  std::vector<int> variant_strips_;
  std::vector<Cells> cells_;
};

}  // namespace mapgen::side
