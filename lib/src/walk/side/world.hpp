// A World is a stack of maps under gravity, as plain data: all that the moves depend on.
//
// It knows no tiles and no names. What a walker holds is a word with a bit, a mark, for each thing
// that can be picked up. Keys of one tile share a mark, unless some lock counts them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/portals.hpp"

#include "map/gravity.hpp"
#include "walk/position.hpp"

namespace mapgen::side {

using Marks = Word;

// Something in a cell that acts on the walker. A cell may have several.
struct Feature {
  enum class Role : std::uint8_t {
    lock,    // `number` is its kind, below 64
    key,     // its mark
    goal,    // no number
    thing,   // one that the caller asks about: is it touched?
    portal,  // or stairs: indexes World::portals
  };

  Point cell;
  Role role = Role::goal;
  int number = 0;
};

struct Level {
  BitGrid solid;  // with its locks open
  BitGrid ladder;
  BitGrid platform;  // soft ones too
  BitGrid soft;
  BitGrid water;
  BitGrid deadly;
  BitGrid barred;                 // a move that touches one of these, or stands on it, is dropped
  std::vector<Feature> features;  // sorted by sort_features()
  bool wraps = false;

  // All air.
  void reset(Size size) {
    for (BitGrid* const grid : {&solid, &ladder, &platform, &soft, &water, &deadly, &barred}) {
      grid->reset(size);
    }
    features.clear();
  }
  Size size() const { return solid.size(); }
  void sort_features() {
    std::ranges::sort(features, [](const Feature& a, const Feature& b) {
      if (a.cell != b.cell) return reads_before(a.cell, b.cell);
      return a.role != b.role ? a.role < b.role : a.number < b.number;
    });
  }
  std::span<const Feature> features_at(Point cell) const {
    return std::ranges::equal_range(features, cell, reads_before, &Feature::cell);
  }
};

struct World {
  // A kind of lock is open while all of its needs are met.
  struct Need {
    int lock = 0;
    Marks marks = 0;
    std::int64_t count = 1;  // of their worth
  };
  struct Grant {
    JumpPower power;
    Marks marks = 0;  // any of them gives it
  };
  // A range of `destinations`.
  struct Portal {
    int first = 0;
    int end = 0;
  };

  Gravity gravity;
  std::vector<Level> levels;
  std::vector<int> worths;  // of each mark
  std::vector<Need> needs;
  std::vector<Grant> grants;
  std::vector<Portal> portals;
  std::vector<Position> destinations;
  std::vector<Position> starts;
  Marks held_at_start = 0;
  int thing_count = 0;
  bool touch_suffices = false;  // a thing counts even if the flight that touches it ends in death

  // All but the levels, whose grids keep their memory.
  void clear() {
    worths.clear();
    needs.clear();
    grants.clear();
    portals.clear();
    destinations.clear();
    starts.clear();
    held_at_start = 0;
    thing_count = 0;
    touch_suffices = false;
  }
  std::int64_t worth_of(Marks marks) const {
    std::int64_t sum = 0;
    for (Marks left = marks; left != 0; left &= left - 1) {
      sum += worths[std::countr_zero(left)];
    }
    return sum;
  }
  bool is_met(const Need& need, Marks held) const {
    return worth_of(held & need.marks) >= need.count;
  }
  JumpPower highest_jump(Marks held) const {
    JumpPower highest = gravity.power;
    for (const Grant& grant : grants) {
      if ((grant.marks & held) != 0 && grant.power.jump > highest.jump) highest = grant.power;
    }
    return highest;
  }
  // A bit for each kind of lock.
  Word shut_locks(Marks held) const {
    Word shut = 0;
    for (const Need& need : needs) shut |= is_met(need, held) ? 0 : Word{1} << need.lock;
    return shut;
  }
};

}  // namespace mapgen::side
