// Flight finds all that one move under gravity leads to. docs/side-view.md states the rules.
//
// There are two walkers. The sure one does only what any real game allows, and the bold one at
// least all that a real game allows, so a proof takes its wins from the first and its traps from
// the second.
//
// A move begins on many rests of one row at once. All who are then in the air, in the same row and
// at the same moment of the arc, are a few Flocks: words of positions in one band. A step to the
// side is a shift, and entering a row is a mask. Only a flyer who touches a key, a goal or a portal
// is handled by itself. flight.cpp has the arcs, and flight_contact.cpp what happens on the way.
//
// To draw an arc, the same code runs with `traces` set. Each flyer is then a Flock of its own, and
// leaves a trail.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "walk/side/bands.hpp"

namespace mapgen::side {

enum class Daring : std::uint8_t { sure, bold };

// How one search departs from its World.
struct Variation {
  Marks denied = 0;  // keys that are never taken
  Marks sought = 0;  // if there are any, touching one of these keys wins, and the goal does not
  BitGrid* swept = nullptr;  // gains each position on the last level that a flyer falls through
};

// Positions in one row of a band, for a walker who holds something.
struct Rests {
  int band = 0;
  int y = 0;
  Word cells = 0;
  Marks held = 0;
  int trail = -1;  // of a landing that is traced: the last position before it
};

// Reuse one, and it allocates nothing.
class Flight {
 public:
  struct Trail {
    Position at;
    int previous = -1;
    int length = 0;
    bool is_journey = false;  // it came here by a portal or stairs
  };
  struct Outcome {
    std::vector<Rests> landings;  // they may repeat, and lie outside the cores of their bands
    std::vector<int> things;      // that were touched, and may repeat
    bool wins = false;
    int winning_trail = -1;
    Marks winning_held = 0;  // at the end of that trail
    std::vector<Trail> trails;
  };

  // The bands must last until the next reset.
  void reset(Bands& bands, const Variation& variation);

  // An outcome lasts until the next call. A bold one lacks the sure moves, which that walker has
  // too. To be traced, a move must begin on one position.
  const Outcome& move(const Rests& from, Daring daring, bool traces = false);
  // Where a walker comes to rest who is put there.
  const Outcome& begin(const Rests& at, Daring daring, bool traces = false);

  // Since the reset.
  std::int64_t work() const { return work_; }
  // Whether some flight had too many ways of taking keys to follow, so that outcomes lack some.
  bool has_overflowed() const { return has_overflowed_; }

 private:
  // A flyer here could go off the end of the word in its next beat.
  static constexpr Word band_edges = Word{7} | Word{7} << 61;

  struct Flock {
    Word first = 0;   // sure: those one column wide. Bold: those with a side step in hand
    Word second = 0;  // sure: the left columns of those two wide. Bold: those without a step
    Marks held = 0;
    int band = 0;
    int strips = 0;
    int thing = -1;  // they have touched this, and are followed only to see if they survive
    int trail = -1;

    bool empty() const { return (first | second) == 0; }
    Flock with(Word first_word, Word second_word = 0) const {
      return {first_word, second_word, held, band, strips, thing, trail};
    }
  };
  using Flocks = std::vector<Flock>;

  // A walker who has lost its floor or come through a portal, and has yet to come to rest.
  struct Arrival {
    Flock flock;
    int y = 0;
  };
  struct Contact {
    Marks keys = 0;
    bool has_goal = false;
  };
  // The beats at each depth below the top of a flight.
  struct Arc {
    JumpPower power;
    int bold_leap = 0;
    std::vector<int> sure_beats;
    std::vector<int> bold_beats;
  };

  const Strip& strip(const Flock& flock, int y) const { return bands_->strip(flock.strips, y); }
  Word columns(const Flock& flock) const {
    return flock.first | flock.second | (is_bold_ ? 0 : flock.second << 1);
  }
  void plot(Arc& arc, JumpPower power, int depths) const;
  template <typename Move>
  const Outcome& with_each_power(const Rests& from, Daring daring, bool traces, Move move);
  template <typename Change>
  void advance(Flocks& flocks, int y, Change change);

  void step_off(const Flock& from, int y);
  void jump_surely(const Flock& from, int y);
  void jump_boldly(const Flock& from, int y);
  bool jump_plainly(const Flock& from, int y);
  void peak(const Flocks& flocks, int y);
  void fall(const Flock& flock, int top, int first_depth = 0);
  void descend(int top, int first_depth);
  template <bool is_bold>
  int glide(Flock& flock, int top, int depth);
  void enter(Flocks& flocks, int y);
  void beat(Flocks& flocks, int y);
  void side_step(Flocks& flocks, int y, bool refills);
  void enter(Flock& flock, int y);
  void settle_arrivals();

  void enter_one_by_one(const Flock& flyers, int y);
  void enter_notable(const Flock& flyer, int y);
  void sweep(const Flock& flock, int y) const;
  void take_grips(Flock& flock, int y);
  void stop(const Flock& flock, Word cells, int y);
  void stop_notable(Flock walker, int y);
  void land(const Flock& flock, Word cells, int y);
  Contact touch(const Flock& flyer, Word cells, int y, int height);
  void win(const Flock& flyer, int y);
  void take_portals(const Flock& flyer, int y);
  void add_arrival(const Flock& walker, int y);
  Flock holding(Flock flock, Marks held);
  Flock flock_at(Position at, const Flock& like);
  void tidy(Flocks& flocks, int y);
  void spill(Flock& flock);
  int extend_trail(const Flock& flyer, int y);

  Bands* bands_ = nullptr;
  Variation variation_;
  std::vector<Arc> arcs_;  // the walker's own, and then those of World::grants
  const Arc* arc_ = nullptr;
  int body_ = 1;
  int deepest_landing_ = 0;
  bool is_bold_ = false;
  bool traces_ = false;
  bool is_untidy_ = false;  // `spawned_` has flocks, or some are near the edge of their band
  bool has_overflowed_ = false;
  std::int64_t work_ = 0;

  Outcome outcome_;
  // For each row, modulo their number: no landing in it comes after this one.
  std::array<std::size_t, 64> latest_landings_{};
  Flocks rising_;
  Flocks falling_;
  Flocks spawned_;
  std::vector<Flocks> rows_;  // of a bold jump
  std::vector<Arrival> arrivals_;
  PairIndex arrived_;
  std::vector<int> touched_;  // the things of the latest touch()
};

}  // namespace mapgen::side
