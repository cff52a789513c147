// The part of Flight that follows steps, jumps and falls.
#include "walk/side/flight.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace mapgen::side {
namespace {

constexpr Word beside(Word cells) { return cells << 1 | cells >> 1; }

}  // namespace

void Flight::reset(Bands& bands, const Variation& variation) {
  bands_ = &bands;
  variation_ = variation;
  const World& world = bands.world();
  body_ = world.gravity.body;
  deepest_landing_ = world.gravity.fall.value_or(std::numeric_limits<int>::max());
  has_overflowed_ = false;
  work_ = 0;
  int height = 0;
  for (const Level& level : world.levels) height = std::max(height, level.size().height);
  if (arcs_.size() <= world.grants.size()) arcs_.resize(world.grants.size() + 1);
  for (std::size_t index = 0; index <= world.grants.size(); ++index) {
    const JumpPower power = index == 0 ? world.gravity.power : world.grants[index - 1].power;
    plot(arcs_[index], power, height + power.jump + 2);
  }
}

// The sure arc is a parabola, rounded down the screen. The bold one is rounded up it, and goes on
// along its tangent below the height at which it began, as in a game that caps the speed of a fall.
void Flight::plot(Arc& arc, JumpPower power, int depths) const {
  const std::int64_t jump = power.jump;
  const std::int64_t leap = power.leap;
  const std::int64_t bold = leap + (jump > 0 ? bands_->world().gravity.spare : 0);
  arc.power = power;
  arc.bold_leap = static_cast<int>(bold);
  const auto count = [&](std::vector<int>& beats, std::int64_t reach, auto depth_of) {
    beats.assign(depths, 0);
    if (jump == 0 || reach == 0) return;
    for (std::int64_t k = 2 - reach % 2; depth_of(k) < depths; k += 2) {
      ++beats[static_cast<std::size_t>(depth_of(k))];
    }
  };
  count(arc.sure_beats, leap,
        [&](std::int64_t k) { return (jump * k * k + leap * leap - 1) / (leap * leap); });
  count(arc.bold_beats, bold, [&](std::int64_t k) {
    return k <= bold ? jump * k * k / (bold * bold) : jump * (2 * k - bold) / bold;
  });
}

template <typename Move>
const Flight::Outcome& Flight::with_each_power(const Rests& from, Daring daring, bool traces,
                                               Move move) {
  is_bold_ = daring == Daring::bold;
  traces_ = traces;
  outcome_.landings.clear();
  outcome_.things.clear();
  outcome_.trails.clear();
  outcome_.wins = false;
  outcome_.winning_trail = -1;
  Flock flock{from.cells, 0, from.held, from.band, bands_->strips_for(from.band, from.held)};
  if (traces) flock.trail = extend_trail(flock, from.y);
  const std::span<const World::Grant> grants = bands_->world().grants;
  for (std::size_t index = 0; index <= grants.size(); ++index) {
    if (index > 0 && (grants[index - 1].marks & from.held) == 0) continue;
    arc_ = &arcs_[index];
    arrivals_.clear();
    move(flock);
    settle_arrivals();
  }
  return outcome_;
}

const Flight::Outcome& Flight::begin(const Rests& at, Daring daring, bool traces) {
  return with_each_power(at, daring, traces, [&](const Flock& flock) { add_arrival(flock, at.y); });
}

const Flight::Outcome& Flight::move(const Rests& from, Daring daring, bool traces) {
  return with_each_power(from, daring, traces, [&](const Flock& flock) {
    step_off(flock, from.y);
    if (is_bold_) {
      jump_boldly(flock, from.y);
    } else {
      jump_surely(flock, from.y);
    }
    const Word notable = flock.first & strip(flock, from.y).notable;
    for (Word left = notable; left != 0; left &= left - 1) {
      take_portals(flock.with(left & -left), from.y);
    }
  });
}

void Flight::settle_arrivals() {
  // Settling one can add more.
  for (std::size_t next = 0; next < arrivals_.size();) {
    const auto [flock, y] = arrivals_[next++];
    if ((flock.first & strip(flock, y).rests()) != 0) {
      stop(flock, flock.first, y);
    } else {
      fall(flock, y);
    }
  }
}

// Sideways, down and up.
void Flight::step_off(const Flock& from, int y) {
  const auto step = [&](Word cells, int to_y) {
    const Word rests = strip(from, to_y).rests();
    stop(from, cells & rests, to_y);
    return from.with(cells & ~rests & strip(from, to_y).allowed);
  };
  fall(step(beside(from.first), y), y);
  fall(step(from.first & strip(from, y).droppable, y + 1), y, 1);
  const Flock climbers = step(from.first & strip(from, y).grip, y - 1);
  if (climbers.empty()) return;
  rising_.assign(1, climbers);
  enter(rising_, y - 1);
  peak(rising_, y - 1);
}

void Flight::jump_surely(const Flock& from, int y) {
  const auto [jump, leap] = arc_->power;
  const Word jumpers = from.first & strip(from, y).floor & ~strip(from, y).water;
  if (jumpers == 0) return;
  rising_.assign(1, from.with(jumpers));
  for (int risen = 0; risen < jump && !rising_.empty(); ++risen) {
    // The way up mirrors the way down, and with an even leap one beat lies at the very top.
    const bool has_top_beat = risen == jump - 1 && leap > 0 && leap % 2 == 0;
    const int beats = arc_->sure_beats[jump - risen] + (has_top_beat ? 1 : 0);
    for (int count = 0; count < beats; ++count) beat(rising_, y - risen);
    enter(rising_, y - risen - 1);
    peak(rising_, y - risen - 1);
  }
}

// The same as jump_boldly(), where nothing can part the flock. False if something could. Ladders
// are left to the falls, which begin by entering each of these positions again.
bool Flight::jump_plainly(const Flock& from, int y) {
  const int jump = arc_->power.jump;
  std::array<Word, JumpPower::most + 1> rows;
  std::fill_n(rows.begin(), jump + 1, 0);
  for (int round = 0; round <= arc_->bold_leap / 2 + 1; ++round) {
    Word below = from.first;
    for (int risen = 0; risen <= jump && below != 0; ++risen) {
      below = rows[risen] |= (beside(rows[risen]) | below) & strip(from, y - risen).allowed;
    }
    work_ += 1 + jump / 2;
  }
  for (int risen = 0; risen <= jump; ++risen) {
    const Strip& here = strip(from, y - risen);
    if ((rows[risen] & (band_edges | here.water | here.bold_notable)) != 0) return false;
  }
  for (int risen = 0; risen <= jump; ++risen) fall(from.with(rows[risen]), y - risen);
  return true;
}

// After each round, rows_[i] holds those who have risen i rows with at most that many side steps.
void Flight::jump_boldly(const Flock& from, int y) {
  const int jump = arc_->power.jump;
  if (jump == 0 || (!traces_ && jump_plainly(from, y))) return;
  if (std::ssize(rows_) <= jump) rows_.resize(jump + 1);
  for (int risen = 0; risen <= jump; ++risen) rows_[risen].clear();
  rows_[0].push_back(from);
  for (int round = 0; round <= arc_->bold_leap / 2 + 1; ++round) {
    for (int risen = 0; risen <= jump; ++risen) {
      Flocks& row = rows_[risen];
      if (round > 0) side_step(row, y - risen, true);
      if (risen == 0) continue;
      if (rows_[risen - 1].empty()) break;
      for (Flock flock : rows_[risen - 1]) {
        enter(flock, y - risen);
        row.push_back(flock);
      }
      tidy(row, y - risen);
    }
  }
  for (int risen = 0; risen <= jump; ++risen) {
    falling_ = rows_[risen];
    descend(y - risen, 0);
  }
}

// The jump ends in this row: a flyer mounts the column beside it, or falls.
void Flight::peak(const Flocks& flocks, int y) {
  falling_.clear();
  for (const Flock& flock : flocks) {
    const Strip& here = strip(flock, y);
    const Word safe = ~here.spiked;
    const Flock left = flock.with(flock.first & safe, flock.second & safe & safe >> 1);
    stop(left, beside(left.first) & here.fits & here.floor & safe, y);
    falling_.push_back(left);
  }
  descend(y, 0);
}

void Flight::fall(const Flock& flock, int top, int first_depth) {
  if (flock.empty()) return;
  falling_.clear();
  falling_.push_back(flock);
  descend(top, first_depth);
}

// What descend() does, for one flock and in registers, for as long as nothing can part it. Gives
// the depth of the row where something could, or -1 once all have landed or died.
template <bool is_bold>
int Flight::glide(Flock& flock, int top, int depth) {
  const int* const beats = (is_bold ? arc_->bold_beats : arc_->sure_beats).data();
  const bool steers = arc_->bold_leap > 0;
  Word first = flock.first;
  Word second = flock.second;
  for (;; ++depth) {
    const int y = top + depth;
    const Strip& here = strip(flock, y);
    const Word second_allowed = is_bold ? here.allowed : here.allowed & here.allowed >> 1;
    Word one = first & here.allowed;
    Word two = second & second_allowed;
    if ((one | two) == 0) return -1;
    work_ += 1 + beats[depth];
    if constexpr (is_bold) {
      for (int left = beats[depth]; left > 0; --left) {
        one |= std::exchange(two, 0) | (beside(one) & here.allowed);
      }
      two |= steers ? beside(one) & here.allowed : 0;
    } else {
      const Word above = strip(flock, y - 1).fits;
      for (int left = beats[depth]; left > 0; --left) {
        one |= two | two << 1;
        two = (one | one >> 1) & above & above >> 1 & second_allowed;
      }
    }
    const Word covered = one | two | (is_bold ? 0 : two << 1);
    if ((covered & (band_edges | here.water | (is_bold ? here.bold_notable : here.notable))) != 0) {
      flock = flock.with(first, second);
      return depth;
    }
    const Word floor = here.floor;
    const bool has_grip = (covered & (is_bold ? here.bold_grip : here.grip)) != 0;
    if (variation_.swept != nullptr) sweep(flock.with(covered), y);
    if (has_grip) {
      Flock reaching = flock.with(covered);
      take_grips(reaching, y);
    }
    if ((covered & floor) != 0 && depth <= deepest_landing_) land(flock, covered & floor, y);
    first = one & ~floor;
    second = two & ~(is_bold ? floor : floor | floor >> 1);
  }
}

// Follows `falling_` until each has landed or died. Nothing fits in the row below the level.
void Flight::descend(int top, int first_depth) {
  const std::vector<int>& beats = is_bold_ ? arc_->bold_beats : arc_->sure_beats;
  for (int depth = first_depth;; ++depth) {
    if (!traces_ && falling_.size() == 1) {
      depth =
          is_bold_ ? glide<true>(falling_[0], top, depth) : glide<false>(falling_[0], top, depth);
      if (depth < 0) return;
    }
    const int y = top + depth;
    enter(falling_, y);
    if (falling_.empty()) return;
    if (is_bold_) {
      // Each beat refills the hand, so a refill follows every step but the last.
      for (int left = arc_->bold_leap > 0 ? beats[depth] : -1; left >= 0; --left) {
        side_step(falling_, y, left > 0);
      }
    } else {
      for (int left = beats[depth]; left > 0; --left) beat(falling_, y);
    }
    for (Flock& flock : falling_) {
      if (variation_.swept != nullptr) sweep(flock, y);
      const Word floor = strip(flock, y).floor;
      const Word landed = columns(flock) & floor;
      if (landed == 0) continue;
      if (depth <= deepest_landing_) stop(flock, landed, y);
      flock.first &= ~floor;
      flock.second &= ~(is_bold_ ? floor : floor | floor >> 1);
    }
  }
}

template <typename Change>
void Flight::advance(Flocks& flocks, int y, Change change) {
  Word all = 0;
  for (Flock& flock : flocks) {
    change(flock);
    all |= flock.first | flock.second;
  }
  if (is_untidy_ || traces_ || (all & band_edges) != 0) {
    tidy(flocks, y);
  } else if (all == 0) {
    flocks.clear();
  }
}

void Flight::enter(Flocks& flocks, int y) {
  advance(flocks, y, [&](Flock& flock) { enter(flock, y); });
}

// A sure flyer narrows to either of its columns, and may then widen to a neighbour.
void Flight::beat(Flocks& flocks, int y) {
  advance(flocks, y, [&](Flock& flock) {
    const Word above = strip(flock, y - 1).fits;
    flock.first = columns(flock);
    flock.second = (flock.first | flock.first >> 1) & above & above >> 1;
    enter(flock, y);
  });
}

// A bold flyer may spend the step that it has in hand.
void Flight::side_step(Flocks& flocks, int y, bool refills) {
  advance(flocks, y, [&](Flock& flock) {
    Flock moved = refills ? flock.with(beside(flock.first)) : flock.with(0, beside(flock.first));
    enter(moved, y);
    flock.first |= moved.first;
    flock.second |= moved.second;
    if (refills) flock = flock.with(flock.first | flock.second);
  });
}

// Leaves in the flock those who fly on as they were. Others go to `spawned_`.
inline void Flight::enter(Flock& flock, int y) {
  ++work_;
  const Strip& here = strip(flock, y);
  flock.first &= here.allowed;
  flock.second &= is_bold_ ? here.allowed : here.allowed & here.allowed >> 1;
  const Word notable = is_bold_ ? here.bold_notable : here.notable;
  const Word covered = columns(flock);
  if ((covered & (notable | (is_bold_ ? here.bold_grip : here.grip))) == 0) return;
  if ((covered & notable) != 0) {
    const Word second = is_bold_ ? notable : notable | notable >> 1;
    enter_one_by_one(flock.with(flock.first & notable, flock.second & second), y);
    flock.first &= ~notable;
    flock.second &= ~second;
  }
  take_grips(flock, y);
}

}  // namespace mapgen::side
