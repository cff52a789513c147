#include "side/levels.hpp"

namespace mapgen::test {

std::vector<Point> SideLevel::cells_of(char wanted) const {
  std::vector<Point> cells;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      if (rows[y][x] == wanted) cells.push_back({x, y});
    }
  }
  return cells;
}

std::string SideLevel::text() const {
  const auto power_text = [](JumpPower power) {
    return "jump " + std::to_string(power.jump) + "  leap " + std::to_string(power.leap);
  };
  std::string text = "include \"platforms\"\nshelf { glyph \"=\"  physics platform }\n";
  if (boots)
    text += "blue_key { glyph \"b\"  flags THING  grants { " + power_text(*boots) + " } }\n";
  text += "map {\n  legend { \"=\" shelf }\n  quest { from start  to stairs }\n  gravity { " +
          power_text(gravity.power) + "  body " + std::to_string(gravity.body) + "  spare " +
          std::to_string(gravity.spare);
  if (gravity.fall) text += "  fall " + std::to_string(*gravity.fall);
  text += wraps ? " }\n  wrap x\n  stamp {\n" : " }\n  stamp {\n";
  for (const std::string& row : rows) text += "    \"" + row + "\"\n";
  return text + "  }\n}\n";
}

SideLevel random_side_level(Random& random) {
  SideLevel level;
  const bool is_wide = random.percent(8);
  const int width = is_wide ? random.between(40, 70) : random.between(3, 11);
  const int height = random.between(3, is_wide ? 5 : 8);
  std::string palette(random.between(12, 30), '.');
  palette.append(random.between(2, 8), '#');
  for (const char special : std::string("=THwA")) {
    if (random.percent(35)) palette += special;
  }
  level.rows.assign(height, std::string(width, '#'));
  const int open_rows = random.percent(75) ? height - 1 : height;
  for (int y = 0; y < open_rows; ++y) {
    for (char& cell : level.rows[y]) cell = palette[random.below(static_cast<int>(palette.size()))];
  }
  std::string things = random.percent(35) ? "RRRr" : "";
  if (random.percent(35)) things += "BBb";
  if (random.percent(15)) things += "OO";
  for (const char thing : things + (random.percent(10) ? "@>@" : ">@")) {
    const Point cell = random.cell_in({width, height});
    level.rows[cell.y][cell.x] = thing;
  }
  const auto power = [&] {
    const int jump = random.between(0, 4);
    return JumpPower{jump, random.between(0, is_wide ? 12 : 5)};
  };
  level.gravity.power = power();
  level.gravity.body = random.percent(60) ? 1 : random.between(2, 3);
  level.gravity.spare = random.between(0, 3);
  if (random.percent(25)) level.gravity.fall = random.between(1, 4);
  if (random.percent(40)) level.boots = power();
  level.wraps = random.percent(20);
  return level;
}

side::World world_of(const SideLevel& level) {
  using Role = side::Feature::Role;
  side::World world{.gravity = level.gravity, .worths = {1, 1}, .needs = {{0, 1}, {1, 2}}};
  if (level.boots) world.grants = {{*level.boots, 2}};
  side::Level& cells = world.levels.emplace_back();
  cells.reset({level.width(), level.height()});
  cells.wraps = level.wraps;
  const auto set = [&](char glyph, BitGrid& grid) {
    for (const Point cell : level.cells_of(glyph)) grid.set(cell);
  };
  set('#', cells.solid);
  set('=', cells.platform);
  set('T', cells.platform);
  set('T', cells.soft);
  set('H', cells.ladder);
  set('w', cells.water);
  set('A', cells.deadly);
  const auto add = [&](char glyph, Role role, int number) {
    for (const Point cell : level.cells_of(glyph)) cells.features.push_back({cell, role, number});
  };
  add('>', Role::goal, 0);
  add('r', Role::key, 0);
  add('b', Role::key, 1);
  add('R', Role::lock, 0);
  add('B', Role::lock, 1);
  add('O', Role::portal, 0);
  cells.sort_features();
  for (const Point cell : level.cells_of('O')) world.destinations.push_back({0, cell});
  world.portals = {{0, static_cast<int>(world.destinations.size())}};
  for (const Point cell : level.cells_of('@')) world.starts.push_back({0, cell});
  return world;
}

}  // namespace mapgen::test
