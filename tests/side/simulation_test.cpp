// A small platformer, played frame by frame in pixels with every input. It checks the manual's
// recipe for `jump` and `leap` against something that knows nothing of beats.
#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <set>
#include <utility>
#include <vector>

#include "side/levels.hpp"
#include "walk/side/state_graph.hpp"

namespace mapgen::test {
namespace {

constexpr int tile_pixels = 16;
constexpr int hero_width = 12;
constexpr int run_speed = 4;  // all in pixels and frames; gravity is 1
constexpr int fastest_fall = 12;
constexpr int sky_pixels = 96;

using StandingCells = std::set<std::pair<int, int>>;

class Platformer {
 public:
  Platformer(const SideLevel& level, int jump_speed)
      : level_(level),
        jump_speed_(jump_speed),
        hero_height_(level.gravity.body * tile_pixels - 2) {}

  // The manual's recipe.
  static JumpPower power_of(int jump_speed) {
    const int height = jump_speed * (jump_speed + 1) / 2;
    const int frames_in_air = 2 * jump_speed + 1;
    return {height / tile_pixels, run_speed * frames_in_air / tile_pixels - 1};
  }

  StandingCells play(Point start) {
    const int columns = level_.width() * tile_pixels / run_speed;
    const int lines = level_.height() * tile_pixels + sky_pixels;
    std::vector<bool> is_seen(static_cast<std::size_t>(columns) * lines * 32);
    std::vector<Hero> open{{start.x * tile_pixels, (start.y + 1) * tile_pixels, 0}};
    StandingCells stood;
    while (!open.empty()) {
      const Hero hero = open.back();
      open.pop_back();
      const bool stands = hero.speed == 0 && is_held_up(hero.x, hero.feet);
      for (const int x : {hero.x, hero.x + hero_width - 1}) {
        if (stands && is_floor(x, hero.feet))
          stood.emplace(x / tile_pixels, hero.feet / tile_pixels - 1);
      }
      // Jump, or let go of the button, which cuts a jump short.
      const int other_speed = stands ? -jump_speed_ : std::max(hero.speed, 0);
      for (const int speed : {hero.speed, other_speed}) {
        for (const int steering : {-run_speed, 0, run_speed}) {
          const Hero next = next_frame({hero.x, hero.feet, speed}, steering);
          if (next.feet >= level_.height() * tile_pixels) continue;
          const int index =
              ((next.feet + sky_pixels) * columns + next.x / run_speed) * 32 + next.speed + 16;
          if (!is_seen[index]) open.push_back(next);
          is_seen[index] = true;
        }
      }
    }
    return stood;
  }

 private:
  struct Hero {
    int x = 0;      // its leftmost pixel
    int feet = 0;   // the line of pixels below it
    int speed = 0;  // downwards
  };

  char at(int x, int y) const {
    if (x < 0 || x >= level_.width() * tile_pixels) return '#';
    return y < 0 || y >= level_.height() * tile_pixels
               ? '.'
               : level_.rows[y / tile_pixels][x / tile_pixels];
  }
  bool is_floor(int x, int y) const {
    return y % tile_pixels == 0 && (at(x, y) == '#' || at(x, y) == '=');
  }
  bool is_held_up(int x, int feet) const {
    return is_floor(x, feet) || is_floor(x + hero_width - 1, feet);
  }
  bool is_blocked(int x, int y) const {
    return at(x, y) == '#' || at(x + hero_width - 1, y) == '#';
  }

  Hero next_frame(Hero hero, int steering) const {
    const int x = hero.x + steering;
    const int head = hero.feet - hero_height_;
    if (!is_blocked(x, head) && !is_blocked(x, head + hero_height_ / 2) &&
        !is_blocked(x, hero.feet - 1))
      hero.x = x;
    for (int left = hero.speed; left < 0; ++left, --hero.feet) {
      if (is_blocked(hero.x, hero.feet - hero_height_ - 1)) return {hero.x, hero.feet, 0};
    }
    for (int left = hero.speed; left >= 0; --left) {
      if (is_held_up(hero.x, hero.feet)) return {hero.x, hero.feet, 0};
      if (left > 0) ++hero.feet;
    }
    return {hero.x, hero.feet, std::min(hero.speed + 1, fastest_fall)};
  }

  const SideLevel& level_;
  int jump_speed_;
  int hero_height_;
};

// Blocks and shelves over a floor with pits, and a start on the left.
SideLevel random_playground(Random& random) {
  SideLevel level{.rows = std::vector(10, std::string(18, '.'))};
  level.rows.back().assign(18, '#');
  for (int count = random.between(6, 16); count > 0; --count) {
    const Point corner = random.cell_in({16, 10});
    const char cell = corner.y == 9 ? '.' : random.percent(25) ? '=' : '#';
    const int width = random.between(1, cell == '.' ? 7 : 3);
    const int height = cell == '#' ? random.between(1, 4) : 1;
    for (int y = corner.y; y < std::min(corner.y + height, 10); ++y) {
      for (int x = corner.x + 2; x < std::min(corner.x + 2 + width, 18); ++x)
        level.rows[y][x] = cell;
    }
  }
  level.rows[8][0] = '@';
  level.gravity.body = random.between(1, 2);
  return level;
}

StandingCells cells_reached(const side::StateGraph& graph) {
  StandingCells cells;
  for (int node = graph.first_rest(); node < graph.size(); ++node) {
    const Point first = graph.position_of(node).cell;
    for (int along = 0; along < std::popcount(graph[node].rests.cells); ++along) {
      cells.emplace(first.x + along, first.y);
    }
  }
  return cells;
}

}  // namespace

TEST_CASE("a game in pixels reaches no more than the bold walker, and what the sure one does") {
  side::StateGraph graph;
  std::ptrdiff_t played = 0;
  std::ptrdiff_t sure = 0;
  std::ptrdiff_t bold = 0;
  std::ptrdiff_t beyond_bold = 0;
  std::ptrdiff_t missed = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Random random(seed);
    SideLevel level = random_playground(random);
    const int jump_speed = random.between(6, 11);
    level.gravity.power = Platformer::power_of(jump_speed);
    const StandingCells stood = Platformer(level, jump_speed).play({0, 8});
    const side::World world = world_of(level);
    graph.reset(world);
    REQUIRE(graph.explore_surely());
    const StandingCells surely = cells_reached(graph);
    REQUIRE(graph.explore_boldly());
    const StandingCells boldly = cells_reached(graph);
    played += std::ssize(stood);
    sure += std::ssize(surely);
    bold += std::ssize(boldly);
    beyond_bold += std::ranges::count_if(stood, [&](auto cell) { return !boldly.contains(cell); });
    missed += std::ranges::count_if(surely, [&](auto cell) { return !stood.contains(cell); });
  }
  MESSAGE("cells stood on: sure ", sure, ", played ", played, ", bold ", bold,
          "; played but not bold ", beyond_bold, "; sure but not played ", missed);
  CHECK(beyond_bold == 0);
  CHECK(missed * 200 <= sure);
  CHECK(sure < played);
}

}  // namespace mapgen::test
