// The first level of Rogue 3.6 (Michael Toy, Glenn Wichman and Ken Arnold, 1981), with the game's
// own sequence of random numbers. Those that it draws for things not shown here are drawn and
// discarded.
#include <vector>

#include "layouts/algorithms.hpp"
#include "layouts/shapes.hpp"

namespace mapgen::rogue36_layout {
namespace {

enum Setting : std::uint8_t { passages, loot };
constexpr std::array<SettingInfo, 2> settings = {{
    {"passages", SettingInfo::Form::number, 1, 0, 1, "0 leaves the rooms unjoined"},
    {"loot", SettingInfo::Form::number, 1, 0, 1, "0 spends no dice on what monsters carry"},
}};

enum Role : std::uint8_t { floor, wall_across, wall_down, door, passage, gold };
constexpr std::array<std::string_view, 6> roles = {"floor", "wall_across", "wall_down",
                                                   "door",  "passage",     "gold"};

constexpr Size screen = {80, 24};
constexpr Size slot_size = {26, 8};
constexpr int slots = 9;

// Sets of slots, a bit for each.
using Slots = unsigned;
constexpr Slots all_slots = (1 << slots) - 1;
constexpr std::array<Slots, slots> neighbours = {0b000'001'010, 0b000'010'101, 0b000'100'010,
                                                 0b001'010'001, 0b010'101'010, 0b100'010'100,
                                                 0b010'001'000, 0b101'010'000, 0b010'100'000};
constexpr bool holds(Slots set, int slot) { return ((set >> slot) & 1) != 0; }

// The game's generator, of which only 15 bits matter.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(static_cast<std::uint32_t>(seed)) {}

  // From 0 to sides - 1. A die with no sides is not cast.
  int roll(int sides) {
    if (sides <= 0) return 0;
    spend();
    return static_cast<int>((state_ % 32768 / 2) % static_cast<std::uint32_t>(sides));
  }
  void spend() { state_ = state_ * 11109 + 13849; }

  // One of a set that is not empty.
  int pick(Slots choices) {
    // Always four rounds, of which the surplus ones roll a throwaway copy. That avoids an
    // unpredictable branch.
    int choice = 0;
    Dice spare = *this;
    for (int seen = 1; seen <= 4; ++seen, choices &= choices - 1) {
      const bool takes = (spare.roll(seen) == 0) & (choices != 0);
      choice += (std::countr_zero(choices | 1U << slots) - choice) * static_cast<int>(takes);
      state_ += (spare.state_ - state_) * static_cast<std::uint32_t>(choices != 0);
    }
    return choice;
  }
  int roll_until_in(Slots wanted) {
    int slot = roll(slots);
    while (!holds(wanted, slot)) slot = roll(slots);
    return slot;
  }
  Point spot_in(Box room) {
    const int x = room.x + roll(room.width - 2) + 1;
    return {x, room.y + roll(room.height - 2) + 1};
  }

 private:
  std::uint32_t state_;
};

void spend_on_item(Dice& dice) {
  const int type = dice.roll(100);
  const int which = dice.roll(100);
  if (type >= 93) {
    dice.spend();
    if (which < 12) dice.spend();
  } else if (type >= 88) {
    if (which <= 17 || (which >= 56 && which <= 71)) dice.spend();
  } else if (type >= 72 && dice.roll(100) < 28) {
    dice.spend();
  }
}

void spend_on_monster(Dice& dice, Box room, std::optional<Point> treasure, bool may_carry) {
  Point spot = dice.spot_in(room);
  while (spot == treasure) spot = dice.spot_in(room);
  int species = dice.roll(10) - 4;
  if (species < 1) species = dice.roll(5) + 1;
  dice.spend();
  const int luck = dice.roll(100);
  if (may_carry && ((species == 1 && luck < 20) || (species == 5 && luck < 30))) {
    spend_on_item(dice);
  }
}

// One row of the screen.
struct Row {
  Word left = 0;
  Word right = 0;

  friend constexpr Row operator^(Row a, Row b) { return {a.left ^ b.left, a.right ^ b.right}; }
};

constexpr auto columns_before = [] {
  std::array<Row, screen.width + 1> rows{};
  for (int x = 1; x <= screen.width; ++x) rows[x] = {low_bits(x), x > 64 ? low_bits(x - 64) : 0};
  return rows;
}();

// Boxes that do not overlap. Each flips its columns at its top and again below its bottom, and one
// pass down the screen fills them all in, which is quicker than a pass for each.
class Boxes {
 public:
  void add(Box box) {
    const Row columns = columns_before[box.x] ^ columns_before[box.right()];
    flips_[box.y] = flips_[box.y] ^ columns;
    flips_[box.bottom()] = flips_[box.bottom()] ^ columns;
  }

  // Leaves this empty.
  void move_to(BitGrid& cells) {
    Word* words = cells.words().data();
    Row row;
    for (int y = 0; y < screen.height; ++y) {
      row = row ^ std::exchange(flips_[y], {});
      const Row both = {words[2 * y] | row.left, words[2 * y + 1] | row.right};
      words[2 * y] = both.left;
      words[2 * y + 1] = both.right;
    }
  }

 private:
  std::array<Row, screen.height + 1> flips_{};  // the last is never read
};

constexpr Point transposed(Point cell) { return {cell.y, cell.x}; }
constexpr Box transposed(Box box) { return {box.y, box.x, box.height, box.width}; }

std::string refusal(SettingValues /*values*/, Size size) {
  if (size == screen) return "";
  return "Rogue's level is exactly " + size_text(screen) + ", and this is " + size_text(size) +
         ": give it that size, or use layout grid for a level of any size";
}

class Rogue36 : public Layout {
 public:
  std::string run(const LayoutInput& input, Canvas& canvas) override {
    if (!is_whole_box(input))
      return "Rogue's level needs the whole of a box of " + size_text(screen);
    doors_.clear();
    gold_.clear();

    dice_ = Dice(input.map_seed);
    make_rooms(input.settings[loot] != 0);
    const bool joined = input.settings[passages] != 0;
    if (joined) join_rooms();

    hand_over(canvas, wall_across, {&across_});
    hand_over(canvas, wall_down, {&down_});
    hand_over(canvas, floor, {&floor_});
    if (joined) hand_over(canvas, passage, {&passages_[0], &passages_[1]});
    for (const Point cell : gold_) canvas.fill(gold, Box::at(cell));
    for (const Point cell : doors_) canvas.fill(door, Box::at(cell));
    return "";
  }

 private:
  void hand_over(Canvas& canvas, Role role, std::initializer_list<Boxes*> parts) {
    cells_.reset(screen);
    for (Boxes* part : parts) part->move_to(cells_);
    canvas.fill(role, cells_);
  }

  void make_rooms(bool with_loot) {
    junctions_ = 0;
    for (int left = dice_.roll(4); left > 0; --left) {
      junctions_ |= 1 << dice_.roll_until_in(~junctions_);
    }
    for (int slot = 0; slot < slots; ++slot) {
      const Box frame = {slot_size.width * (slot % 3) + 1, slot_size.height * (slot / 3),
                         slot_size.width, slot_size.height};
      if (holds(junctions_, slot)) {
        places_[slot] = Box::at(dice_.spot_in(frame));
      } else {
        places_[slot] = make_room(frame);
        furnish(places_[slot], with_loot);
      }
    }
  }

  Box make_room(Box frame) {
    dice_.spend();  // whether it is dark
    Box room;
    while (room.y == 0) {  // the top line is for messages
      room.width = dice_.roll(frame.width - 4) + 4;
      room.height = dice_.roll(frame.height - 4) + 4;
      room.x = frame.x + dice_.roll(frame.width - room.width);
      room.y = frame.y + dice_.roll(frame.height - room.height);
    }
    floor_.add(room.grown(-1));
    across_.add({room.x, room.y, room.width, 1});
    across_.add({room.x, room.bottom() - 1, room.width, 1});
    down_.add({room.x, room.y + 1, 1, room.height - 2});
    down_.add({room.right() - 1, room.y + 1, 1, room.height - 2});
    return room;
  }

  void furnish(Box room, bool with_loot) {
    std::optional<Point> treasure;
    if (dice_.roll(100) < 50) {
      dice_.spend();  // its worth
      treasure = gold_.emplace_back(dice_.spot_in(room));
    }
    if (dice_.roll(100) < (treasure ? 80 : 25)) spend_on_monster(dice_, room, treasure, with_loot);
  }

  // A spanning tree, and then up to four passages more.
  void join_rooms() {
    for (Slots left = junctions_; left != 0; left &= left - 1) {
      passages_[0].add(places_[std::countr_zero(left)]);
    }
    unjoined_ = neighbours;
    int hub = dice_.roll(slots);
    for (Slots tree = 1 << hub; tree != all_slots;) {
      if (const Slots outside = neighbours[hub] & ~tree; outside != 0) {
        const int next = dice_.pick(outside);
        tree |= 1 << next;
        dig(hub, next);
      } else {
        // The game may also roll a hub with no neighbour left to join, but then it just rolls
        // again.
        Slots rim = 0;
        for (int slot = 0; slot < slots; ++slot) {
          rim |= static_cast<Slots>((neighbours[slot] & ~tree) != 0) << slot;
        }
        hub = dice_.roll_until_in(tree & rim);
      }
    }
    for (int left = dice_.roll(5); left > 0; --left) {
      const int slot = dice_.roll(slots);
      if (unjoined_[slot] != 0) dig(slot, dice_.pick(unjoined_[slot]));
    }
  }

  // Works as if the passage ran rightwards; one that runs down is transposed. Arithmetic stands in
  // for branches here, as no processor can predict them.
  void dig(int one, int other) {
    unjoined_[one] &= ~(1 << other);
    unjoined_[other] &= ~(1 << one);
    const int apart = std::abs(one - other);
    const int first = (one + other - apart) / 2;
    const int second = first + apart;
    const int runs_down = apart / 3;
    const auto turned = [runs_down](auto place) {
      return std::array{place, transposed(place)}[runs_down];
    };

    const Box from = turned(places_[first]);
    const Box to = turned(places_[second]);
    const Point start = {from.right() - 1, place_on_side(from)};
    const Point end = {to.x, place_on_side(to)};
    const int gap = end.x - start.x - 1;
    const int bend = end.x - (dice_.roll(gap - 1) + 1);
    make_door(first, turned(start));
    make_door(second, turned(end));
    const int rise = std::abs(start.y - end.y);
    Boxes& legs = passages_[runs_down];
    legs.add(turned(Box{start.x + 1, start.y, bend - start.x - 1, 1}));
    legs.add(turned(Box{bend, (start.y + end.y - rise) / 2, 1, rise + 1}));
    legs.add(turned(Box{bend + 1, end.y, end.x - bend - 1, 1}));
  }

  int place_on_side(Box place) {
    return place.height == 1 ? place.y : place.y + dice_.roll(place.height - 2) + 1;
  }

  void make_door(int slot, Point cell) {
    if (holds(junctions_, slot)) return;
    dice_.spend();  // whether it is secret
    doors_.push_back(cell);
  }

  Dice dice_{0};
  Slots junctions_ = 0;  // slots with no room
  std::array<Box, slots> places_;
  std::array<Slots, slots> unjoined_{};
  Boxes floor_;
  Boxes across_;
  Boxes down_;
  std::array<Boxes, 2> passages_;  // across and down, kept apart since they can overlap
  BitGrid cells_;
  std::vector<Point> doors_;
  std::vector<Point> gold_;
};

}  // namespace

LayoutInfo info() {
  return {.name = "rogue36",
          .summary = "the first level of Rogue 3.6, seed for seed",
          .settings = settings,
          .roles = roles,
          .make = make_layout<Rogue36>,
          .refusal = refusal,
          .standard_size = screen};
}

}  // namespace mapgen::rogue36_layout
