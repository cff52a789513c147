// The part of ScaffoldSearch that knows the cells: what each piece costs where, and which pieces a
// way needs.
#include <algorithm>

#include "generate/scaffolding/scaffold_prices.hpp"
#include "generate/scaffolding/scaffold_search.hpp"

namespace mapgen::side {
namespace {

constexpr int platform_width = 3;
constexpr int longest_ladder_foot = 12;

}  // namespace

// Nothing is built across the seam of a level that wraps, so its sides count as solid too.
void ScaffoldSearch::read_cells() {
  const World& world = task_.graph->world();
  const Level& level = world.levels.back();
  const int stride = size_.width + 2;
  cells_.assign(static_cast<std::size_t>(stride) * (size_.height + 2), {});
  const auto cell_at = [&](Point cell) -> Cell& {
    return cells_[(cell.y + 1) * stride + cell.x + 1];
  };
  for (int x = -1; x <= size_.width; ++x) cell_at({x, size_.height}) = {true, true};
  for (int y = -1; y < size_.height; ++y) {
    cell_at({-1, y}).is_blocked = cell_at({size_.width, y}).is_blocked = true;
  }
  const auto block = [&](Point cell) { cell_at(cell).is_blocked = cell_at(cell).is_floor = true; };
  level.solid.for_each(block);
  const Word shut = world.shut_locks(held_);
  for (const Feature& feature : level.features) {
    const Marks mark = feature.role == Feature::Role::key ? Marks{1} << feature.number : 0;
    const bool is_goal =
        task_.sought == 0 ? feature.role == Feature::Role::goal : (mark & task_.sought) != 0;
    const bool is_key = (mark & ~held_ & ~task_.shunned) != 0;
    // A walker who falls to its death with a key has gained nothing, so only the goal needs no
    // floor.
    const Prize prize = is_goal && mark == 0 ? Prize::goal
                        : is_goal || is_key  ? Prize::key
                                             : Prize::none;
    for (int y = feature.cell.y; y < std::min(feature.cell.y + body_, size_.height); ++y) {
      Prize& there = cell_at({feature.cell.x, y}).prize;
      there = std::max(there, prize);
    }
    if (feature.role == Feature::Role::lock && ((shut >> feature.number) & 1) != 0) {
      block(feature.cell);
    }
  }
  level.deadly.for_each(
      [&](Point cell) { cell_at(cell).is_blocked = cell_at(cell).is_deadly = true; });
  level.platform.for_each([&](Point cell) { cell_at(cell).is_floor = true; });
  level.ladder.for_each([&](Point cell) { cell_at(cell).is_ladder = true; });
  level.water.for_each([&](Point cell) { cell_at(cell).is_water = true; });
  task_.paintable->for_each([&](Point cell) { cell_at(cell).is_paintable = true; });
  constexpr int ample = JumpPower::most + Gravity::tallest_body;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      Cell& cell = cell_at({x, y});
      const int above = y == 0 ? ample : cell_at({x, y - 1}).head_room;
      cell.head_room = static_cast<std::uint8_t>(
          cell.is_blocked || cell.is_water ? 0 : std::min(ample, above + 1));
    }
  }
  platform_prices_.assign(static_cast<std::size_t>(size_.area()), 0);
  work_ += size_.area();
}

Point ScaffoldSearch::cell_of(int label) const {
  const int row = label / size_.width;
  return {label - row * size_.width, row >= size_.height ? row - size_.height : row};
}

bool ScaffoldSearch::is_rest(Point feet) const {
  if (!has_floor(feet) && !at(feet).is_ladder && !at(feet).is_water) return false;
  for (int up = 0; up < body_; ++up) {
    if (at({feet.x, feet.y - up}).is_blocked) return false;
  }
  return true;
}

int ScaffoldSearch::price(Piece piece, Point cell, int base) const {
  const int markup = task_.markups[static_cast<int>(piece)];
  if (markup == 0 || !at(cell).is_paintable) return prices::impossible;
  return base * markup + (task_.avoided->test(cell) ? prices::avoided : 0);
}

int ScaffoldSearch::digging_price(Point cell) const {
  if (!at(cell).is_paintable) return prices::impossible;
  const Cell& above = at({cell.x, cell.y - 1});
  const bool is_by_hazard = above.is_water || above.is_deadly ||
                            at({cell.x - 1, cell.y}).is_water || at({cell.x + 1, cell.y}).is_water;
  return price(Piece::dug, cell, is_by_hazard ? prices::dig_by_hazard : prices::dig);
}

int ScaffoldSearch::ladder_price(Point cell) const {
  return at(cell).is_ladder || at(cell).is_water ? 0 : price(Piece::ladder, cell, prices::ladder);
}

// Counts at most platform_width. `side` is -1 for left and 1 for right.
int ScaffoldSearch::open_cells_beside(Point cell, int side) const {
  int count = 0;
  while (count < platform_width && !at({cell.x + side * (count + 1), cell.y}).is_blocked) ++count;
  return count;
}

int ScaffoldSearch::new_floor_price(Point cell, bool continues_platform) const {
  if (!at(cell).is_paintable) return prices::impossible;
  if (continues_platform) return price(Piece::platform, cell, prices::longer_platform);
  int& known = platform_prices_[cell.y * size_.width + cell.x];
  return known != 0 ? known : known = platform_price(cell);
}

int ScaffoldSearch::platform_price(Point cell) const {
  const int left = open_cells_beside(cell, -1);
  const int right = open_cells_beside(cell, 1);
  const bool is_near_wall = std::min(left, right) < platform_width;
  const bool is_shaft = std::max(left, right) < platform_width && left + right <= platform_width;
  const int base = is_shaft       ? prices::shaft_platform
                   : is_near_wall ? prices::fixed_platform
                                  : prices::free_platform;
  return price(Piece::platform, cell, base + (has_floor(cell) ? prices::stacked : 0));
}

// It reaches to a wall that is near, and is three wide if there is room.
void ScaffoldSearch::add_platform(Point cell, std::vector<Placement>& placements) const {
  const int left = open_cells_beside(cell, -1);
  const int right = open_cells_beside(cell, 1);
  const int near_side = left <= right ? -1 : 1;
  const int to_wall = std::min(left, right) < platform_width ? std::min(left, right) : 1;
  const auto extend = [&](int side, int count) {
    for (Point next{cell.x + side, cell.y}; count > 0; --count, next.x += side) {
      const Cell& there = at(next);
      if (!there.is_paintable || there.is_blocked || there.is_ladder || there.is_water) break;
      placements.push_back({next, Piece::platform});
    }
  };
  placements.push_back({cell, Piece::platform});
  extend(near_side, to_wall);
  extend(-near_side, platform_width - 1 - to_wall);
}

void ScaffoldSearch::list_pieces(int last, std::vector<Placement>& placements) const {
  placements.clear();
  const auto dig = [&](int x, int top, int bottom) {
    for (int y = top; y <= bottom; ++y) {
      if (at({x, y}).is_blocked) placements.push_back({{x, y}, Piece::dug});
    }
  };
  const auto add_ladder = [&](Point cell) {
    if (ladder_price(cell) > 0) placements.push_back({cell, Piece::ladder});
  };
  Move next_move = Move::real;
  for (int label = last; labels_[label].parent >= 0; label = labels_[label].parent) {
    const Move move = labels_[label].move;
    const Point to = cell_of(label);
    const Point from = cell_of(labels_[label].parent);
    const int head = from.y - body_ + 1;
    if (move == Move::walk || move == Move::hop) {
      dig(from.x, to.y - body_ + 1, head - 1);
      dig(to.x, to.y - body_ + 1, to.y);
      if (footing_price(to, true) > 0) add_platform({to.x, to.y + 1}, placements);
    } else if (move == Move::drop) {
      dig(to.x, head, from.y + 1);
    } else if (move == Move::ladder_up) {
      add_ladder(rung_to_climb(from));
      dig(from.x, head - 1, head - 1);
    } else if (move == Move::ladder_down) {
      dig(to.x, head, from.y);
      add_ladder(to);
    }
    // Where the walker steps off a ladder on its way down, extend the ladder to a nearby floor.
    if (move == Move::ladder_down && next_move != move && task_.gate.swept == nullptr) {
      Point foot = to;
      while (!has_floor(foot) && at({foot.x, foot.y + 1}).is_paintable &&
             !at({foot.x, foot.y + 1}).is_blocked && foot.y - to.y < longest_ladder_foot) {
        ++foot.y;
      }
      for (int y = to.y + 1; has_floor(foot) && y <= foot.y; ++y) add_ladder({to.x, y});
    }
    next_move = move;
  }
}

}  // namespace mapgen::side
