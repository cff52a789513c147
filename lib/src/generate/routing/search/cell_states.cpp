#include "generate/routing/search/cell_states.hpp"

#include <algorithm>

namespace mapgen {
namespace {

// One row of a block: a number for each cell, or a bit for each.
using BlockRow = std::array<std::uint16_t, 16>;
using BlockBits = std::uint16_t;

constexpr BlockRow column_bits = [] {
  BlockRow bits{};
  for (std::size_t x = 0; x < bits.size(); ++x) bits[x] = static_cast<BlockBits>(1U << x);
  return bits;
}();

// Smooth hills from 0 to 255, a few cells across, over one block.
class Hills {
 public:
  void raise(std::uint64_t stream, Point corner) {
    for (int line = 0; line < std::ssize(lines_); ++line) {
      const std::uint64_t first =
          (corner.y / span + line) * std::uint64_t{65'536} + corner.x / span;
      std::array<int, 5> knots;
      for (int knot = 0; knot < std::ssize(knots); ++knot)
        knots[knot] = static_cast<int>(derive(stream, first + knot) >> 56);
      for (int x = 0; x < std::ssize(lines_[line]); ++x) {
        lines_[line][x] = static_cast<std::uint16_t>(knots[x / span] * (span - x % span) +
                                                     knots[x / span + 1] * (x % span));
      }
    }
  }
  // The extra price of a cell at this height. All in sixteen bits, so that eight fit in a vector
  // register.
  std::uint16_t toll_at(int x, int y) const {
    const auto down = static_cast<std::uint16_t>(y % span);
    const auto sum = static_cast<std::uint16_t>(lines_[y / span][x] * (span - down) +
                                                lines_[y / span + 1][x] * down);
    const auto height = static_cast<std::uint16_t>(sum / (span * span));
    return static_cast<std::uint16_t>(height * height) / std::uint16_t{400};
  }

 private:
  static constexpr int span = 4;
  std::array<BlockRow, 5> lines_{};  // the rows of knots, spread across
};

// The cells of a box that lie in a block.
class BoxRows {
 public:
  BoxRows(Box box, Box block) : part_(box.clipped(block).moved(Point{} - block.corner())) {
    if (!part_.empty()) bits_ = static_cast<BlockBits>(low_bits(part_.width) << part_.x);
  }
  BlockBits row(int y) const { return y >= part_.y && y < part_.bottom() ? bits_ : 0; }

 private:
  Box part_;
  BlockBits bits_ = 0;
};

BlockBits avoided_from(const CellStates::Task& task, Point first) {
  auto avoided = static_cast<BlockBits>(task.terrain.avoided->bits_at(first));
  for (BlockBits left = avoided; left != 0; left &= left - 1) {
    const int x = std::countr_zero(left);
    if (!task.terrain.avoids(first + Point{x, 0}, task.from, task.to)) avoided ^= column_bits[x];
  }
  return avoided;
}

}  // namespace

void CellStates::start(Size map) {
  const Size blocks{(map.width + side - 1) / side, (map.height + side - 1) / side};
  if (is_ready_.size() != blocks) {
    is_ready_.reset(blocks);
  } else {
    for (const Point block : ready_) is_ready_.clear(block);
  }
  ready_.clear();
  pitch_ = blocks.width * side;
  if (capacity_ < pitch_ * map.height) {
    capacity_ = pitch_ * map.height;
    cells_ = std::make_unique_for_overwrite<Cell[]>(capacity_);
  }
  height_ = map.height;
}

void CellStates::mark_surroundings(Point block) {
  const Box own = box_of(block);
  for (const Direction way : {north, east, south, west}) {
    const Point next = block + steps[way];
    if (!is_ready_.box().contains(next) || is_ready_.test(next)) continue;
    const Box strip = sides_of(own, 1 << way).box.moved(steps[way]);
    Cell* const first = at(strip.corner());
    if (way == north || way == south) {
      std::fill_n(first, side, unknown);
    } else {
      for (int y = 0; y < strip.height; ++y) first[y * pitch_] = unknown;
    }
  }
}

// Prices a block. Cells beside an obstacle are dearer, and those of an earlier route cheaper.
void CellStates::price_block(const Task& task, Point block) {
  is_ready_.set(block);
  ready_.push_back(block);
  mark_surroundings(block);
  const Box box = box_of(block);
  const bool winds = task.style == RouteStyle::winding;
  const bool is_elbow = task.style == RouteStyle::elbow;
  const Cell shared_price = is_elbow ? step_cost - 2 : step_cost;
  const Cell toll_beside_obstacle = winds ? 30 : is_elbow ? 6 : 0;
  Hills hills;
  if (winds) hills.raise(task.noise_stream, box.corner());
  const BoxRows open_ground(task.terrain.inner.grown(-1), box);
  const BoxRows goal(task.goal, box);
  const BoxRows around_from(task.from.around_walls(), box);
  const BoxRows around_to(task.to.around_walls(), box);

  // These have a cell more on each side.
  const auto passable_in = [&](int y) {
    return task.terrain.passable.bits_at({box.x - 1, box.y + y});
  };
  Word above = passable_in(-1);
  Word level = passable_in(0);
  for (int y = 0; y < box.height; ++y) {
    const Point first{box.x, box.y + y};
    const Word below = passable_in(y + 1);
    const Word upright = above & level & below;
    const auto roomy = static_cast<BlockBits>(upright & (upright >> 1) & (upright >> 2));
    const auto shared = static_cast<BlockBits>(
        (task.routed.row(first.y)[box.x >> 6] & task.walkable.row(first.y)[box.x >> 6]) >>
        (box.x & 63));
    const auto ordinary = static_cast<BlockBits>(
        open_ground.row(y) & ~(goal.row(y) | around_from.row(y) | around_to.row(y)));
    auto open = static_cast<BlockBits>(level >> 1);
    if (task.terrain.avoided != nullptr) open &= ~avoided_from(task, first);
    BlockRow row;
    for (int x = 0; x < side; ++x) {
      const auto unless = [&](BlockBits bits, Cell value) -> Cell {
        return (bits & column_bits[x]) == 0 ? value : 0;
      };
      const auto price = static_cast<Cell>(step_cost - shared_price + hills.toll_at(x, y) +
                                           unless(roomy, toll_beside_obstacle));
      row[x] = static_cast<Cell>(shared_price + unless(shared, price)) |
               unless(ordinary, is_special) | unless(open, closed);
    }
    std::copy(row.begin(), row.end(), at(first));
    above = std::exchange(level, below);
  }
}

}  // namespace mapgen
