// The drunkard's walk: diggers stagger about until enough is floor.
#include <vector>

#include "grid/regions.hpp"
#include "layouts/algorithms.hpp"
#include "layouts/shapes.hpp"

namespace mapgen::walk_layout {
namespace {

enum Setting : std::uint8_t { fill, walkers };
constexpr std::array<SettingInfo, 2> settings = {{
    {"fill", SettingInfo::Form::percent, 40, 1, 100, "how much becomes floor"},
    {"walkers", SettingInfo::Form::number, 4, 1, 1'000'000, "diggers that share the work"},
}};

enum Role : std::uint8_t { wall, floor };
constexpr std::array<std::string_view, 2> roles = {"wall", "floor"};

// A walker that digs nothing for this many steps jumps to the newest floor beside rock. A plain
// random walk would need the square of a narrow shape's length.
constexpr int most_idle_steps = 24;

std::string refusal(SettingValues /*values*/, Size size) {
  if (size.width >= 3 && size.height >= 3) return "";
  return "a walk needs at least 3x3 cells, to have a wall around its floor, and this is " +
         size_text(size);
}

class Walk : public Layout {
 public:
  std::string run(const LayoutInput& input, Canvas& canvas) override {
    random_ = Random(input.stream);
    find_interior(input, interior_);
    const std::int64_t room = interior_.count();
    if (room == 0) return "a walk needs a shape with at least 3x3 cells together: enlarge it";
    const std::int64_t area = input.shape != nullptr ? input.shape->count() : input.size.area();
    const std::int64_t wanted = std::min(room, (area * input.settings[fill] + 50) / 100);
    rock_ = interior_;

    // Each piece gets its share, dug outwards from its middle cell in reading order.
    cells_seen_.assign(pieces_.label(interior_), 0);
    for (const Run& run : pieces_.runs()) {
      const int size = pieces_.sizes()[run.region];
      const int to_middle = size / 2 - cells_seen_[run.region];
      cells_seen_[run.region] += run.right - run.left;
      if (to_middle < 0 || to_middle >= run.right - run.left) continue;
      const std::int64_t share = std::max<std::int64_t>(1, size * wanted / room);
      const Point start = {(run.left + run.right) / 2, run.y};
      if (!dig_piece(start, share, input.settings[walkers], canvas)) return "";
    }

    interior_.remove(rock_);
    find_rest(input, interior_, rock_);
    canvas.fill(wall, rock_);
    canvas.fill(floor, interior_);
    return "";
  }

 private:
  // Every walker sets out from floor, so the piece ends as one region.
  bool dig_piece(Point start, std::int64_t share, std::int64_t walkers_left, Canvas& canvas) {
    trail_.clear();
    dig(start);
    std::int64_t left = share - 1;
    for (walkers_left = std::min(walkers_left, left); walkers_left > 0; --walkers_left) {
      Point walker = trail_[random_.below_wide(trail_.size())];
      for (const std::int64_t goal = left - left / walkers_left; left > goal; --left) {
        if (!canvas.spend(stagger_to_rock(walker))) return false;
        dig(walker);
      }
    }
    return true;
  }

  void dig(Point cell) {
    rock_.clear(cell);
    trail_.push_back(cell);
  }

  // Gives the steps taken.
  int stagger_to_rock(Point& walker) {
    Word turns = random_.next();
    for (int taken = 1; taken <= most_idle_steps; ++taken, turns >>= 2) {
      const Point next = walker + steps[turns & 3];
      if (!interior_.test(next)) continue;
      walker = next;
      if (rock_.test(walker)) return taken;
    }
    for (;; trail_.pop_back()) {
      for (Word turn = 0; turn < 4; ++turn) {
        walker = trail_.back() + steps[(turns + turn) & 3];
        if (rock_.test(walker)) return most_idle_steps;
      }
    }
  }

  Random random_{0};
  BitGrid interior_;
  BitGrid rock_;  // what is left to dig
  Regions pieces_;
  std::vector<int> cells_seen_;
  std::vector<Point> trail_;  // holds all floor that still touches rock, the newest last
};

}  // namespace

LayoutInfo info() {
  return {.name = "walk",
          .summary = "one ragged cavern, dug by random walkers",
          .settings = settings,
          .roles = roles,
          .make = make_layout<Walk>,
          .refusal = refusal};
}

}  // namespace mapgen::walk_layout
