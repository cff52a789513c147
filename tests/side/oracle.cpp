// Each moment of a move is a small record, and a move is a search over such records. There are no
// bit grids here, and nothing is shared with the library.
#include "side/oracle.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace mapgen::test {
namespace {

constexpr SideState won{-1, -1, -1};

bool is_one_of(char cell, std::string_view kinds) {
  return kinds.find(cell) != std::string_view::npos;
}

class Rules {
 public:
  explicit Rules(const SideLevel& level) : level_(level), body_(level.gravity.body) {}

  int wrapped(int x) const {
    return level_.wraps ? (x % level_.width() + level_.width()) % level_.width() : x;
  }
  char at(int x, int y, int held) const {
    if (wrapped(x) < 0 || wrapped(x) >= level_.width()) return '#';
    if (y < 0 || y >= level_.height()) return y < 0 ? '.' : 'A';
    const char cell = level_.rows[y][wrapped(x)];
    if (cell != 'R' && cell != 'B') return cell;
    return (held & (cell == 'R' ? 1 : 2)) != 0 ? '.' : '#';
  }
  bool fits(int x, int y, int held) const {
    for (int up = 0; up < body_; ++up) {
      if (is_one_of(at(x, y - up, held), "#A")) return false;
    }
    return true;
  }
  bool has_floor(int x, int y, int held) const {
    const char below = at(x, y + 1, held);
    return is_one_of(below, "#=T") || (below == 'H' && at(x, y, held) != 'H');
  }
  bool rests(int x, int y, int held) const {
    return fits(x, y, held) && (has_floor(x, y, held) || is_one_of(at(x, y, held), "Hw"));
  }
  // The keys as bits, and 4 for the goal.
  int touched(int x, int y, int height) const {
    int found = 0;
    for (int up = 0; up < height; ++up) {
      const char cell = at(x, y - up, 0);
      found |= cell == 'r' ? 1 : cell == 'b' ? 2 : cell == '>' ? 4 : 0;
    }
    return found;
  }

 protected:
  const SideLevel& level_;
  int body_;
};

// All that one move leads to, for one walker with one jump.
class Mover : Rules {
 public:
  Mover(const SideLevel& level, JumpPower power, bool is_bold, std::set<SideState>& ends)
      : Rules(level),
        jump_(power.jump),
        leap_(power.leap + (is_bold && power.jump > 0 ? level.gravity.spare : 0)),
        is_bold_(is_bold),
        ends_(ends) {}

  void arrive(int x, int y, int held) {
    if (!is_new({0, wrapped(x), y, held})) return;
    if (!rests(x, y, held)) return fall({x, 1, y, held}, 0);
    const int found = touched(x, y, body_);
    if ((found & 4) != 0) {
      ends_.insert(won);
    } else if ((found & ~held) != 0) {
      arrive(x, y, held | found);
    } else {
      ends_.insert({wrapped(x), y, held});
    }
  }

  void move(int x, int y, int held) {
    arrive(x - 1, y, held);
    arrive(x + 1, y, held);
    if (!is_one_of(at(x, y + 1, held), "#=")) {
      rests(x, y + 1, held) ? arrive(x, y + 1, held) : fall({x, 1, y + 1, held}, 1);
    }
    if (is_one_of(at(x, y, held), "Hw")) {
      if (rests(x, y - 1, held)) {
        arrive(x, y - 1, held);
      } else {
        for (const Flyer flyer : enter({x, 1, y - 1, held})) peak(flyer);
      }
    }
    take_portal(x, y, held);
    if (is_bold_ && jump_ > 0) rise_boldly({x, 1, y, held}, jump_, leap_ / 2 + 1);
    if (!is_bold_ && has_floor(x, y, held) && at(x, y, held) != 'w')
      rise({x, 1, y, held}, jump_, 0);
  }

 private:
  struct Flyer {
    int x = 0;
    int width = 1;
    int y = 0;
    int held = 0;
    bool has_step = true;
  };

  bool is_new(std::array<int, 8> moment) { return seen_.insert(moment).second; }
  bool is_new(int stage, Flyer flyer, int first, int second) {
    return is_new(
        {stage, wrapped(flyer.x), flyer.width, flyer.y, flyer.held, flyer.has_step, first, second});
  }

  // Of the beats from `first` on, those that lie at this depth.
  int beats_at(int depth, int first, int last) const {
    int count = 0;
    for (int k = -leap_; jump_ > 0 && leap_ > 0 && k <= last; k += 2) {
      const int square = leap_ * leap_;
      const int sure = std::max(1, (jump_ * k * k + square - 1) / square);
      const int bold = k <= leap_ ? jump_ * k * k / square : jump_ * (2 * k - leap_) / leap_;
      if (k >= first && (is_bold_ ? bold : sure) == depth) ++count;
    }
    return count;
  }

  void take_portal(int x, int y, int held) {
    if (at(x, y, held) != 'O') return;
    for (const Point other : level_.cells_of('O')) {
      if (other != Point{wrapped(x), y}) arrive(other.x, other.y, held);
    }
  }

  // Those who fly on.
  std::vector<Flyer> enter(Flyer flyer) {
    const int right = flyer.x + flyer.width - 1;
    if (!fits(flyer.x, flyer.y, flyer.held) || !fits(right, flyer.y, flyer.held)) return {};
    const int height = body_ + (is_bold_ ? 1 : 0);
    const int found = touched(flyer.x, flyer.y, height) | touched(right, flyer.y, height);
    if ((found & 4) != 0) ends_.insert(won);
    if ((found & 4) != 0 && !is_bold_) return {};
    std::vector<Flyer> flyers;
    for (int taken = 0; taken <= 3; ++taken) {
      if (is_bold_ ? (taken & ~found) != 0 : taken != found) continue;
      Flyer next = flyer;
      next.held |= taken;
      if (is_bold_) take_portal(next.x, next.y, next.held);
      for (const int x : {next.x, right}) {
        for (int y = next.y; y >= next.y - (is_bold_ ? body_ : 0) && fits(x, y, next.held); --y) {
          if (is_one_of(at(x, y, next.held), "Hw")) arrive(x, y, next.held);
        }
      }
      if (at(next.x, next.y, 0) != 'w' && at(right, next.y, 0) != 'w') flyers.push_back(next);
    }
    return flyers;
  }

  // Where a sure beat or a bold side step can leave a flyer.
  std::vector<Flyer> steer(Flyer flyer) {
    std::vector<Flyer> flyers;
    const auto add = [&](int x, int width, bool has_step) {
      for (const Flyer next : enter({x, width, flyer.y, flyer.held, has_step}))
        flyers.push_back(next);
    };
    if (is_bold_) {
      flyers.push_back(flyer);
      for (const int side : {-1, 1}) {
        if (flyer.has_step) add(flyer.x + side, 1, false);
      }
      return flyers;
    }
    for (int x = flyer.x; x < flyer.x + flyer.width; ++x) {
      add(x, 1, true);
      for (const int left : {x - 1, x}) {
        if (fits(left, flyer.y - 1, flyer.held) && fits(left + 1, flyer.y - 1, flyer.held))
          add(left, 2, true);
      }
    }
    return flyers;
  }

  // Into the flyer's row, which is at that depth.
  void fall(Flyer flyer, int depth) {
    const int beats = beats_at(depth, 1, leap_ * (depth + 2));
    for (const Flyer next : enter(flyer))
      drift(next, depth, beats + (is_bold_ && leap_ > 0 ? 1 : 0));
  }

  void drift(Flyer flyer, int depth, int turns) {
    if (!is_new(1, flyer, depth, turns)) return;
    if (turns > 0) {
      for (Flyer next : steer(flyer)) {
        next.has_step = next.has_step || turns > 1;
        drift(next, depth, turns - 1);
      }
      return;
    }
    bool has_landed = false;
    for (int x = flyer.x; x < flyer.x + flyer.width; ++x) {
      if (!has_floor(x, flyer.y, flyer.held)) continue;
      has_landed = true;
      if (depth <= level_.gravity.fall.value_or(depth)) arrive(x, flyer.y, flyer.held);
    }
    ++flyer.y;
    if (!has_landed) fall(flyer, depth + 1);
  }

  void peak(Flyer flyer) {
    const auto is_spiked = [&](int x) { return at(x, flyer.y - body_, flyer.held) == 'A'; };
    if (is_spiked(flyer.x) || is_spiked(flyer.x + flyer.width - 1)) return;
    for (const int x : {flyer.x - 1, flyer.x + 1}) {
      const bool stands = fits(x, flyer.y, flyer.held) && has_floor(x, flyer.y, flyer.held);
      if (flyer.width == 1 && stands && !is_spiked(x)) arrive(x, flyer.y, flyer.held);
    }
    fall(flyer, 0);
  }

  void rise(Flyer flyer, int depth, int beats_taken) {
    if (depth == 0 || !is_new(2, flyer, depth, beats_taken)) return;
    if (beats_taken < beats_at(depth, -leap_, 0)) {
      for (const Flyer next : steer(flyer)) rise(next, depth, beats_taken + 1);
      return;
    }
    --flyer.y;
    for (const Flyer next : enter(flyer)) {
      peak(next);
      rise(next, depth - 1, 0);
    }
  }

  void rise_boldly(Flyer flyer, int rises, int side_steps) {
    flyer.has_step = true;
    if (!is_new(3, flyer, rises, side_steps)) return;
    fall(flyer, 0);
    if (side_steps > 0) {
      for (const Flyer next : steer(flyer)) rise_boldly(next, rises, side_steps - 1);
    }
    --flyer.y;
    if (rises == 0) return;
    for (const Flyer next : enter(flyer)) rise_boldly(next, rises - 1, side_steps);
  }

  int jump_;
  int leap_;
  bool is_bold_;
  std::set<SideState>& ends_;
  std::set<std::array<int, 8>> seen_;
};

std::set<SideState> moves_from(const SideLevel& level, SideState state, bool is_bold) {
  std::set<SideState> ends;
  if (state == won) return ends;
  Mover(level, level.gravity.power, is_bold, ends).move(state.x, state.y, state.held);
  if (level.boots && (state.held & 2) != 0) {
    Mover(level, *level.boots, is_bold, ends).move(state.x, state.y, state.held);
  }
  return ends;
}

}  // namespace

SideVerdict judge_plainly(const SideLevel& level) {
  SideVerdict verdict;
  std::map<SideState, std::set<SideState>> sure_moves;
  std::vector<std::set<SideState>> first_rests;
  for (const bool is_bold : {false, true}) {
    std::set<SideState>& reached = is_bold ? verdict.boldly_reached : verdict.surely_reached;
    reached = verdict.surely_reached;
    for (const Point start : level.cells_of('@')) {
      std::set<SideState> rests;
      Mover(level, level.gravity.power, is_bold, rests).arrive(start.x, start.y, 0);
      reached.insert(rests.begin(), rests.end());
      if (!is_bold) first_rests.push_back(rests);
    }
    for (std::vector open(reached.begin(), reached.end()); !open.empty();) {
      const SideState state = open.back();
      open.pop_back();
      if (!sure_moves.contains(state)) sure_moves[state] = moves_from(level, state, false);
      std::set<SideState> ends = sure_moves[state];
      if (is_bold) ends.merge(moves_from(level, state, true));
      for (const SideState end : ends) {
        if (reached.insert(end).second) open.push_back(end);
      }
    }
  }
  std::set winning{won};
  const auto has_win = [&](const std::set<SideState>& states) {
    return std::ranges::any_of(states, [&](SideState state) { return winning.contains(state); });
  };
  for (std::size_t known = 0; std::exchange(known, winning.size()) != winning.size();) {
    for (const auto& [state, ends] : sure_moves) {
      if (has_win(ends)) winning.insert(state);
    }
  }
  verdict.winnable = !first_rests.empty() && std::ranges::all_of(first_rests, has_win);
  verdict.never_stuck = verdict.winnable && std::ranges::includes(winning, verdict.boldly_reached);
  verdict.might_win = verdict.boldly_reached.erase(won) > 0;
  verdict.surely_reached.erase(won);
  return verdict;
}

}  // namespace mapgen::test
