#include <doctest/doctest.h>

#include <bit>
#include <cstdlib>

#include "side/oracle.hpp"
#include "walk/side/state_graph.hpp"

namespace mapgen::test {
namespace {

std::set<SideState> states_of(const side::StateGraph& graph) {
  std::set<SideState> states;
  for (int node = graph.first_rest(); node < graph.size(); ++node) {
    const Point first = graph.position_of(node).cell;
    const side::Rests& rests = graph[node].rests;
    for (int along = 0; along < std::popcount(rests.cells); ++along) {
      states.insert({first.x + along, first.y, static_cast<int>(rests.held)});
    }
  }
  return states;
}

}  // namespace

TEST_CASE("both walkers reach just the states that the plain oracle finds") {
  side::StateGraph graph;
  int wins = 0;
  int only_bold_wins = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const SideLevel level = random_side_level(random);
    INFO(level.text());
    const SideVerdict plain = judge_plainly(level);
    const side::World world = world_of(level);
    graph.reset(world,
                seed % 4 == 0 ? side::StateGraph::Grain::by_cell : side::StateGraph::Grain::by_run);
    REQUIRE(graph.explore_surely());
    REQUIRE(states_of(graph) == plain.surely_reached);
    REQUIRE(graph.explore_boldly());
    REQUIRE(states_of(graph) == plain.boldly_reached);
    REQUIRE(graph.is_win_reached() == plain.might_win);
    wins += plain.winnable ? 1 : 0;
    only_bold_wins += plain.might_win && !plain.winnable ? 1 : 0;
  }
  CHECK(wins > 25);
  CHECK(only_bold_wins > 4);
}

TEST_CASE("an arc that is drawn is unbroken, and passes through nothing solid") {
  side::StateGraph graph;
  int steps_seen = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    SideLevel level = random_side_level(random);
    level.wraps = false;
    INFO(level.text());
    const side::World world = world_of(level);
    graph.reset(world);
    REQUIRE(graph.explore_boldly());
    for (const side::Leg& leg : graph.legs_to(graph.is_win_reached() ? 0 : graph.size() - 1)) {
      REQUIRE_FALSE(leg.steps.empty());
      for (std::size_t index = 1; index < leg.steps.size(); ++index, ++steps_seen) {
        const Point cell = leg.steps[index].at.cell;
        const Point stride = cell - leg.steps[index - 1].at.cell;
        // The bold walker catches a ladder above it.
        const int reach = leg.daring == side::Daring::bold ? level.gravity.body + 1 : 1;
        CHECK((leg.steps[index].is_journey ||
               (std::abs(stride.x) <= 1 && std::abs(stride.y) <= reach)));
        CHECK_FALSE(world.levels.front().solid.has(cell));
      }
    }
  }
  CHECK(steps_seen > 300);
}

}  // namespace mapgen::test
