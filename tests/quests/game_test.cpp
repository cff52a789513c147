#include "quest/game.hpp"

#include <doctest/doctest.h>

#include "quest/minimum_cut.hpp"
#include "quest/winning_walk.hpp"
#include "quests/oracle.hpp"
#include "support/flood.hpp"

namespace mapgen::test {
namespace {

// Takes a step as a player would have to, so that the rules get their say.
bool plays(Game& game, const WalkStep& step) {
  if (step.flips_first && !game.is_on_switch()) return false;
  if (step.flips_first) game.flip();
  for (const Journey& journey : game.journeys()) {
    if (journey.tile == step.journey && journey.to == step.to) {
      return game.travel(journey) == Game::Outcome::moved;
    }
  }
  for (int direction = 0; direction < 8 && step.journey == nullptr; ++direction) {
    Position next = game.position();
    if (game.graph().moves()[next.level].step(next.cell, direction) && next == step.to) {
      return game.step(direction) == Game::Outcome::moved;
    }
  }
  return false;
}

TEST_CASE("a winning walk can be played, and is the shortest where it says so") {
  Random random(21);
  std::map<bool, int> walks;
  const int rounds = round_count(1200);
  for (int round = 0; round < rounds; ++round) {
    const std::vector<Map> stack =
        random_stack(random, 1 + round % 2, nth_topology(round / 2), round % 5 > 1);
    INFO("round ", round, stack_text(stack));
    const ReadStack views(stack);
    Prover prover;
    prover.reset(views.views(), *stack[0].quest, {});
    if (prover.graph().starts().empty()) continue;
    Game game(prover);
    const std::optional<int> shortest = PlayOracle(stack).shortest_win();
    const auto walk = find_winning_walk(game, round % 3 == 0 ? 0 : most_walk_cells);
    REQUIRE(holds(walk.is_found) == shortest.has_value());
    if (!shortest) continue;
    for (const WalkStep& step : walk.steps) {
      REQUIRE(!game.has_won());
      REQUIRE(plays(game, step));
    }
    CHECK(game.has_won());
    CHECK((!walk.is_shortest || game.step_count() == shortest));
    ++walks[walk.is_shortest];
  }
  CHECK(walks[true] > rounds / 6);
  CHECK(walks[false] > 30);
}

// Whether the goal can be reached with these cells walled up.
bool is_open_without(std::vector<Map> stack, std::span<const Point> cells) {
  for (const Point cell : cells) stack[0].tiles[stack[0].index_of(cell)] = 0;
  return PlayOracle(stack).shortest_win().has_value();
}

std::set<std::vector<int>> least_cuts(const std::vector<Map>& stack, const BitGrid& offered) {
  std::vector<Point> cells;
  offered.for_each([&](Point cell) { cells.push_back(cell); });
  std::set<std::vector<int>> cuts;
  for (int size = 0; size <= std::ssize(cells) && cuts.empty(); ++size) {
    for (unsigned subset = 0; subset < 1U << cells.size(); ++subset) {
      if (std::popcount(subset) != size) continue;
      std::vector<Point> chosen;
      std::vector<int> cut;
      for (unsigned left = subset; left != 0; left &= left - 1) {
        chosen.push_back(cells[std::countr_zero(left)]);
        cut.push_back(stack[0].index_of(chosen.back()));
      }
      if (!is_open_without(stack, chosen)) cuts.insert(cut);
    }
  }
  return cuts;
}

TEST_CASE("guards draws each of the least cuts, and no other") {
  Random random(5);
  MinimumCut finder;
  int with_choice = 0;
  for (int round = 0; round < 250; ++round) {
    std::vector<std::string> rows(3, std::string(6, '.'));
    for (const char glyph : std::string_view("####e#so*o*******")) {
      const Point cell = random.cell_in({6, 3});
      if (glyph == '*' || random.percent(60)) rows[cell.y][cell.x] = glyph;
    }
    rows[0][0] = '@';
    rows[2][4] = 'G';
    const std::vector stack{quest_map(rows, nth_topology(round % 2 == 0 ? 0 : round / 2))};
    INFO("round ", round, stack_text(stack));
    BitGrid offered;
    BitGrid goal;
    stack[0].select(offered, [](const Tile& tile) { return tile.name == "gold"; });
    stack[0].select(goal, [](const Tile& tile) { return tile.name == "goal"; });
    const ReadStack views(stack);
    PlayGraph graph;
    graph.build(views.views(), *stack[0].quest, {}, {.own_nodes = &offered});
    std::set<std::vector<int>> drawn;
    for (int draw = 0; draw < 200; ++draw) {
      if (finder.find(graph, offered, goal, random, 1'000'000) == MinimumCut::Result::cannot_cut)
        break;
      std::set<int> cut;
      for (const Point cell : finder.cells()) cut.insert(stack[0].index_of(cell));
      drawn.emplace(cut.begin(), cut.end());
    }
    CHECK(drawn == least_cuts(stack, offered));
    if (drawn.size() > 1) ++with_choice;
  }
  CHECK(with_choice > 30);
}

}  // namespace
}  // namespace mapgen::test
