#include "walk/side/bands.hpp"

#include <bit>

namespace mapgen::side {

void Bands::reset(const World& world) {
  world_ = &world;
  bands_.clear();
  first_bands_.clear();
  first_numbers_.assign(1, 0);
  strips_.clear();
  variants_.clear();
  variant_strips_.clear();
  if (features_.size() < world.levels.size()) features_.resize(world.levels.size());
  for (int number = 0; number < std::ssize(world.levels); ++number) {
    const Level& level = world.levels[number];
    const Size size = level.size();
    FeatureGrids& grids = features_[number];
    for (BitGrid* const grid : {&grids.locks, &grids.touchable, &grids.portals}) grid->reset(size);
    bool has_locks = false;
    for (const Feature& feature : level.features) {
      const bool is_lock = feature.role == Feature::Role::lock;
      const bool is_portal = feature.role == Feature::Role::portal;
      (is_lock ? grids.locks : is_portal ? grids.portals : grids.touchable).set(feature.cell);
      has_locks |= is_lock;
    }
    first_bands_.push_back(static_cast<int>(bands_.size()));
    first_numbers_.push_back(first_numbers_.back() + size.area() + size.width);
    for (int x = 0; x < size.width; x += band_core) {
      const Word core = low_bits(std::min(band_core, size.width - x)) << band_margin;
      Band band{number, x - band_margin, size.height, core};
      for (int y = 0; has_locks && !band.has_locks && y < size.height; ++y) {
        band.has_locks = window(grids.locks, band, y) != 0;
      }
      bands_.push_back(band);
    }
  }
  plain_strips_.assign(bands_.size(), -1);
}

// A level that wraps is unrolled, as often as it takes to fill the word.
Word Bands::window(const BitGrid& grid, const Band& band, int y) const {
  if (!world_->levels[band.level].wraps) return grid.bits_at({band.left, y});
  Word bits = 0;
  for (int bit = 0; bit < 64;) {
    const int x = wrapped(band.left + bit, grid.width());
    bits |= grid.bits_at({x, y}) << bit;
    bit += grid.width() - x;
  }
  return bits;
}

// Above the level is air, below it is deadly, and beyond its sides is solid.
Bands::Cells Bands::read_cells(int band, int y, Word shut) const {
  const Band& where = bands_[band];
  const Level& level = world_->levels[where.level];
  const Word inside = low_bits(level.size().width - where.left) & all_bits
                                                                      << std::max(0, -where.left);
  const Word outside = level.wraps ? 0 : ~inside;
  if (y < 0) return {.solid = outside};
  if (y >= where.height) return {.solid = outside, .deadly = all_bits};

  const FeatureGrids& grids = features_[where.level];
  Word solid = outside | window(level.solid, where, y);
  const Word locks = where.has_locks ? window(grids.locks, where, y) : 0;
  for (Word left = locks; left != 0; left &= left - 1) {
    const int bit = std::countr_zero(left);
    for (const Feature& feature : level.features_at(position_of(band, bit, y).cell)) {
      if (feature.role == Feature::Role::lock) solid |= ((shut >> feature.number) & 1) << bit;
    }
  }
  const auto read = [&](const BitGrid& grid) { return window(grid, where, y) & ~solid; };
  return {solid,
          read(level.ladder),
          read(level.platform),
          read(level.soft),
          read(level.water),
          read(level.deadly),
          read(level.barred),
          read(grids.touchable),
          read(grids.portals)};
}

int Bands::find_strips(int band, Marks held) {
  if (!bands_[band].has_locks) return plain_strips_[band] = add_strips(band, 0);
  const Word shut = world_->shut_locks(held);
  const auto [variant, is_new] = variants_.insert(shut, band);
  if (is_new) variant_strips_.push_back(add_strips(band, shut));
  return variant_strips_[variant];
}

// All rows from -2 upwards are alike, and the strip of the row below the level is empty.
int Bands::add_strips(int band, Word shut) {
  const int body = world_->gravity.body;
  const int height = bands_[band].height;
  const int top = -2 - body;
  cells_.clear();
  for (int y = top; y <= height; ++y) cells_.push_back(read_cells(band, y, shut));

  const int row_zero = static_cast<int>(strips_.size()) + 2;
  for (int y = -2; y < height; ++y) {
    const Cells& feet = cells_[y - top];
    const Cells& below = cells_[y - top + 1];
    const Cells& overhead = cells_[y - top - body];
    Strip strip;
    strip.floor = below.solid | below.platform | (below.ladder & ~feet.ladder);
    strip.fits = all_bits;
    strip.notable = feet.portal;
    strip.bold_grip = overhead.ladder | overhead.water;
    Word barred = below.barred & strip.floor;
    for (int up = 0; up < body; ++up) {
      const Cells& cells = cells_[y - top - up];
      strip.fits &= ~(cells.solid | cells.deadly);
      strip.notable |= cells.touchable;
      strip.bold_grip |= cells.ladder | cells.water;
      barred |= cells.barred;
    }
    strip.allowed = strip.fits & ~barred;
    strip.grip = feet.ladder | feet.water;
    strip.water = feet.water;
    strip.droppable = ~(below.solid | (below.platform & ~below.soft));
    strip.spiked = overhead.deadly;
    strip.bold_notable = strip.notable | overhead.touchable;
    strips_.push_back(strip);
  }
  strips_.emplace_back();
  return row_zero;
}

}  // namespace mapgen::side
